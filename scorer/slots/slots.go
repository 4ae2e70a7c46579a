// Package slots scores extraction results against a JSON key.
//
// This package is not stable for other modules.
package slots

import (
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
)

const name = "slots"

// Metric scores the slots that the key uses. It pairs events of the same template one to one, and their fills
// one to one, so that the most fills match.
var Metric = &scorer.Metric{
	Name:     name,
	Forms:    []keys.Form{keys.KeyForm, keys.ResultForm},
	Advice:   "use the muc or gtt metric",
	NewJudge: func(key *keys.Answers) *scorer.Judge { return exactly.judge(scopeOf(key)) },
	Report:   score,
}

func score(key, response *keys.Answers) (*scorer.Report, error) {
	in := scopeOf(key)
	report, err := exactly.score(key, response, in)
	if err != nil {
		return nil, err
	}
	if report.Overlap, err = (matching{scorer.EssentialWords, scorer.Overlap}).score(key, response, in); err != nil {
		return nil, err
	}
	if err := compareNames(report, key, response, in); err != nil {
		return nil, err
	}
	noteSpellings(report, key, response)
	return report, nil
}
