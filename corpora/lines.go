package corpora

import (
	"bufio"
	"fmt"
	"io"
	"iter"
)

// numberedLines yields the lines of an annotation file, numbered from 1 and
// without their line ends. After the loop, *err holds any failure to read.
func numberedLines(r io.Reader, err *error) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		scanner := bufio.NewScanner(decoded(r))
		scanner.Buffer(nil, MaxDocumentSize)
		number := 1
		for ; scanner.Scan(); number++ {
			if !yield(number, scanner.Text()) {
				return
			}
		}
		if scanner.Err() != nil {
			*err = fmt.Errorf("line %d: %w", number, scanner.Err())
		}
	}
}
