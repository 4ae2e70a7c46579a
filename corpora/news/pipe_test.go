package news

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// stalled stands for a pipe that has nothing more yet.
type stalled struct{ asked *bool }

func (s stalled) Read([]byte) (int, error) {
	*s.asked = true
	return 0, io.EOF
}

func TestARecordDoesNotWaitForTheNext(t *testing.T) {
	for format, first := range map[Format]string{JSONLines: `{"text":"Sold."}` + "\n", CSV: "id;text\n1;Sold.\n"} {
		asked, texts := false, []string{}
		for d := range (Reader{Format: format}).Stream("stdin", io.MultiReader(strings.NewReader(first), stalled{&asked})) {
			assert.False(t, asked, format)
			texts = append(texts, d.Text)
		}
		assert.Equal(t, []string{"Sold."}, texts)
	}
}
