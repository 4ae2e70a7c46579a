// Package metrics lists the ways to score.
//
// This package is not stable for other modules.
package metrics

import (
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/scorer/gtt"
	"github.com/sluice-ie/sluice/scorer/muc"
	"github.com/sluice-ie/sluice/scorer/slots"
)

var all = []*scorer.Metric{gtt.Metric, muc.Metric, slots.Metric}

// Names lists the metrics.
func Names() (names []string) {
	for _, m := range all {
		names = append(names, m.Name)
	}
	return names
}

// Choose gives the metric with a name, or nil. With no name, it gives the one that the key is meant for.
func Choose(name string, key *keys.Answers) *scorer.Metric {
	for _, m := range all {
		if m.Name == name || name == "" && m.Forms[0] == key.Form {
			return m
		}
	}
	if name == "" {
		return slots.Metric // the key holds results, and this will say so
	}
	return nil
}
