// Package tune fits a pack's weights to a key. Every choice that it makes, and
// every figure that it gives, is by cross-validation over the documents.
package tune

import (
	"errors"
	"fmt"
	"math"
	"sync"

	"github.com/sluice-ie/sluice/corpora"
	"github.com/sluice-ie/sluice/patterns"
	"github.com/sluice-ie/sluice/patterns/weights"
	"github.com/sluice-ie/sluice/scorer"
)

const folds = 5

// Neighbouring documents often tell of the same events, so they go into a fold in runs.
const foldRun = 4

func foldOf(document int) int { return document / foldRun % folds }

// Below these there is too little to learn from.
const (
	leastKeyed    = folds * foldRun
	leastExamples = 20
)

// inParallel runs n jobs at once.
func inParallel(n int, job func(i int)) {
	var group sync.WaitGroup
	for i := range n {
		group.Go(func() { job(i) })
	}
	group.Wait()
}

// A Setup says what to tune.
type Setup struct {
	Pack      *patterns.Pack
	Key       *corpora.Answers
	Documents []corpora.Document // those of the key
	Metric    string
	Beta      float64
	Workers   int
	Log       func(line string)
}

// An Outcome is the weights, with what they are expected to do on new documents.
type Outcome struct {
	Weights       *weights.Set
	Before, After scorer.Counts
	// Miscalibration is the mean gap, in percent, between the confidence of events and how often they are right, over ten bands.
	Miscalibration float64
}

// A tuner holds the models so far: for each decision, a family for each template.
type tuner struct {
	Setup
	judge      *scorer.Judge
	responder  scorer.Responder
	wanted     map[string]corpora.Answer
	families   [weights.NumDecisions]map[string]*family
	thresholds [weights.NumDecisions]float64 // 0 leaves merges to the rules
}

// Run fits the weights.
func (s Setup) Run() (*Outcome, error) {
	if len(s.Documents) < leastKeyed {
		return nil, fmt.Errorf("tuning needs at least %d documents with a key, and there are %d", leastKeyed, len(s.Documents))
	}
	responder, err := scorer.NewResponder(s.Metric, s.Pack.Templates())
	if err != nil {
		return nil, err
	}
	t := &tuner{Setup: s, judge: scorer.NewJudge(s.Metric, s.Key), responder: responder, wanted: map[string]corpora.Answer{}}
	for _, answer := range s.Key.Documents {
		t.wanted[answer.ID] = answer
	}
	plain := t.pass(true)
	if plain.total.Right == 0 {
		return nil, errors.New("the pack gets no fill of the key right, so there is nothing to weigh; sluice bench says why")
	}
	t.log("rules alone", plain.total)
	t.learn(weights.Merge, plain)
	t.learn(weights.Event, plain)

	// Merging is judged by the events that are then kept, so it is chosen with a first relevance model in place.
	t.thresholds[weights.Event] = 0.35
	t.choose(weights.Merge, 0, 0.3, 0.5, 0.7)
	t.families[weights.Event] = nil
	merged := t.pass(true)
	t.learn(weights.Event, merged)
	t.learn(weights.Fill, merged)
	t.choose(weights.Event, 0, 0.15, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.6, 0.7, 0.8)
	after := t.choose(weights.Fill, 0, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.7)
	return &Outcome{t.set(func(f *family) *weights.Model { return f.whole }), plain.total, after, t.miscalibration()}, nil
}

func (t *tuner) log(what string, c scorer.Counts) {
	t.Log(fmt.Sprintf("%-26s precision %6v  recall %6v  F%v %6v", what, c.Precision(), c.Recall(), t.Beta, c.F(t.Beta)))
}

func (t *tuner) learn(d weights.Decision, from *pass) {
	t.families[d] = map[string]*family{}
	for template, examples := range from.examples[d] {
		if len(examples) >= leastExamples {
			t.families[d][template] = learn(examples)
		}
	}
}

var decisionNames = [weights.NumDecisions]string{weights.Event: "events", weights.Fill: "fills", weights.Merge: "merges"}

// choose sets the threshold of a decision to the one with the best held-out F, the first among equals.
func (t *tuner) choose(d weights.Decision, thresholds ...float64) (best scorer.Counts) {
	chosen := 0.0
	for i, threshold := range thresholds {
		t.thresholds[d] = threshold
		total := t.pass(false).total
		if i == 0 || total.F(t.Beta).Value > best.F(t.Beta).Value {
			best, chosen = total, threshold
		} else if d != weights.Merge && total.F(t.Beta).Value < best.F(t.Beta).Value-1 || len(t.families[d]) == 0 {
			break // well past the peak
		}
	}
	t.thresholds[d] = chosen
	t.log(fmt.Sprintf("%s weighed, at %.2f", decisionNames[d], chosen), best)
	return best
}

// set gathers one member of each family.
func (t *tuner) set(member func(*family) *weights.Model) *weights.Set {
	s := &weights.Set{Version: weights.Version, Pack: t.Pack.Hash(), Metric: t.Metric, Beta: t.Beta, Templates: map[string]*weights.Template{}}
	for d := range weights.NumDecisions {
		for template, f := range t.families[d] {
			// With a threshold of 0, the model of events still gives their confidence.
			if t.thresholds[d] == 0 && d != weights.Event {
				continue
			}
			if s.Templates[template] == nil {
				s.Templates[template] = &weights.Template{}
			}
			s.Templates[template][d] = member(f)
			member(f).Least = t.thresholds[d]
		}
	}
	return s
}

func (t *tuner) miscalibration() float64 {
	var gaps [10]float64
	n := 0
	for _, schema := range t.Pack.Templates() {
		f := t.families[weights.Event][schema.Name]
		for i := 0; f != nil && i < len(f.heldOut); i++ {
			band := min(int(f.heldOut[i]*10), 9)
			if gaps[band], n = gaps[band]+f.heldOut[i], n+1; f.answers[i] {
				gaps[band]--
			}
		}
	}
	total := 0.0
	for _, gap := range gaps {
		total += math.Abs(gap)
	}
	return 100 * total / float64(max(n, 1))
}
