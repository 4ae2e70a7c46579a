package chart

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

// Words are a document's sentence as the parser takes it.
type Words struct {
	Sentence
	Tokens []int32 // the token of each word
}

var marksOfTag = [doc.NumTags]uint8{doc.Comma: 1, doc.Colon: 2, doc.OpenBracket: 2, doc.CloseBracket: 2, doc.Period: 2, doc.Hyphen: 4}

// Read takes the words of sentence s and the punctuation between them. It leaves the entries to the caller.
func (w *Words) Read(d *doc.Document, s int, isWord func(*doc.Token) bool) {
	w.Tokens, w.Sentence = w.Tokens[:0], Sentence{Entries: w.Entries[:0], Marks: append(w.Marks[:0], 0)}
	for i := d.Sentences[s].Tokens.First; i < d.Sentences[s].Tokens.End; i++ {
		if t := &d.Tokens[i]; isWord(t) {
			w.Tokens, w.Marks = append(w.Tokens, i), append(w.Marks, 0)
		} else {
			w.Marks[len(w.Tokens)] |= marksOfTag[t.Tag]
		}
	}
}

// Record writes a derivation of the words, if there is one, into sentence s. A mark goes with the word before it.
func (w *Words) Record(d *doc.Document, s int, steps []doc.Step) {
	if steps == nil {
		return
	}
	position := -1
	for i := d.Sentences[s].Tokens.First; i < d.Sentences[s].Tokens.End; i++ {
		if position+1 == len(w.Tokens) || w.Tokens[position+1] != i {
			d.Links[i].Step = doc.Step{Parent: w.Tokens[max(position, 0)], Tree: ltag.MarkTree, Operation: doc.Sister}
			continue
		}
		position++
		if d.Links[i].Step = steps[position]; steps[position].Parent != doc.None {
			d.Links[i].Parent = w.Tokens[steps[position].Parent]
		}
	}
}
