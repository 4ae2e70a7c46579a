package scorer

import (
	"cmp"
	"errors"
	"fmt"
	"iter"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
)

// Keyed picks out the documents that a key has.
type Keyed struct {
	Key *keys.Answers

	first, repeated string
	found           int
	unread          error
}

// Among yields the key's documents, and any that could not be read.
func (k *Keyed) Among(documents iter.Seq[news.Document]) iter.Seq[news.Document] {
	return func(yield func(news.Document) bool) {
		seen := map[string]bool{}
		for _, answer := range k.Key.Documents {
			seen[answer.ID] = false
		}
		for d := range documents {
			before, wanted := seen[d.ID]
			switch {
			case d.Err != nil:
				k.unread = cmp.Or(k.unread, d.Err)
			case !wanted:
				k.first = cmp.Or(k.first, d.ID)
				continue
			case before:
				k.repeated = cmp.Or(k.repeated, d.ID)
				continue
			default:
				seen[d.ID], k.found = true, k.found+1
			}
			if !yield(d) {
				return
			}
		}
	}
}

// Err says what was wrong with the documents, once Among has been through them.
func (k *Keyed) Err() error {
	switch {
	case k.Key.Form == keys.ResultForm:
		return resultsAsKey(k.Key)
	case k.repeated != "":
		return fmt.Errorf("the texts have the id %q twice", k.repeated)
	case k.textless():
		return fmt.Errorf("%w\nif the key holds only answers, name the files of the texts too", k.unread)
	case k.found == 0 && k.first == "" && k.unread != nil:
		return fmt.Errorf("no text could be read: %w", k.unread)
	case k.found == 0:
		return fmt.Errorf("none of the texts is in the key: the key has ids such as %s, and the texts such as %q", firstID(k.Key), k.first)
	}
	return nil
}

// textless says whether nothing was read, for want of a text in the records.
func (k *Keyed) textless() bool {
	return k.found == 0 && k.first == "" && errors.Is(k.unread, news.ErrNoText)
}

// ReadKeyed reads a key and its texts, which are in its own files unless they are named.
func ReadKeyed(reader news.Reader, keyPaths, paths []string) (key *keys.Answers, documents []news.Document, err error) {
	if key, err = keys.Read(keyPaths...); err != nil {
		return nil, nil, err
	}
	if len(paths) == 0 {
		paths = keyPaths
	}
	keyed := Keyed{Key: key}
	for d := range keyed.Among(reader.Documents(input.List(paths...))) {
		documents, err = append(documents, d), cmp.Or(err, d.Err)
	}
	if err == nil || keyed.textless() {
		err = keyed.Err()
	}
	return key, documents, err
}
