package scorer

import (
	"fmt"
	"slices"

	"github.com/sluice-ie/sluice/corpora/keys"
)

// ScoreDocuments scores each document of the key against the response with its id, or against nothing.
func (r *Report) ScoreDocuments(key, response *keys.Answers, j *Judge) (*Report, error) {
	r.Slots = j.Slots
	score := func(id string, missing bool, wanted, given keys.Answer) {
		pairs := j.Pair(wanted, given)
		r.Documents = append(r.Documents, DocumentScore{id, missing, CountFills(pairs, len(r.Slots)), pairs})
	}
	extra := response.ByID()
	for _, wanted := range key.Documents {
		given, ok := extra[wanted.ID]
		delete(extra, wanted.ID)
		if err := checkSize(wanted, given); err != nil {
			return nil, err
		}
		score(wanted.ID, !ok || given.Failed, wanted, given)
	}
	if len(extra) == len(response.Documents) {
		return nil, fmt.Errorf("the key and the response share no document id: %s has ids such as %s, and %s such as %s",
			key.Name, firstID(key), response.Name, firstID(response))
	}
	if i := slices.IndexFunc(r.Documents, func(d DocumentScore) bool { return d.Missing }); i >= 0 {
		r.Note("the response lacks or failed on %d of the key's %d documents, first %q; their fills count as missed",
			r.Missing(), len(r.Documents), r.Documents[i].ID)
	}
	fate := "they are not scored"
	if r.ScoresUnkeyed {
		fate = "their templates count as spurious, as they do officially"
		for _, given := range response.Documents {
			if _, ok := extra[given.ID]; ok {
				score(given.ID, false, keys.Answer{}, given)
			}
		}
	}
	if len(extra) > 0 {
		r.Note("the key lacks %d of the response's %d documents; %s", len(extra), len(response.Documents), fate)
	}
	if response.KeyLike && !key.KeyLike {
		r.Note("%s looks like a key and %s does not; are they the wrong way round?", response.Name, key.Name)
	}
	return r, nil
}

// mostPairs bounds the key's events times the response's in one document, since each pair is weighed.
const mostPairs = 250_000

// checkSize refuses a document with too many events to pair.
func checkSize(key, response keys.Answer) error {
	wanted, given := len(key.Events)+len(key.Templates), len(response.Events)+len(response.Templates)
	if wanted*given > mostPairs {
		return fmt.Errorf("%q has %d events in the key and %d in the response, and the limit is %d pairs; "+
			"split it into stories", key.ID, wanted, given, mostPairs)
	}
	return nil
}

func firstID(a *keys.Answers) string {
	if len(a.Documents) == 0 {
		return "none"
	}
	return fmt.Sprintf("%q", a.Documents[0].ID)
}

// Note adds to what a reader must know.
func (r *Report) Note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}
