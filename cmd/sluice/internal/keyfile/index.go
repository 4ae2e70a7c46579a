package keyfile

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strings"

	"encoding/json/jsontext"
	"encoding/json/v2"

	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/story"
)

type digest [sha256.Size]byte

func digestOf(text string) digest { return sha256.Sum256([]byte(story.Collapse(text))) }

// An identity says which story a record is about.
type identity struct {
	id    string
	texts []digest // as written and as the reader gives it, which may add a title or drop markup; none if it has none
}

func identify(record string, reader news.Reader) (identity, error) {
	answer, err := answerOf(record)
	if err != nil {
		return identity{}, err
	}
	var written struct {
		ID   jsontext.Value `json:"id"`
		Text jsontext.Value `json:"text"`
	}
	if err := json.Unmarshal([]byte(record), &written, halfCharacters); err != nil {
		return identity{}, err
	}
	var who identity
	if written.ID != nil {
		who.id = answer.ID
	}
	var text string
	if json.Unmarshal(written.Text, &text, halfCharacters) == nil && text != "" {
		who.texts = append(who.texts, digestOf(text))
	}
	for d := range reader.Stream("", strings.NewReader("["+record+"]")) {
		if d.Text != "" && d.Text != text {
			who.texts = append(who.texts, digestOf(d.Text))
		}
	}
	return who, nil
}

// A label is an id with a text. Ids that are paths are equal however the path is spelled.
type label struct {
	id   string
	text digest // zero for a record with no text
}

func (f *File) labelOf(id string, text digest) label {
	if !filepath.IsAbs(id) {
		id = filepath.Join(f.workingFolder, id)
	}
	return label{filepath.Clean(id), text}
}

// An index finds a story's record. An id alone is not enough, since another story may have the same one,
// and the same story has another when its file is moved.
type index struct {
	ids     map[string]bool
	byLabel map[label]int
	byText  map[digest]int // of the records that no story has by id
}

func newIndex() *index {
	return &index{map[string]bool{}, map[label]int{}, map[digest]int{}}
}

func (f *File) note(who identity, place int) {
	x := f.index
	x.ids[who.id] = true
	if who.texts == nil {
		x.byLabel[f.labelOf(who.id, digest{})] = place
	}
	for _, text := range who.texts {
		own := f.labelOf(who.id, text)
		x.byLabel[own] = place
		if !f.isStory[own] {
			x.byText[text] = place
		}
	}
}

func (x *index) find(wanted label) (place int, found bool) {
	for _, l := range []label{wanted, {id: wanted.id}} {
		if place, found := x.byLabel[l]; found {
			return place, true
		}
	}
	place, found = x.byText[wanted.text]
	return place, found
}

func (f *File) find(who identity) (place int, found bool) {
	var text digest
	if who.texts != nil {
		text = who.texts[0]
	}
	return f.index.find(f.labelOf(who.id, text))
}

// withFreeID gives a new record an id that the key does not have yet.
func (x *index) withFreeID(record, id string) (string, error) {
	free := id
	for n := 2; x.ids[free]; n++ {
		free = fmt.Sprintf("%s-%d", id, n)
	}
	return changed(record, func(members *container) error {
		for i, member := range members.items {
			if member.name == "id" && free != id {
				members.items[i].value = spell(free)
			}
		}
		return nil
	})
}
