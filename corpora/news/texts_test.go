package news

import (
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

func TestMarkdown(t *testing.T) {
	const body = "**Norvik AS** bought [Delta](https://example.org/d) &amp; Co.\n\n<!-- draft -->\n"
	for _, top := range []string{
		"---\ntitle: Mill sold\ndate: 2024-03-06T23:00:00-05:00\ntags: [a]\n---\n",
		"---\ntitle: Mill sold\ndate: 6 March 2024\ntags: [a]\n---\n# Mill sold\n",
		"+++\ntitle = 'Mill sold'\ndate = 2024-03-06\ntags = ['a']\n+++\n",
	} {
		assert.Equal(t, []Document{{
			ID: "a.md", Title: "Mill sold", Text: "Mill sold\n\nNorvik AS bought Delta & Co.", Date: Date{2024, 3, 6},
			Meta: []byte(`{"tags":["a"],"title":"Mill sold"}`), File: "a.md", Rendered: true,
		}}, documentsIn(Reader{}, "a.md", top+body))
	}
	assert.Equal(t, "Mill sold", documentsIn(Reader{}, "a.md", "# Mill *sold*\n"+body)[0].Title)
	assert.Equal(t, "One.\n\nTwo.", documentsIn(Reader{}, "a.md", "---\n\nOne.\n\n---\n\nTwo.")[0].Text)
}

func TestAMarkdownTableThatWouldSwellStaysText(t *testing.T) {
	table := func(size int) string {
		return strings.Repeat("a|", size) + "\n" + strings.Repeat("-|", size) + "\n" + strings.Repeat("b\n", size)
	}
	assert.NotContains(t, documentsIn(Reader{}, "a.md", table(3))[0].Text, "|")
	assert.Contains(t, documentsIn(Reader{}, "a.md", table(3000))[0].Text, "a|a")
}

const multipartMail = `From: =?iso-8859-1?Q?Zo=EB?= <zoe@example.org>
Message-ID: <1@example.org>
Subject: =?utf-8?B?TWlsbA==?=
 sold
Date: Wed, 6 Mar 2024 23:30:00 -0500
Content-Type: multipart/mixed; boundary=a

--a
Content-Type: multipart/alternative; boundary="b"

--b

See the page.
--b
Content-Type: text/html; charset=windows-1252
Content-Transfer-Encoding: Quoted-Printable

<p>Nor=
vik paid =A34.</p>
--b--
--a
Content-Type: application/pdf
Content-Transfer-Encoding: base64

JVBERi0=
--a
Content-Type: message/rfc822

Content-Transfer-Encoding: base64

VHdv
Lg==
--a--
`

func TestMail(t *testing.T) {
	for _, name := range []string{"a.eml", "stdin"} {
		var notes Notes
		assert.Equal(t, []Document{{
			ID: "1@example.org", Title: "Mill sold", Text: "Mill sold\n\nNorvik paid £4.\n\nTwo.",
			Date: Date{2024, 3, 6}, Meta: []byte(`{"from":"Zoë <zoe@example.org>"}`), File: name, Rendered: true,
		}}, documentsIn(Reader{Notes: &notes}, name, strings.ReplaceAll(multipartMail, "\n", "\r\n")))
		assert.Equal(t, []Note{{"passed over: an attachment", 1, name}}, notes.All())
	}
	cut, _, _ := strings.Cut(multipartMail, "vik")
	assert.ErrorContains(t, documentsIn(Reader{}, "a.eml", cut)[0].Err, "cut short")
	assert.ErrorContains(t, documentsIn(Reader{}, "a.eml", "A story.\n")[0].Err, "not an e-mail")
	const memo = "From: the desk\nDate: today\nNorvik bought it.\n"
	assert.Equal(t, []string{"a=" + memo}, outline(documentsIn(Reader{}, "a", memo)))
}

func TestMailbox(t *testing.T) {
	const separator = "From a@example.org Wed Mar  6 10:00:00 2024\n"
	long := strings.Repeat("x", 3*textfile.BufferSize)
	read := documentsIn(Reader{}, "stdin", separator+"To: b\n\nOne.\n>From here.\n\nFrom Monday on.\n\n"+
		separator+"To: b\n\ncaf\xe9\n\n"+separator+"To: b\n\n"+long+"\n\n"+separator+multipartMail)
	assert.Equal(t, []string{
		"stdin:1=One.\nFrom here.\n\nFrom Monday on.", "stdin:9: " + textfile.ErrNotUTF8.Error(), "stdin:3=" + long,
		"1@example.org=Mill sold\n\nNorvik paid £4.\n\nTwo.",
	}, outline(read))
}

const nexisExport = `Download Request: Selected Items: 1-3

                  1 of 3 DOCUMENTS

                  The Harbour Times

              March 6, 2024 Wednesday
                    Late Edition

Mill sold;
Town is glad

BYLINE: A reporter

LENGTH: 9 words

OSLO: Norvik AS bought
the mill.

COMPANY: Norvik AS

GRAPHIC: The mill

LOAD-DATE: March 7, 2024

SUBJECT: MERGERS (90%)

              Copyright 2024 Harbour Times
                  All Rights Reserved

                  2 of 3 DOCUMENTS

                  Copyright 1999 Wire

                     May 3, 1999

HEADLINE: Old form

BODY:
Two.

Copyright law is unchanged.

                  3 of 3 DOCUMENTS

                     The Quarterly

                      Spring 2024

LENGTH: 1 word

Three.
`

func TestNexisExport(t *testing.T) {
	read := documentsIn(Reader{}, "a.TXT", nexisExport)
	require.Equal(t, []string{
		"a.TXT:1=Mill sold; Town is glad\n\nOSLO: Norvik AS bought\nthe mill.\n\nCOMPANY: Norvik AS",
		"a.TXT:2=Old form\n\nTwo.\n\nCopyright law is unchanged.", "a.TXT:3=Three.",
	}, outline(read))
	assert.Equal(t, []Date{{2024, 3, 6}, {1999, 5, 3}, {}}, []Date{read[0].Date, read[1].Date, read[2].Date})
	assert.JSONEq(t, `{"publication":"The Harbour Times","edition":"Late Edition","byline":"A reporter",
		"length":"9 words","graphic":"The mill","load-date":"March 7, 2024","subject":"MERGERS (90%)",
		"copyright":"Copyright 2024 Harbour Times All Rights Reserved"}`, string(read[0].Meta))
	const story = "The page said\n1 of 3 DOCUMENTS\nand no more."
	assert.Equal(t, []string{"a=" + story}, outline(documentsIn(Reader{}, "a", story)))
}

func TestUnicodeTextIsATable(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	saved, err := utf16.NewEncoder().String("id\ttext\r\na\tZoë left.\r\n")
	require.NoError(t, err)
	assert.Equal(t, []string{"a=Zoë left."}, outline(documentsIn(Reader{}, "book.txt", saved)))
}

func TestANamedEncodingLeavesUTF8Alone(t *testing.T) {
	long := strings.Repeat("é ", textfile.BufferSize)
	for _, c := range [][3]string{
		{"windows-1252", "Zoë paid £4.", "Zoë paid £4."},
		{"windows-1252", "Łukasz", "Łukasz"},
		{"windows-1252", "Zo\xeb paid \xa34.", "Zoë paid £4."},
		{"windows-1252", "Zoë\nZo\xeb\n“Hi”", "Zoë\nZoë\n“Hi”"},
		{"windows-1252", "\xa34\nNESTL\xc9\x92S", "£4\nNESTLÉ’S"},
		{"windows-1252", long, long},
		{"windows-1252", "\xff\xfeZ\x00\xeb\x00", "Zë"},
		{"shift_jis", "\x93\xfa\x96\x7b", "日本"},
		{"utf-16le", "Zoë left.", "Zoë left."},
		{"utf-16le", "Z\x00o\x00\xeb\x00", "Zoë"},
		{"utf-16be", "\x00Z\x00o\x00\xeb", "Zoë"},
	} {
		named, err := EncodingNamed(c[0])
		require.NoError(t, err)
		pipe := iotest.HalfReader(strings.NewReader(c[1]))
		assert.Equal(t, []string{"a=" + c[2]}, outline(slices.Collect(Reader{Encoding: named}.Stream("a", pipe))))
	}
}
