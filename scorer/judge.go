package scorer

import (
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/pipeline"
)

// A Judge scores one document at a time. It may be shared.
type Judge struct {
	Slots     []string
	PackSlots []string // the same slots, as a pack names them

	metric string
	pair   func(key, response keys.Answer) []Pair
}

// NewJudge makes the judge of one of the Metrics, for the documents of a key.
func NewJudge(metric string, key *keys.Answers) *Judge {
	switch metric {
	case mucMetric:
		return mucJudge()
	case gttMetric:
		return gttJudge(func(string) {})
	}
	_, slots := namesIn(key)
	return exactly.judge(slots)
}

// Score scores a document as its metric's report would. It is for a pipeline's worker, and may refuse the document.
func (j *Judge) Score(key, response keys.Answer) DocumentScore {
	if err := checkSize(key, response); err != nil {
		pipeline.Refuse(err)
	}
	pairs := j.pair(key, response)
	return DocumentScore{key.ID, response.Failed, countFills(pairs, len(j.Slots)), pairs}
}

// Compare scores the only event of a response against one of the key's, whether or not the metric would pair them.
func (j *Judge) Compare(key keys.Answer, event int, response keys.Answer) Counts {
	if j.metric == mucMetric {
		return compareMUC(&key.Templates[event], &response.Templates[0])
	}
	if j.metric == gttMetric {
		key = keys.Answer{Events: gttTemplates(key)}
	}
	key.Events = key.Events[event : event+1]
	return Sum(j.Score(key, response).Slots)
}
