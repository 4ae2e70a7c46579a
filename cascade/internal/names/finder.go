// Package names is the second stage. Finite-state rules find multiwords, and
// dates and amounts with their values; a trained tagger finds people,
// organisations and places; and the gazetteer says which place is meant.
package names

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

// A Finder holds scratch space, so each worker has its own.
type Finder struct {
	*Features
	tokenScorer, spanScorer *classifier.Scorer
	cells                   []cell
	proper                  []doc.Name // with tokens counted from the start of the sentence
}

// NewFinder makes a finder from a model that was trained with the lexicon.
func NewFinder(lex *lexicon.Lexicon, model Model) *Finder {
	return &Finder{
		Features:    NewFeatures(lex, model.Profiles),
		tokenScorer: classifier.NewScorer(model.Tokens, &TokenLayout), spanScorer: classifier.NewScorer(model.Spans, &SpanLayout),
	}
}

// Find lays names over sentence s, which is tagged and has blank links.
// ReadDateline must have been called for the document.
func (f *Finder) Find(d *doc.Document, s int) {
	f.Begin(d, s)
	f.findProper()
	f.finish(d, s)
}

// FindGiven is Find with the tagger's names given, in order and with tokens counted from the start of the sentence.
func (f *Finder) FindGiven(d *doc.Document, s int, proper []doc.Name) {
	f.Begin(d, s)
	f.proper = append(f.proper[:0], proper...)
	f.finish(d, s)
}

// finish applies the rules to the tagger's names, and lays those and the values over the sentence.
func (f *Finder) finish(d *doc.Document, s int) {
	f.applyRules()
	sentence := &d.Sentences[s]
	sentence.Names.First = int32(len(d.Names))
	proper, values := f.proper, f.values
	for len(proper)+len(values) > 0 {
		switch {
		case len(values) == 0 || len(proper) > 0 && proper[0].Tokens.End <= values[0].Tokens.First:
			lay(d, sentence, proper[0])
			proper = proper[1:]
		case len(proper) == 0 || values[0].Tokens.End <= proper[0].Tokens.First:
			lay(d, sentence, values[0])
			values = values[1:]
		// Where the two overlap, "June" is a month and "June Carter" a person.
		case values[0].Tokens.Len() < proper[0].Tokens.Len():
			values = values[1:]
		default:
			proper = proper[1:]
		}
	}
	sentence.Names.End = int32(len(d.Names))
}

func lay(d *doc.Document, sentence *doc.Sentence, name doc.Name) {
	name.Tokens.First += sentence.Tokens.First
	name.Tokens.End += sentence.Tokens.First
	for i := name.Tokens.First; i < name.Tokens.End; i++ {
		d.Links[i].Name = int32(len(d.Names))
	}
	d.Names = append(d.Names, name)
}

func (f *Finder) findProper() {
	f.proper = f.proper[:0]
	decision := 0
	for i := range int32(len(f.tokens)) {
		if f.IsCandidate(i) {
			f.tokenScorer.Queue(decision, f.OfToken(i))
			decision++
		}
	}
	decision = 0
	for i := int32(0); int(i) < len(f.tokens); i++ {
		run := doc.Range{First: i}
		for f.IsCandidate(i) {
			i++
		}
		if run.End = i; run.Len() > 0 {
			f.tagRun(run, decision)
			decision += int(run.Len())
		}
	}
	slices.SortFunc(f.proper, byPosition)
}

func (f *Finder) applyRules() {
	f.agree()
	f.mend()
	f.addListedCompanies()
	f.mendPlaces()
	f.addNationalities()
	f.addUnclassified()
	f.addVersions()
	f.locateAll()
}

func byPosition(a, b doc.Name) int { return int(a.Tokens.First - b.Tokens.First) }
