package scorer

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWhatCountsAsTheSameString(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"The Norvik Group, Inc.", "norvik  group inc", true},
		{"Brisa S.A.", "Brisa SA", true},
		{"O’Dell–Marsh", "O'Dell Marsh", true},
		{"Cafe\u0301", "CAFÉ", true},
		{"1,200 dlrs.", "1200 dlrs", true},
		{"No.5", "no 5", true},
		{"1.2 mln", "12 mln", false},
		{"$.50", "$50", false},
		{"Theta", "ta", false},
		{"A", "The", false},
	} {
		assert.Equal(t, c.same, Essence(c.a) == Essence(c.b), "%q, %q", c.a, c.b)
	}
}

func TestOverlap(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want bool
	}{
		{"Norvik", "the Norvik Group", true},
		{"Brisa Marine", "Marine Holdings", true},
		{"O’Dell–Marsh", "O'Dell Marsh", true},
		{"Brisa Corp.", "Norvik Corp.", false},
		{"Norvik Marine", "Norvik Air", false},
		{"Nor", "Norvik", false},
		{"The", "The Norvik Group", false},
	} {
		a, b := EssentialWords(c.a), EssentialWords(c.b)
		assert.Equal(t, [2]bool{c.want, c.want}, [2]bool{Overlap(a, b), Overlap(b, a)}, "%q, %q", c.a, c.b)
	}
}
