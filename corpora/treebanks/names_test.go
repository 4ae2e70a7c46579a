package treebanks

import (
	"io"
	"iter"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// markedTexts gives each text, and after it each of its names as text/label.
func markedTexts(t *testing.T, read func(io.Reader) iter.Seq2[NamedText, error], file string) (all []string) {
	t.Helper()
	for text, err := range read(strings.NewReader(file)) {
		require.NoError(t, err)
		all = append(all, text.Text)
		for _, name := range text.Names {
			all = append(all, text.Text[name.Start:name.End]+"/"+name.Label)
		}
	}
	return all
}

func TestReadIOB(t *testing.T) {
	numbered := "# newdoc id = a\n# text = Ann Roe-Li left.\n1\tAnn\tB-PER\t-\n2\tRoe\tI-PER\n3\t-\tI-PER\n4\tLi\tI-PER\n5\tleft\tO\n6\t.\tB-O\n\n" +
		"# text = Bo too\n1\tBo\tB-PER\n2\ttoo\tO\n\n# newdoc id = b\n# text = Lima\n1\tLima\tB-LOC\n"
	assert.Equal(t, []string{"Ann Roe-Li left.\n\nBo too", "Ann Roe-Li/PER", "Bo/PER", "Lima", "Lima/LOC"}, markedTexts(t, ReadIOB, numbered))

	plain := "Acme I-ORG\n's O\nNew I-LOC\nYork I-LOC\n\nOslo I-LOC\n\n-DOCSTART- O\n\nYes O\n. O\n"
	assert.Equal(t, []string{"Acme's New York\n\nOslo", "Acme/ORG", "New York/LOC", "Oslo/LOC", "Yes."}, markedTexts(t, ReadIOB, plain))
}

func TestReadMASCNames(t *testing.T) {
	file := `{"id":"a","text":"Café Zoë","ne":[[5,8,"person"],[7,99,"org"]]}`
	assert.Equal(t, []string{"Café Zoë", "Zoë/person"}, markedTexts(t, ReadMASCNames, file))
	for _, err := range ReadMASCNames(strings.NewReader("{")) {
		assert.ErrorContains(t, err, "line 1")
	}
}
