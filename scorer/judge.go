package scorer

import (
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/pipeline"
)

// A Judge scores one document at a time, by one metric. It may be shared.
type Judge struct {
	Slots     []string
	PackSlots []string // the same slots, as a pack names them

	// Pair gives the verdict on every fill of a document.
	Pair func(key, response keys.Answer) []Pair
	// Sheets lays out the events of a document.
	Sheets func(keys.Answer) []Sheet
	// Compare scores the only event of a response against one of the key's, whether or not Pair would pair them.
	Compare func(key keys.Answer, event int, response keys.Answer) Counts
}

// Score scores a document as its metric's report would. It is for a pipeline's worker, and may refuse the document.
func (j *Judge) Score(key, response keys.Answer) DocumentScore {
	if err := checkSize(key, response); err != nil {
		pipeline.Refuse(err)
	}
	pairs := j.Pair(key, response)
	return DocumentScore{key.ID, response.Failed, CountFills(pairs, len(j.Slots)), pairs}
}
