package train

import (
	"cmp"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// A discourse is a GUM document as running text, with its labels by the byte offset at which a word ends.
type discourse struct {
	text      string
	spoken    bool
	entities  map[int32]entityLabel // of the words that head a mention
	sentences []labelledSentence
}

// An entityLabel names the entities that a word heads. They differ for A in "A and B".
type entityLabel struct{ narrow, wide string }

type labelledSentence struct {
	start, end int32
	transition string
	center     string // the entity that is Cb, or ""
}

var spokenGenres = lazyRegexp(`^GUM_(conversation|vlog|court)_`)

func (j *job) discourses(split string) ([]*discourse, error) {
	t, err := j.treebanks(split)
	if err != nil {
		return nil, err
	}
	return discoursesOf(t.gum), nil
}

func discoursesOf(sentences []*treebanks.Sentence) []*discourse {
	var all []*discourse
	for len(sentences) > 0 {
		d := &discourse{entities: map[int32]entityLabel{}, spoken: spokenGenres().MatchString(sentences[0].Doc)}
		for name := sentences[0].Doc; len(sentences) > 0 && sentences[0].Doc == name; sentences = sentences[1:] {
			d.add(sentences[0])
		}
		all = append(all, d)
	}
	return all
}

func (d *discourse) add(s *treebanks.Sentence) {
	if _, opensParagraph := s.Comments["newpar"]; opensParagraph {
		d.text += "\n\n"
	}
	text, spans := spell(wordsOfCoNLLU(s), len(d.text))
	labelled := labelledSentence{start: spans[0].start, end: spans[len(spans)-1].end, transition: s.Comments["transition"]}
	for _, m := range mentionsOf(s.Words) {
		if d.label(m, s.Words, spans); m.center {
			labelled.center = m.entity
		}
	}
	d.text, d.sentences = d.text+text+" ", append(d.sentences, labelled)
}

// label marks the head of a mention, and the rest of its name, since ours is the last word.
func (d *discourse) label(m mention, words []treebanks.Word, spans []wordSpan) {
	for i := m.head; i < m.words.End; i++ {
		if w := words[i]; i == m.head || w.Head == int(m.head)+1 && w.Relation == "flat" {
			end := spans[i].end
			d.entities[end] = entityLabel{cmp.Or(d.entities[end].narrow, m.entity), m.entity}
		}
	}
}

// labelOf finds the label of our mention. A name is tried word by word, since its head may be any of them.
func (d *discourse) labelOf(analysed *doc.Document, head int32) entityLabel {
	if name := analysed.NameAt(head); name != nil {
		for i := name.Tokens.First; i < head; i++ {
			if label := d.entities[analysed.Tokens[i].End]; label.narrow != "" && analysed.Tokens[i+1].Tag == doc.IN {
				return label
			}
		}
	}
	return d.entities[analysed.Tokens[head].End]
}
