package centering_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/centering"
	"github.com/sluice-ie/sluice/cascade/models"
)

// Joshi's two discourses, each after an utterance that makes John the centre.
// Only knowledge of the world tells their readings apart, so those are given.
func TestJohnCalledBill(t *testing.T) {
	const john, bill = 0, 1
	for _, c := range []struct {
		ending  string
		he, him int
		want    doc.Transition
	}{
		{"^He wanted ^his advice.", john, bill, doc.Continue},
		{"^He was happy to hear from ^him.", bill, john, doc.SmoothShift},
	} {
		a := analyzer(t)
		r := centering.New(cascade.Lexicon(), centering.OpenWeights(models.Pronouns), a)
		d, heads := read(a, "John had a problem. ^John called ^Bill. "+c.ending)
		r.Reset(d)
		r.Assume(heads[2], heads[c.he])
		r.Assume(heads[3], heads[c.him])
		assert.Equal(t, heads[john], r.Utterance(1).Backward)
		assert.Equal(t, heads[2], r.Utterance(2).Backward, c.ending)
		assert.Equal(t, c.want, r.Utterance(2).Transition, c.ending)
	}
}
