// Package weights holds the small linear models that sluice tune fits to a
// pack. Rules propose events, fills and merges; these say how likely each is.
//
// This package is not stable for other modules.
package weights

import (
	"bytes"
	"errors"
	"fmt"
	"math"

	"encoding/json/jsontext"
	"encoding/json/v2"

	"github.com/sluice-ie/sluice/corpora/stored"
)

// Version is the version of the format that weights are stored in.
const Version = 1

// A Set is the weights of one pack. Once read, it is immutable and may be shared.
type Set struct {
	Version   int                  `json:"sluice_weights"`
	Pack      string               `json:"pack_hash"` // of the pack as it was when they were fitted
	Metric    string               `json:"metric"`
	Beta      float64              `json:"beta"`
	Templates map[string]*Template `json:"templates"`
}

// A Template has a model for each sort of decision; nil leaves that to the rules.
type Template [NumDecisions]*Model

// A Decision is something that weights have a say in.
type Decision uint8

// The decisions.
const (
	Event Decision = iota // is this event one that is wanted?
	Fill                  // is this fill of such an event right?
	Merge                 // does this partial event tell of that event?
	NumDecisions
)

// Of is the model for a decision about a template, or nil. A nil set has none.
func (s *Set) Of(template string, d Decision) *Model {
	if s == nil || s.Templates[template] == nil {
		return nil
	}
	return s.Templates[template][d]
}

// A Model is a logistic regression.
type Model struct {
	Least   float64 `json:"threshold"` // the probability below which the answer is no
	Bias    float64 `json:"bias"`
	Weights Table   `json:"weights"`
}

// Probability is the model's answer.
func (m *Model) Probability(groups []Group) float64 { return m.ProbabilityOf(m.Add(0, groups...)) }

// Add adds to a sum what some features weigh.
func (m *Model) Add(sum float32, groups ...Group) float32 {
	for i := range groups {
		sum = m.Weights.addTo(sum, &groups[i])
	}
	return sum
}

// ProbabilityOf is the answer for features that weigh a sum.
func (m *Model) ProbabilityOf(sum float32) float64 { return Logistic(m.Bias + float64(sum)) }

// LeastSum is the sum whose probability is the threshold.
func (m *Model) LeastSum() float32 { return float32(math.Log(m.Least/(1-m.Least)) - m.Bias) }

// Most is the most that two different features of a kind can weigh together in a scope.
func (m *Model) Most(scope Scope, kind Kind) float32 {
	top := m.Weights.heaviest.Of(scope.hash.Then(kind.hash))
	return top[0] + top[1]
}

// AppendWeighty appends those of some features that have a weight in any scope of a family.
func (m *Model) AppendWeighty(kept []Feature, family string, features []Feature) []Feature {
	hash := familyOf(family)
	for _, f := range features {
		if m.Weights.at(hash.Then(f.key)) != 0 {
			kept = append(kept, f)
		}
	}
	return kept
}

// Logistic turns log odds into a probability.
func Logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// Read reads what Bytes gives.
func Read(file []byte) (*Set, error) {
	var s Set
	err := json.Unmarshal(bytes.TrimPrefix(file, []byte("\ufeff")), &s, jsontext.AllowDuplicateNames(true))
	switch {
	case s.Version > Version:
		return nil, stored.RefuseNewer("the weights are", s.Version, Version)
	case err == nil && s.Version < 1:
		return nil, errors.New("not a pack's weights: it has no sluice_weights")
	case err != nil:
		return nil, fmt.Errorf("the weights are damaged (%w); run sluice tune again, or delete the file", err)
	}
	return &s, nil
}

// Bytes gives the set as JSON with a weight to a line, so that changes can be reviewed.
func (s *Set) Bytes() ([]byte, error) {
	file, err := json.Marshal(s, json.Deterministic(true), jsontext.AllowInvalidUTF8(true), jsontext.WithIndent(""), jsontext.SpaceAfterColon(false))
	return append(file, '\n'), err
}
