// Package tune fits a pack's weights to a key. Every choice that it makes, and
// every figure that it gives, is by cross-validation over the documents.
//
// This package is not stable for other modules.
package tune

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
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

// A Setup says what to tune.
type Setup struct {
	Pack      *engine.Pack
	Key       *keys.Answers
	Documents []news.Document // those of the key
	Metric    *scorer.Metric
	Beta      float64
	Workers   int
	Log       func(line string)
}

// An Outcome is the weights, with what they are expected to do on new documents.
type Outcome struct {
	Weights       *weights.Set
	Before, After scorer.Counts
	HeldOut       []byte // the results behind After, as extract writes them
	// Miscalibration is the mean gap, in percent, between the confidence of events and how often they are right, over ten bands.
	Miscalibration float64
}

// A tuner holds the models so far: for each decision, a family for each template.
type tuner struct {
	Setup
	judge      *scorer.Judge
	responder  scorer.Responder
	wanted     map[string]keys.Answer
	families   [weights.NumDecisions]map[string]*family
	thresholds thresholds
	trials     [][]trial // by document, with the models as they are
	err        error     // the first fault in a document
}

// thresholds are the least probabilities for a yes. At 0, merges and fills are left to the rules.
type thresholds [weights.NumDecisions]float64

// Run fits the weights.
func (s Setup) Run() (*Outcome, error) {
	if len(s.Documents) < leastKeyed {
		return nil, fmt.Errorf("tuning needs at least %d documents with a key, and there are %d", leastKeyed, len(s.Documents))
	}
	if err := s.Metric.CheckForms(s.Key); err != nil {
		return nil, err
	}
	responder, err := scorer.NewResponder(s.Metric, s.Pack.Templates())
	if err != nil {
		return nil, err
	}
	t := &tuner{Setup: s, judge: s.Metric.NewJudge(s.Key), responder: responder, wanted: s.Key.ByID()}
	plain := t.gather(weights.Merge, weights.Event)
	if t.err != nil {
		return nil, t.err
	}
	if plain.total.Right == 0 {
		return nil, errors.New("the pack gets no fill of the key right, so there is nothing to weigh; sluice bench says why")
	}
	t.log("rules alone", plain.total)
	t.learn(weights.Merge, plain)
	t.learn(weights.Event, plain)

	// Merging is judged by the events that are then kept, so it is chosen with a first model of those in place.
	t.thresholds[weights.Event], t.thresholds[weights.Merge] = 0.35, 0.5
	t.choose(weights.Merge, 0.15)
	t.families[weights.Event] = nil
	merged := t.gather(weights.Event, weights.Fill)
	t.learn(weights.Event, merged)
	t.learn(weights.Fill, merged)
	t.thresholds[weights.Fill] = 0.3
	t.choose(weights.Event, 0.05)
	after := t.choose(weights.Fill, 0.05)
	return &Outcome{t.set(func(f *family) *weights.Model { return f.whole }), plain.total, after.total, slices.Concat(after.written...), t.miscalibration()}, t.err
}

func (t *tuner) log(what string, c scorer.Counts) {
	t.Log(fmt.Sprintf("%-26s precision %6v  recall %6v  F%v %6v", what, c.Precision(), c.Recall(), t.Beta, c.F(t.Beta)))
}

func (t *tuner) learn(d weights.Decision, from *harvest) {
	t.families[d], t.trials = map[string]*family{}, make([][]trial, len(t.Documents))
	for template, examples := range from.examples[d] {
		if len(examples) >= leastExamples {
			t.families[d][template] = learn(examples, from.names)
		}
	}
}

var decisionNames = [weights.NumDecisions]string{weights.Event: "events", weights.Fill: "fills", weights.Merge: "merges"}

// choose moves the threshold of a decision a step at a time while the held-out F rises. It ends at 0, which leaves the model out, if that is as good.
func (t *tuner) choose(d weights.Decision, step float64) *pass {
	best, chosen := t.pass(), t.thresholds[d]
	if len(t.families[d]) == 0 {
		return best
	}
	try := func(threshold float64, margin float64) bool {
		t.thresholds[d] = threshold
		tried := t.pass()
		if tried.total.F(t.Beta).Value <= best.total.F(t.Beta).Value+margin {
			return false
		}
		best, chosen = tried, threshold
		return true
	}
	for _, move := range []float64{step, -step} {
		for next := func(steps float64) float64 { return math.Round((chosen+steps*move)*100) / 100 }; ; {
			// One step may only meet noise, so it takes two to stop.
			if !slices.ContainsFunc([]float64{next(1), next(2)}, func(at float64) bool { return at > 0 && at < 1 && try(at, 0) }) {
				break
			}
		}
	}
	try(0, -1e-9)
	t.thresholds[d] = chosen
	t.log(fmt.Sprintf("%s weighed, at %.2f", decisionNames[d], chosen), best.total)
	return best
}

// set gathers one member of each family.
func (t *tuner) set(member func(*family) *weights.Model) *weights.Set {
	s := &weights.Set{Version: weights.Version, Pack: t.Pack.Hash(), Metric: t.Metric.Name, Beta: t.Beta}
	s.Templates = map[string]*weights.Template{}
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
			gaps[band], n = gaps[band]+f.heldOut[i]-f.answers[i], n+1
		}
	}
	total := 0.0
	for _, gap := range gaps {
		total += math.Abs(gap)
	}
	return 100 * total / float64(max(n, 1))
}
