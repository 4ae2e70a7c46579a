package chart

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/stored"
)

// weightsVersion is the version of the file that Weights are stored in.
const weightsVersion = 1

// Weights are what re-estimation has learned from raw text: a distribution over
// outcomes for each context that it met. Both are hashes of words and of the
// spellings of trees, so they outlast a change to the rest of the grammar.
type Weights struct {
	Version int                           `json:"version"`
	Choices map[uint64]map[uint64]float64 `json:"choices"`
}

// ReadWeights reads what Write wrote.
func ReadWeights(r io.Reader) (*Weights, error) {
	var w Weights
	switch err := json.UnmarshalRead(r, &w); {
	case w.Version > weightsVersion:
		return nil, stored.RefuseNewer("the grammar weights are", w.Version, weightsVersion)
	case err != nil:
		return nil, fmt.Errorf("not a file of grammar weights: %w", err)
	case w.Version < 1:
		return nil, errors.New("not a file of grammar weights: it has no version")
	}
	return &w, nil
}

// Write stores the weights as JSON.
func (w *Weights) Write(to io.Writer) error {
	return json.MarshalEncode(jsontext.NewEncoder(to), w, json.Deterministic(true))
}

// learnedShare is the part of each choice's probability that comes from the
// weights. The rest stays with the base model, so that nothing becomes impossible.
const learnedShare = 0.7

// An adapted model mixes a base model with weights.
type adapted struct {
	Model
	*Weights
	trees []uint64 // the hash of each tree's spelling
}

// Adapt mixes weights into a model of the grammar.
func (g *Grammar) Adapt(base Model, w *Weights) Model { return g.adapt(base, w) }

func (g *Grammar) adapt(base Model, w *Weights) *adapted {
	a := &adapted{base, w, make([]uint64, len(g.Trees))}
	for tree := range a.trees {
		a.trees[tree] = uint64(doc.WordOf(g.Show(uint16(tree))))
	}
	return a
}

func (a *adapted) keys(c Choice) (context, outcome uint64) {
	if c.Host != nil {
		context = mix(a.trees[c.Host.Tree], uint64(c.Host.Name), uint64(c.phase), uint64(c.last))
	}
	if c.Dependent != nil {
		outcome = mix(a.trees[c.Dependent.Tree], uint64(c.Dependent.Name), uint64(c.Dependent.Tag), uint64(c.Marks))
	}
	return context, outcome
}

// parts splits the probability of a choice between the weights and the base model.
func (a *adapted) parts(c Choice) (learned, base float64) {
	context, outcome := a.keys(c)
	base = math.Exp(float64(a.Model.LogProb(c)))
	if outcomes := a.Choices[context]; outcomes != nil {
		return learnedShare * outcomes[outcome], (1 - learnedShare) * base
	}
	return learnedShare * base, (1 - learnedShare) * base
}

// LogProb implements Model.
func (a *adapted) LogProb(c Choice) float32 {
	learned, base := a.parts(c)
	return float32(math.Log(learned + base))
}

// A Round is one pass of inside-outside re-estimation. The parser's own model
// does the pruning in every round, so the derivations summed over are always
// the same, and the likelihood cannot fall.
type Round struct {
	LogLikelihood     float64 // of the sentences that have a derivation, before this round's change
	Parsed, Sentences int

	parser *Parser
	model  *adapted
	counts map[uint64]map[uint64]float64
}

// NewRound starts a pass that improves on some weights, or on none if they are nil.
func (p *Parser) NewRound(w *Weights) *Round {
	if w == nil {
		w = &Weights{}
	}
	return &Round{parser: p, model: p.adapt(p.Model, w), counts: map[uint64]map[uint64]float64{}}
}

// leastExpected leaves out of the counts the choices that no derivation of any weight makes.
const leastExpected = 1e-9

// Add counts the choices that a sentence is expected to make.
func (r *Round) Add(s *Sentence) {
	logProb := r.parser.expect(s, r.model, func(c Choice, expected float64) {
		learned, base := r.model.parts(c)
		if expected *= learned / (learned + base); expected > leastExpected {
			context, outcome := r.model.keys(c)
			if r.counts[context] == nil {
				r.counts[context] = map[uint64]float64{}
			}
			r.counts[context][outcome] += expected
		}
	})
	if r.Sentences++; !math.IsInf(logProb, -1) {
		r.Parsed, r.LogLikelihood = r.Parsed+1, r.LogLikelihood+logProb
	}
}

// Weights ends the round, and gives the weights that make its counts likeliest.
func (r *Round) Weights() *Weights {
	for _, outcomes := range r.counts {
		total := 0.0
		for _, outcome := range slices.Sorted(maps.Keys(outcomes)) { // in a fixed order, for the same bytes each time
			total += outcomes[outcome]
		}
		for outcome := range outcomes {
			outcomes[outcome] /= total
		}
	}
	return &Weights{weightsVersion, r.counts}
}
