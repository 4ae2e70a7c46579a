package corpora

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxDocumentSize is the most bytes that one document may take up.
const MaxDocumentSize = 16 << 20

// decoded obeys and drops a byte order mark. Other input passes as it is.
func decoded(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}
