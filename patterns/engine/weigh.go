package engine

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/patterns/packs"
	"github.com/sluice-ie/sluice/patterns/weights"
	"github.com/sluice-ie/sluice/templates"
)

// weightsName is the file of weights in a pack's folder, and the ending of the one beside a pack that is a single file.
const weightsName = "weights.json"

// WeightsPath is where the weights of the pack at a path are kept.
func WeightsPath(pack string) string {
	if info, err := os.Stat(pack); err == nil && info.IsDir() {
		return filepath.Join(pack, weightsName)
	}
	return strings.TrimSuffix(pack, filepath.Ext(pack)) + "." + weightsName
}

// loadWeights takes the pack's own weights, or else those of the last pack that it extends and that has any.
func (p *Pack) loadWeights() error {
	for _, layer := range slices.Backward(p.layers) {
		name := WeightsPath(layer.id)
		read := os.ReadFile
		if layer.isBuiltIn() {
			name, read = path.Join(layer.id, weightsName), packs.Files.ReadFile
		}
		file, err := read(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err == nil {
			p.weightsFile = file
			p.weights, err = weights.Read(file)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		break
	}
	return nil
}

// WeightsHash changes whenever the pack's weights do.
func (p *Pack) WeightsHash() string { return fmt.Sprintf("%.8x", sha256.Sum256(p.weightsFile)) }

// An Observation is one decision that weights could have a say in.
type Observation struct {
	weights.Decision
	Template string
	Features []weights.Group // good only during the call

	Event   int                 // its place among the events that were weighed
	Merging [2]*templates.Event // the event and the partial one
	// Try gives the event as it would be with a fill or without it. It is good until the next Extract.
	Try func(with bool) templates.Event
}

// ask gives a model's verdict and its probability. Where there is no model the answer is yes.
func (x *Extractor) ask(o Observation, describe func() []weights.Group) (yes bool, probability float64) {
	model := x.Weights.Of(o.Template, o.Decision)
	if model == nil && x.Observe == nil {
		return true, 0
	}
	if o.Features = describe(); x.Observe != nil {
		x.Observe(o)
	}
	if model == nil {
		return true, 0
	}
	probability = model.Probability(o.Features)
	return probability >= model.Least, probability
}

// reconsider lets the weights overrule what the discourse rules say of a merge.
func (x *Extractor) reconsider(e *templates.Event, last, p *templates.Partial, reason templates.Reason) templates.Reason {
	o := Observation{Decision: weights.Merge, Template: e.Schema.Name, Merging: [2]*templates.Event{e, &p.Event}}
	switch yes, probability := x.ask(o, func() []weights.Group { return x.mergeFeatures(e, last, p, reason) }); {
	case probability == 0 || yes == reason.Merges():
		return reason
	case yes:
		return templates.Likely
	}
	return templates.Unlikely
}

// weigh gives the events that are to be shown their confidence, drops the unlikely ones, and chooses the fills of the others.
func (x *Extractor) weigh(events []*templates.Event) (kept []*templates.Event) {
	slices.SortStableFunc(events, func(a, b *templates.Event) int {
		return cmp.Compare(a.Evidence[0].Trigger.Start, b.Evidence[0].Trigger.Start)
	})
	for i, e := range events {
		o := Observation{Decision: weights.Event, Template: e.Schema.Name, Event: i}
		var likely bool
		if likely, e.Confidence = x.ask(o, func() []weights.Group { return x.eventFeatures(e, events[:i], len(events)) }); likely {
			kept = append(kept, e)
		} else {
			x.Trace.drop(e, "weights", fmt.Sprintf("%.2f", e.Confidence))
		}
	}
	for i, e := range kept {
		if i == 0 || e.Schema != kept[i-1].Schema {
			x.sums.Reset()
		}
		if x.Observe != nil || x.Weights.Of(e.Schema.Name, weights.Fill) != nil {
			x.weighFills(e, kept, i)
		}
	}
	return kept
}
