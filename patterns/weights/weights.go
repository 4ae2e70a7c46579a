// Package weights holds the small linear models that sluice tune fits to a
// pack. Rules propose events, fills and merges; these say how likely each is.
package weights

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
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
	Least   float64            `json:"threshold"` // the probability below which the answer is no
	Bias    float64            `json:"bias"`
	Weights map[string]float64 `json:"weights"` // by Feature.Name

	byKey map[doc.Word]float32
}

// NewModel makes a model from weights by feature name.
func NewModel(bias float64, named map[string]float64) *Model {
	m := &Model{Bias: bias, Weights: named}
	m.index()
	return m
}

func (m *Model) index() {
	m.byKey = make(map[doc.Word]float32, len(m.Weights))
	for name, weight := range m.Weights {
		scope, rest, _ := strings.Cut(name, separator)
		kind, text, _ := strings.Cut(rest, separator)
		m.byKey[LabelOf(scope, kind).hash.Then(doc.WordOf(text))] = float32(weight)
	}
}

// Probability is the model's answer.
func (m *Model) Probability(features []Feature) float64 {
	sum := m.Bias
	for i := range features {
		f := &features[i]
		sum += float64(m.byKey[f.Key()] * f.Value)
	}
	return Logistic(sum)
}

// Logistic turns log odds into a probability.
func Logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

const separator = "|"

// A Label says what sort of fact a feature is, and of which slot, if any.
type Label struct {
	scope, kind string
	hash        doc.Word
}

// LabelOf makes a label.
func LabelOf(scope, kind string) Label {
	hash := doc.EmptyWord
	for _, part := range [...]string{scope, separator, kind} {
		for i := range len(part) {
			hash = hash.Add(part[i])
		}
	}
	return Label{scope, kind, hash}
}

// A Feature is one fact about a decision.
type Feature struct {
	Label
	Text  string
	Word  doc.Word // the hash of Text
	Value float32
}

// Key tells features apart.
func (f *Feature) Key() doc.Word { return f.hash.Then(f.Word) }

// Name is how the feature is stored: "victims|head|mayor".
func (f *Feature) Name() string { return f.scope + separator + f.kind + separator + doc.Fold(f.Text) }

// Read reads what Bytes gives.
func Read(file []byte) (*Set, error) {
	var s Set
	if err := json.Unmarshal([]byte(strings.TrimPrefix(string(file), "\ufeff")), &s); err != nil {
		return nil, fmt.Errorf("the weights are damaged (%w); run sluice tune again, or delete the file", err)
	}
	if s.Version != Version {
		return nil, fmt.Errorf("the weights are in format %d, and this program reads format %d", s.Version, Version)
	}
	for _, t := range s.Templates {
		for d := 0; t != nil && d < len(t); d++ {
			if t[d] != nil {
				t[d].index()
			}
		}
	}
	return &s, nil
}

// Bytes gives the set as JSON with a weight to a line, so that changes can be reviewed.
func (s *Set) Bytes() ([]byte, error) {
	file, err := json.MarshalIndent(s, "", "")
	return append(file, '\n'), err
}
