package scorer

import (
	"fmt"
	"slices"

	"github.com/sluice-ie/sluice/corpora/keys"
)

// A Metric is one way to score. Each has a package, and the package metrics lists them.
type Metric struct {
	Name   string
	Forms  []keys.Form // that it reads; the first is that of its own keys
	Advice string      // what to do with any other form

	// NewJudge makes the judge of a key's documents.
	NewJudge func(key *keys.Answers) *Judge
	// Report scores answers in forms that the metric reads. Score checks that first.
	Report func(key, response *keys.Answers) (*Report, error)
}

// Score judges a whole response.
func (m *Metric) Score(key, response *keys.Answers) (*Report, error) {
	if err := m.CheckForms(key, response); err != nil {
		return nil, err
	}
	return m.Report(key, response)
}

// ReadsResults reports whether the metric takes a run as JSON, rather than as MUC templates.
func (m *Metric) ReadsResults() bool { return slices.Contains(m.Forms, keys.ResultForm) }

// CheckForms refuses a key or responses that the metric cannot read, and says what would work.
func (m *Metric) CheckForms(key *keys.Answers, responses ...*keys.Answers) error {
	if key.Form == keys.ResultForm {
		return resultsAsKey(key)
	}
	for _, side := range append([]*keys.Answers{key}, responses...) {
		if !slices.Contains(m.Forms, side.Form) {
			return fmt.Errorf("%s holds %s, which the %s metric does not read; %s", side.Name, side.Form, m.Name, m.Advice)
		}
	}
	return nil
}

func resultsAsKey(key *keys.Answers) error {
	return fmt.Errorf("the key, %s, holds %s; are the key and the response the wrong way round?", key.Name, key.Form)
}
