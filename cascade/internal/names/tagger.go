package names

import (
	"math"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/flat"
)

// Kinds lists the kinds of name that the tagger tells apart, as the classes of its second model.
var Kinds = [...]doc.Kind{doc.Person, doc.Organization, doc.Location, doc.OtherName}

// The positions of a token in a name.
const (
	begins = iota
	continues
	ends
	alone
	numPositions
)

// NumLabels counts the classes of the first model: 0 for a token in no name, then each position in each kind.
const NumLabels = 1 + len(Kinds)*numPositions

func positionIn(span doc.Range, i int32) int {
	switch {
	case span.Len() == 1:
		return alone
	case i == span.First:
		return begins
	case i == span.End-1:
		return ends
	}
	return continues
}

// Label is the class of token i in a name of Kinds[kind].
func Label(kind int, span doc.Range, i int32) int { return 1 + kind*numPositions + positionIn(span, i) }

// A Model finds proper names in two steps: Tokens scores each token's label, and
// Spans then weighs the kind of each whole name.
type Model struct {
	Profiles      []uint8 // by row of the lexicon
	Tokens, Spans *classifier.Model
}

// Open reads a model in place.
func Open(file []byte) Model {
	return Model{flat.Cut[uint8](&file), classifier.Open(&file), classifier.Open(&file)}
}

// Bytes is the model as Open reads it.
func (m Model) Bytes() []byte { return m.Spans.Append(m.Tokens.Append(flat.Append(nil, m.Profiles))) }

// A cell is the best reading of a run of candidates up to one token, with no name left open.
type cell struct {
	scores [NumLabels]int32 // the token's own, less that of being in no name
	first  int32            // where the name that ends here starts, or doc.None
}

// tagRun appends the names of the best labelling of a run of candidates, whose decisions are queued from one on.
func (f *Finder) tagRun(run doc.Range, decision int) {
	type reading struct{ score, first int32 }
	var open [len(Kinds)]reading // the best with a name of each kind still open
	for k := range open {
		open[k].score = math.MinInt32 / 2
	}
	f.cells = f.cells[:0]
	var closed int32
	for i := run.First; i < run.End; i++ {
		f.cells = append(f.cells, cell{first: doc.None})
		c := &f.cells[len(f.cells)-1]
		scores := f.tokenScorer.Score(f.tokenScorer.Queued(decision+int(i-run.First)), 0, NumLabels)
		for label, score := range scores {
			c.scores[label] = score - scores[0]
		}
		before := closed
		for k := range open {
			at := c.scores[1+k*numPositions:]
			if score := before + at[alone]; score > closed {
				closed, c.first = score, i
			}
			if score := open[k].score + at[ends]; score > closed {
				closed, c.first = score, open[k].first
			}
			if open[k].score += at[continues]; before+at[begins] > open[k].score {
				open[k] = reading{before + at[begins], i}
			}
		}
	}
	for i := run.End - 1; i >= run.First; i-- {
		if first := f.cells[i-run.First].first; first != doc.None {
			span := doc.Range{First: first, End: i + 1}
			f.proper = append(f.proper, f.classified(span, f.cells[first-run.First:]))
			i = first
		}
	}
}

// classified weighs the whole name's score for each kind with the mean of its tokens'.
func (f *Finder) classified(span doc.Range, cells []cell) doc.Name {
	var scores [len(Kinds)]int32
	for k, score := range f.spanScorer.Score(f.OfSpan(span), 0, len(Kinds)) {
		var sum int32
		for i := span.First; i < span.End; i++ {
			sum += cells[i-span.First].scores[Label(k, span, i)]
		}
		scores[k] = score + sum/span.Len()
	}
	kind, second := likeliestKinds(scores)
	return doc.Name{Tokens: span, Kind: kind, Second: second}
}

// narrowMargin is the lead under which a kind is in doubt. A score is the sum of two models' log odds.
const narrowMargin = 4 * classifier.Nat

// likeliestKinds gives the kind with the best score, and the runner-up if that is close behind.
func likeliestKinds(scores [len(Kinds)]int32) (kind, second doc.Kind) {
	top := slices.Max(scores[:])
	best := slices.Index(scores[:], top)
	scores[best] = math.MinInt32
	if next := slices.Max(scores[:]); top-next < narrowMargin {
		second = Kinds[slices.Index(scores[:], next)]
	}
	return Kinds[best], second
}

// settle gives a name a kind that leaves no doubt.
func settle(name *doc.Name, kind doc.Kind) { name.Kind, name.Second = kind, doc.NoKind }
