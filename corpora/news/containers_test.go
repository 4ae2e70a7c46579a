package news

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/parquet-go/parquet-go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// zipOf and tarOf take name, content, name, content...
func zipOf(t testing.TB, files ...string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for file := range slices.Chunk(files, 2) {
		member, err := archive.Create(file[0])
		require.NoError(t, err)
		_, err = io.WriteString(member, file[1])
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return out.String()
}

func tarOf(t testing.TB, files ...string) string {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for file := range slices.Chunk(files, 2) {
		require.NoError(t, archive.WriteHeader(&tar.Header{Name: file[0], Size: int64(len(file[1]))}))
		_, err := io.WriteString(archive, file[1])
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return out.String()
}

func gzipOf(t testing.TB, content string) string {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	_, err := io.WriteString(packer, content)
	require.NoError(t, err)
	require.NoError(t, packer.Close())
	return out.String()
}

func parquetOf[T any](t testing.TB, rows ...T) string {
	var out bytes.Buffer
	require.NoError(t, parquet.Write(&out, rows))
	return out.String()
}

// workbookOf takes the name of each sheet and the XML of its rows. Its styles from 1 are dates, but for the last.
func workbookOf(t testing.TB, properties, shared string, sheets ...string) string {
	list, links := "", `<Relationship Id="s" Type="x/sharedStrings" Target="sharedStrings.xml"/>
		<Relationship Id="t" Type="x/styles" Target="/xl/styles.xml"/>`
	var parts []string
	for i := 0; i < len(sheets); i += 2 {
		list += fmt.Sprintf(`<sheet name="%s" r:id="%d"/>`, sheets[i], i)
		links += fmt.Sprintf(`<Relationship Id="%d" Type="x/worksheet" Target="worksheets/%[1]d.xml"/>`, i)
		parts = append(parts, fmt.Sprintf("xl/worksheets/%d.xml", i),
			"<worksheet><sheetData>"+sheets[i+1]+"</sheetData></worksheet>")
	}
	return zipOf(t, append(parts,
		"xl/workbook.xml", `<workbook xmlns:r="r"><workbookPr `+properties+`/><sheets>`+list+`</sheets></workbook>`,
		"xl/_rels/workbook.xml.rels", "<Relationships>"+links+"</Relationships>",
		"xl/sharedStrings.xml", "<sst>"+shared+"</sst>",
		"xl/styles.xml", `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd/mm/yy\ hh:mm"/>
			<numFmt numFmtId="165" formatCode="0.0 &quot;days&quot;;[Red]0"/></numFmts>
			<cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`)...)
}

func textRow(cells ...string) string {
	const before, after = `<c t="inlineStr"><is><t>`, "</t></is></c>"
	return "<row>" + before + strings.Join(cells, after+before) + after + "</row>"
}

func documentsIn(r Reader, name, content string) []Document {
	return slices.Collect(r.Stream(name, strings.NewReader(content)))
}

// outline gives each document as id=text, or as its error.
func outline(documents []Document) (all []string) {
	for _, d := range documents {
		if d.Err != nil {
			all = append(all, d.Err.Error())
		} else {
			all = append(all, d.ID+"="+d.Text)
		}
	}
	return all
}

type plainRow struct {
	Text string `parquet:"text"`
}

func TestAnArchiveIsReadAsAFolder(t *testing.T) {
	members := []string{
		"./a.txt", "One.", "__MACOSX/._a.txt", "\x00\x05", "d/.DS_Store", "\x00", "d/Thumbs.db", "\x00",
		"~$b.xlsx", "\x00", `d\b.jsonl.gz`, gzipOf(t, `{"text":"Two."}`), "c.pdf", "%PDF-1.7",
		"in.tgz", gzipOf(t, tarOf(t, "e.md", "*Three.*")), "f.parquet", parquetOf(t, plainRow{"Four."}),
		"g.xlsx", workbookOf(t, "", "", "S", textRow("text")+textRow("Five.")),
	}
	want := []string{
		"x/a.txt=One.", "x/d/b.jsonl.gz:1=Two.", "x/c.pdf: " + errUnsupported(".pdf").Error(), "x/in.tgz/e.md=Three.",
		"x/f.parquet:1=Four.", "x/g.xlsx/S:1=Five.",
	}
	for _, archive := range []string{zipOf(t, members...), tarOf(t, members...), gzipOf(t, tarOf(t, members...))} {
		writeFiles(t, "x", archive)
		var progress bytes.Buffer
		assert.Equal(t, want, outline(slices.Collect(Reader{Progress: &progress}.Documents(input.List("x")))))
		assert.Equal(t, len(archive), progress.Len())
		pipe := iotest.OneByteReader(strings.NewReader(archive))
		assert.Equal(t, want, outline(slices.Collect(Reader{}.Stream("x", pipe))))
		for stop := range want {
			seen := 0
			for range (Reader{}).Stream("x", strings.NewReader(archive)) { // it panics if it is not obeyed
				if seen == stop {
					break
				}
				seen++
			}
		}
	}
}

func TestALongStreamIsCopiedToDisk(t *testing.T) {
	long := strings.Repeat("x", mostHeld+10)
	require.NoError(t, withCopy(strings.NewReader(long), func(whole *io.SectionReader) error {
		copied, err := io.ReadAll(whole)
		assert.True(t, string(copied) == long)
		return err
	}))
}

func TestTheLimitsOfAnArchive(t *testing.T) {
	nested := "A."
	for range mostNested {
		nested = zipOf(t, "a", nested)
	}
	assert.Equal(t, []string{"x/a/a/a/a=A."}, outline(documentsIn(Reader{}, "x", nested)))
	assert.ErrorIs(t, documentsIn(Reader{}, "x", tarOf(t, "a", nested))[0].Err, errNested)

	// Each member is within the limit for a document, and each inner archive within that for expansion.
	inner := zipOf(t, "a", strings.Repeat("a", 1<<19), "b", strings.Repeat("b", 1<<19))
	bomb := gzipOf(t, tarOf(t, slices.Repeat([]string{"in.zip", inner}, 500)...))
	read := documentsIn(Reader{MaxSize: 1 << 20}, "x", bomb)
	assert.Less(t, len(read), 20)
	assert.ErrorIs(t, read[len(read)-1].Err, textfile.ErrExpands)

	sharedString := "<si><t>" + strings.Repeat("a", 1<<19) + "</t></si>"
	rows := textRow("text") + strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 500)
	book := workbookOf(t, "", sharedString, "S", rows)
	table := parquetOf(t, slices.Repeat([]struct {
		Text string `parquet:"text,dict,zstd"`
	}{{strings.Repeat("a", 1<<19)}}, 50)...)
	for _, content := range []string{book, gzipOf(t, table)} {
		read = documentsIn(Reader{MaxSize: 1 << 20}, "x", content)
		assert.Less(t, len(read), 20)
		assert.ErrorIs(t, read[len(read)-1].Err, textfile.ErrExpands)
	}
}

func TestAContainerThatIsCutShortIsAnError(t *testing.T) {
	story := strings.Repeat("A story. ", 200)
	for _, content := range []string{
		zipOf(t, "a", story), tarOf(t, "a", story), parquetOf(t, plainRow{story}),
		workbookOf(t, "", "", "S", textRow("text")+textRow(story)),
	} {
		read := documentsIn(Reader{}, "x", content[:len(content)/2])
		assert.ErrorContains(t, read[len(read)-1].Err, "cut short")
	}
	read := documentsIn(Reader{}, "x", workbookOf(t, "", "", "S", textRow("text")+textRow("A.")+"<row><c>"))
	require.Len(t, read, 2)
	assert.ErrorContains(t, read[1].Err, "the workbook is damaged")
}

func TestWorkbook(t *testing.T) {
	const shared = `<si><r><t>Zoë </t></r><r><t>left._x000D_` + "\n" + `_x005F_x0041_</t></r><rPh><t>no</t></rPh></si>`
	rows := textRow("Cuttings") + textRow("id", "date", "note", "text") +
		`<row r="5"><c><v>12345678901234</v></c><c s="1"><v>45385</v></c><c r="D5" t="s"><v>0</v></c></row>
		<row><c r="B6" s="2"><v>45385.75</v></c><c s="3"><v>1.1000000000000001</v></c>
		<c t="str"><f>A1</f><v>B.</v></c></row>`
	var notes Notes
	book := workbookOf(t, "", shared, "Read me", textRow("By the desk"), "May", rows, "Empty", "",
		"June", textRow("body")+textRow("C."))
	read := documentsIn(Reader{Notes: &notes}, "b", book)
	assert.Equal(t, []string{"12345678901234=Zoë left.\n_x0041_", "b/May:2=B.", "b/June:1=C."}, outline(read))
	assert.Equal(t, "b/May:5", read[0].Source())
	assert.Equal(t, []Date{{2024, 4, 3}, {2024, 4, 3}}, []Date{read[0].Date, read[1].Date})
	assert.JSONEq(t, `{"note":"1.1"}`, string(read[1].Meta))
	assert.Equal(t, []Note{{"passed over: a sheet with no column of text", 1, "b/Read me"}}, notes.All())

	read = documentsIn(Reader{}, "b", workbookOf(t, `date1904="1"`, shared, "S", rows))
	assert.Equal(t, Date{2028, 4, 4}, read[0].Date)
	read = documentsIn(Reader{}, "b", workbookOf(t, "", "", "S", textRow("when", "words")+textRow("a", "b")))
	assert.ErrorIs(t, read[0].Err, ErrNoText)
}

func TestParquet(t *testing.T) {
	type edit struct {
		Day int32 `parquet:"day,date"`
	}
	type story struct {
		Score     float64           `parquet:"score"`
		ID        int64             `parquet:"id"`
		Published time.Time         `parquet:"published,timestamp(microsecond)"`
		Body      string            `parquet:"body"`
		Author    *string           `parquet:"author,optional"`
		Edits     []edit            `parquet:"edits,list"`
		Pages     map[int32]*string `parquet:"pages"`
		Picture   []byte            `parquet:"picture"`
	}
	var notes Notes
	read := documentsIn(Reader{Notes: &notes}, "t", parquetOf(t, story{
		Score: math.NaN(), ID: 1<<53 + 1, Published: time.Date(2024, 3, 6, 23, 0, 0, 0, time.UTC), Body: "Zoë left.",
		Edits: []edit{{19788}}, Pages: map[int32]*string{1: new("front")}, Picture: []byte{0xff},
	}))
	assert.Equal(t, []Document{{
		ID: "9007199254740993", Text: "Zoë left.", Date: Date{2024, 3, 6}, File: "t", Line: 1,
		Meta: []byte(`{"score":null,"author":null,"edits":[{"day":"2024-03-06"}],"pages":{"1":"front"},"picture":null}`),
	}}, read)
	assert.Len(t, notes.All(), 1)
}

func TestADamagedParquetFileDoesNotPanic(t *testing.T) {
	sound := parquetOf(t, plainRow{"One."}, plainRow{"Two."})
	for at := 5; at < len(sound); at++ {
		assert.NotEmpty(t, documentsIn(Reader{}, "t", sound[:at]+"\x7f"+sound[at+1:]))
	}
}

func TestWhatIsRefusedIsNamed(t *testing.T) {
	padding := strings.Repeat("\x00", 600)
	for want, content := range map[string]string{
		"an xz file": "\xfd7zXZ\x00" + padding, "a 7z archive": "7z\xbc\xaf\x27\x1c" + padding,
		"a PDF":  "%PDF-1.4\n",
		"an RTF": `{\rtf1 A.}`, "an SQLite": "SQLite format 3\x00" + padding,
		"image/png":   "\x89PNG\r\n\x1a\n" + padding,
		"a Word file": zipOf(t, "word/document.xml", "<w/>"), "utf-16le": "B\x00M\x00W\x00 \x00",
		"OpenDocument spreadsheet": zipOf(t, "mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
	} {
		assert.ErrorContains(t, documentsIn(Reader{}, "x", content)[0].Err, want)
	}
	compound := "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + padding
	assert.ErrorContains(t, documentsIn(Reader{}, "x.xls", compound)[0].Err, "Excel 97")
	assert.ErrorContains(t, documentsIn(Reader{}, "x.xlsx", compound)[0].Err, "password")
	assert.ErrorContains(t, documentsIn(Reader{}, "x.zip", "<h1>Not found</h1>")[0].Err, "it is named .zip")
	for _, story := range []string{"BMW sold it.", "PAR1 is a protein.", "MZ Holdings\x1a", "ID3 Ltd"} {
		assert.Equal(t, []string{"x=" + story}, outline(documentsIn(Reader{}, "x", story)))
	}
}

func TestNoDocumentIsAnErrorUnlessTheInputIsEmpty(t *testing.T) {
	for _, c := range [][3]string{
		{"a.csv", "id,text\n", "no rows"}, {"a.json", "[]", "list of records is empty"},
		{"a.rss", "<rss><channel/></rss>", "no items"}, {"a.zip", zipOf(t), "no files"},
		{"a.tar", tarOf(t, ".DS_Store", "x"), "no files"}, {"a.parquet", parquetOf[plainRow](t), "no rows"},
		{"a.xlsx", workbookOf(t, "", "", "S", textRow("text")), "no sheet has rows"},
		{"a.warc", warcRecord("response", "https://example.org/", "HTTP/1.1 404 Not Found\r\n\r\n"), "1 passed over"},
	} {
		read := documentsIn(Reader{}, c[0], c[1])
		require.Len(t, read, 1, c[0])
		assert.ErrorContains(t, read[0].Err, c[2])
	}
	for _, name := range []string{"a.csv", "a.jsonl", "a.mbox"} {
		for _, content := range []string{"", "\uFEFF\r\n", gzipOf(t, "")} {
			assert.Empty(t, documentsIn(Reader{}, name, content), name)
		}
	}
}
