package news

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

const (
	saveAsText  = "save it as plain text"
	saveAsTable = "save it as .xlsx or CSV"
	unpackFirst = "unpack it first"
)

// refusals describe the unsupported files that stories come in, by their usual extension.
var refusals = map[string]struct{ kind, advice string }{
	".pdf":    {"a PDF file", "convert it to text, for instance with pdftotext"},
	".rtf":    {"an RTF file", saveAsText},
	".doc":    {"a Word file (.doc)", saveAsText},
	".docx":   {"a Word file (.docx)", saveAsText},
	".pptx":   {"a PowerPoint file", saveAsText},
	".odt":    {"an OpenDocument text", saveAsText},
	".epub":   {"an EPUB book", saveAsText},
	".pages":  {"a Pages, Numbers or Keynote file", "export it as plain text or CSV"},
	".xls":    {"an Excel 97-2003 workbook (.xls)", saveAsTable},
	".xlsb":   {"a binary Excel workbook (.xlsb)", saveAsTable},
	".xlsx":   {"a workbook with a password", "save it without one"}, // any other is a ZIP file, and is read
	".ods":    {"an OpenDocument spreadsheet", saveAsTable},
	".msg":    {"an Outlook message (.msg)", "save it as .eml"},
	".sqlite": {"an SQLite database", "export its stories as CSV or JSON"},
	".xz":     {"an xz file", unpackFirst + ", for instance with xz -d"},
	".7z":     {"a 7z archive", unpackFirst},
	".rar":    {"a RAR archive", unpackFirst},
	".lz":     {"an lzip file", unpackFirst},
	".lz4":    {"an LZ4 file", unpackFirst},
	".br":     {"a Brotli file", unpackFirst},
	".arrow":  {"an Arrow file", "save it as Parquet"},
	".avro":   {"an Avro file", "save it as Parquet or JSON Lines"},
}

func errUnsupported(extension string) error {
	return fmt.Errorf("%s is not supported; %s", refusals[extension].kind, refusals[extension].advice)
}

// refuseUnsupported names a file that is plainly no text, by its first bytes or else by its name.
func refuseUnsupported(name string, r *bufio.Reader) error {
	first := textfile.Start(r)
	switch {
	case bytes.HasPrefix(first, []byte("%PDF-")):
		return errUnsupported(".pdf")
	case bytes.HasPrefix(first, []byte(`{\rtf`)):
		return errUnsupported(".rtf")
	case !slices.ContainsFunc(first, isBinaryByte), isUTF8Prefix(first) && bytes.IndexByte(first, 0) < 0:
		return nil // a story may start with "BM", as a bitmap does
	}
	first, _ = r.Peek(textfile.BufferSize) // a failure comes back when the text is read
	kind := mimetype.Detect(first)
	if strings.HasPrefix(kind.String(), "text/") || isUTF16(first) {
		return nil
	}
	extension := cmp.Or(kind.Extension(), extensionOf(name))
	_, described := refusals[extension]
	if described && (extension != ".xlsx" || kind.Is("application/x-ole-storage")) {
		return errUnsupported(extension)
	}
	if kind.Is("application/octet-stream") {
		return nil // it may be text with a stray control character
	}
	return fmt.Errorf("a binary file (%s) is not supported", kind)
}

// refuseMisnamed stops a file such as a server's error page, saved as news.zip, from passing for a story.
func (f *file) refuseMisnamed(r *bufio.Reader) error {
	extension := extensionOf(f.name)
	if f.Format != "" || len(textfile.Start(r)) == 0 || !slices.Contains(containerExtensions, extension) {
		return nil
	}
	return fmt.Errorf("it is named %s, but does not start as such a file does; if it is text, give --input-format",
		extension)
}

var containerExtensions = []string{".parquet", ".xlsx", ".xlsm", ".zip", ".tar", ".tgz", ".tbz", ".tbz2", ".tzst"}

// isBinaryByte follows the MIME Sniffing standard.
func isBinaryByte(b byte) bool { return b < ' ' && strings.IndexByte("\t\n\f\r\x1b", b) < 0 }

// isUTF16 knows Latin text with no byte order mark, which would otherwise pass for one binary format or another.
func isUTF16(first []byte) bool {
	var zeros [2]int
	for i, b := range first {
		if b == 0 {
			zeros[i%2]++
		}
	}
	return max(zeros[0], zeros[1]) > len(first)/4 && min(zeros[0], zeros[1]) <= len(first)/100
}

// zippedDocuments are ZIP files that are no archives to their users, by a member that only they have.
var zippedDocuments = map[string]string{
	"word/document.xml": ".docx", "ppt/presentation.xml": ".pptx", "xl/workbook.bin": ".xlsb",
	"META-INF/container.xml": ".epub", "Index/Document.iwa": ".pages",
}

func refuseZippedDocument(archive *zip.Reader) error {
	for _, member := range archive.File {
		if extension, found := zippedDocuments[member.Name]; found {
			return errUnsupported(extension)
		}
	}
	// OpenDocument names its kind in the first member.
	if len(archive.File) == 0 || archive.File[0].Name != "mimetype" {
		return nil
	}
	source, err := openZipped(archive.File[0])
	if err != nil {
		return err
	}
	defer source.Close()
	if kind, _ := textfile.ReadUpTo(source, textfile.BufferSize); bytes.Contains(kind, []byte("spreadsheet")) {
		return errUnsupported(".ods")
	}
	return errUnsupported(".odt")
}
