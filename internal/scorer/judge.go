package scorer

import (
	"github.com/sluice-ie/sluice/internal/corpora"
)

// A Judge scores one document at a time. It may be shared.
type Judge struct {
	Slots     []string
	PackSlots []string // the same slots, as a pack names them

	metric string
	pair   func(key, response corpora.Answer) []Pair
}

// NewJudge makes the judge of one of the Metrics, for the documents of a key.
func NewJudge(metric string, key *corpora.Answers) *Judge {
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
func (j *Judge) Score(key, response corpora.Answer) DocumentScore {
	if err := checkSize(key, response); err != nil {
		corpora.Refuse(err)
	}
	pairs := j.pair(key, response)
	return DocumentScore{key.ID, response.Failed, countFills(pairs, len(j.Slots)), pairs}
}

// Compare scores the only event of a response against one of the key's, whether or not the metric would pair them.
func (j *Judge) Compare(key corpora.Answer, event int, response corpora.Answer) Counts {
	if j.metric == mucMetric {
		return compareMUC(&key.Templates[event], &response.Templates[0])
	}
	if j.metric == gttMetric {
		key = corpora.Answer{Events: gttTemplates(key)}
	}
	key.Events = key.Events[event : event+1]
	return Sum(j.Score(key, response).Slots)
}
