package scorer

import (
	"fmt"
	"slices"

	"github.com/sluice-ie/sluice/internal/corpora"
)

const mucMetric, gttMetric, slotsMetric = "muc", "gtt", "slots"

// Metrics are the ways to score, by name.
var Metrics = map[string]func(key, response *corpora.Answers) (*Report, error){mucMetric: byMUC, gttMetric: byGTT, slotsMetric: bySlots}

// MetricFor is the metric that a key is meant for.
func MetricFor(key *corpora.Answers) string {
	switch key.Form {
	case corpora.MUCForm:
		return mucMetric
	case corpora.GTTForm:
		return gttMetric
	}
	return slotsMetric
}

// readable gives the forms that each metric reads, and what to do with any other.
var readable = map[string]struct {
	forms  []corpora.Form
	advice string
}{
	mucMetric:   {[]corpora.Form{corpora.MUCForm}, "it takes MUC templates on both sides, such as extract --format muc writes"},
	gttMetric:   {[]corpora.Form{corpora.GTTForm, corpora.MUCForm}, "use the slots metric with a JSON key, or extract with --format muc"},
	slotsMetric: {[]corpora.Form{corpora.KeyForm, corpora.ResultForm}, "use the muc or gtt metric"},
}

// CheckForms refuses a key or responses that a metric cannot read, and says what would work.
func CheckForms(metric string, key *corpora.Answers, responses ...*corpora.Answers) error {
	if key.Form == corpora.ResultForm {
		return fmt.Errorf("the key, %s, holds %s; are the key and the response the wrong way round?", key.Name, key.Form)
	}
	for _, side := range append([]*corpora.Answers{key}, responses...) {
		if !slices.Contains(readable[metric].forms, side.Form) {
			return fmt.Errorf("%s holds %s, which the %s metric does not read; %s", side.Name, side.Form, metric, readable[metric].advice)
		}
	}
	return nil
}
