package scorer

import (
	"fmt"
	"slices"

	"github.com/sluice-ie/sluice/corpora/keys"
)

const mucMetric, gttMetric, slotsMetric = "muc", "gtt", "slots"

// Metrics are the ways to score, by name.
var Metrics = map[string]func(key, response *keys.Answers) (*Report, error){mucMetric: byMUC, gttMetric: byGTT, slotsMetric: bySlots}

// MetricFor is the metric that a key is meant for.
func MetricFor(key *keys.Answers) string {
	switch key.Form {
	case keys.MUCForm:
		return mucMetric
	case keys.GTTForm:
		return gttMetric
	}
	return slotsMetric
}

// readable gives the forms that each metric reads, and what to do with any other.
var readable = map[string]struct {
	forms  []keys.Form
	advice string
}{
	mucMetric:   {[]keys.Form{keys.MUCForm}, "it takes MUC templates on both sides, such as extract --format muc writes"},
	gttMetric:   {[]keys.Form{keys.GTTForm, keys.MUCForm}, "use the slots metric with a JSON key, or extract with --format muc"},
	slotsMetric: {[]keys.Form{keys.KeyForm, keys.ResultForm}, "use the muc or gtt metric"},
}

// CheckForms refuses a key or responses that a metric cannot read, and says what would work.
func CheckForms(metric string, key *keys.Answers, responses ...*keys.Answers) error {
	if key.Form == keys.ResultForm {
		return fmt.Errorf("the key, %s, holds %s; are the key and the response the wrong way round?", key.Name, key.Form)
	}
	for _, side := range append([]*keys.Answers{key}, responses...) {
		if !slices.Contains(readable[metric].forms, side.Form) {
			return fmt.Errorf("%s holds %s, which the %s metric does not read; %s", side.Name, side.Form, metric, readable[metric].advice)
		}
	}
	return nil
}
