package names

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/places"
)

// The marks and small words that a name may have inside it.
var innerWords = doc.Words("- 's ' & of for and the on")

// findCandidates marks the tokens that the tagger must look at, and notes the gazetteer's names among them.
func (f *Features) findCandidates() {
	length, found := int32(len(f.tokens)), false
	for i := range length {
		if f.isSeed(i) {
			f.notes[i].candidate, found = true, true
		}
	}
	if !found {
		return
	}
	if f.casing != doc.Ordinary {
		f.spread(0, 1)
		f.spread(length-1, -1)
	}
	listed := int32(0)
	for i := range length {
		if !f.notes[i].candidate {
			continue
		}
		if i >= listed {
			listed = f.noteListing(i)
		}
		f.bridge(i + 1)
	}
}

// isSeed reports whether a token could be a name by itself.
func (f *Features) isSeed(i int32) bool {
	t := &f.tokens[i]
	switch value := f.notes[i].value; {
	case !t.Shape.IsWord():
		return t.Shape == doc.Alphanumeric && value == doc.NoKind && !t.Tag.IsAdjective()
	case value != doc.NoKind && (value != doc.DateName || f.terms[i].tests&weak == 0):
		return false
	case t.Tag.IsProper() || t.Tag == doc.FW:
		return true
	case t.Tag >= doc.CC || t.Tag == doc.MD:
		return false
	case t.Shape == doc.Lower:
		e := f.lexicon.Of(t)
		return t.Tag.IsNoun() && (e.Capital == lexicon.CapitalMostly || !IsDictionaryWord(e))
	case f.casing == doc.Ordinary && (i > 0 || t.Tag.IsNoun()):
		return true
	}
	e := f.lexicon.Of(t)
	common := e.Capital == lexicon.CapitalSeldom || e.Capital == lexicon.CapitalUnknown && e.Readings != 0 && e.Flags.Names() == 0
	return !common && !t.Tag.IsAdverb() || f.profiles[t.Entry] >= OftenInNames || f.terms[i].cue.isBody()
}

// spread extends candidates over the nouns and adjectives beside them, since no small letter says where a name stops.
func (f *Features) spread(from, step int32) {
	for i := from; uint(i) < uint(len(f.tokens)); i += step {
		if t := &f.tokens[i]; (t.Tag.IsNoun() || t.Tag == doc.JJ) && t.Shape != doc.Lower && f.IsCandidate(i-step) && f.notes[i].value == doc.NoKind {
			f.notes[i].candidate = true
		}
	}
}

// bridge takes in up to three small words or figures that lie between two candidates.
func (f *Features) bridge(first int32) {
	end := first
	for end < first+3 && !f.IsCandidate(end) && (f.termAt(end).cue == particle || innerWords.Has(f.token(end).Word)) {
		end++
	}
	if end > first && f.IsCandidate(end) {
		for i := first; i < end; i++ {
			f.notes[i].candidate = true
		}
	}
}

const demonymStanding = 4

// standing sums up a name of the gazetteer as a number below 5.
func standing(match places.Match) uint32 {
	if match.IsDemonym() {
		return demonymStanding
	}
	return uint32(match.Fame())
}

// noteListing marks the longest name of the gazetteer that starts at a token, and gives its end.
func (f *Features) noteListing(first int32) int32 {
	match := f.lookUp(doc.Range{First: first, End: int32(len(f.tokens))})
	span := doc.Range{First: first, End: first + int32(match.Len)}
	for i := span.First; i < span.End; i++ {
		f.notes[i].listing = uint8(1 + standing(match)*4 + uint32(positionIn(span, i)))
		f.notes[i].candidate = true
	}
	return span.End
}
