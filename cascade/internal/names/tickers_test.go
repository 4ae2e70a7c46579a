package names_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
)

func TestTickerShowsACompany(t *testing.T) {
	for text, want := range map[string]string{
		"Tamar Vell (NYSE: TVL) grew.": "Tamar Vell=organization",
		"Tamar Vell® [TVL.UL] grew.":   "Tamar Vell=organization",
		"Tamar Vell(TM) grew.":         "Tamar Vell=person",
	} {
		a := fixed.Analyzer(t, "(S Tamar_Vell/PER (VP grew/VBD) .)")
		d := a.Read(text, doc.Date{})
		a.Chunk(0)
		assert.Equal(t, want, describe(d, doc.Kind.IsProper), text)
	}
}
