package names

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/words"
)

// The layouts of the features of a token, and of a whole name.
var (
	TokenLayout classifier.Layout
	SpanLayout  classifier.Layout
)

// A word's profile, which is below NumProfiles, says what kind of name its
// vector suggests. OftenInNames is added for a word that the tagger must look
// at however ordinary it seems.
const (
	NumProfiles  = 128
	OftenInNames = NumProfiles
)

const (
	numUses     = int(doc.NumTags) + int(numCues)
	numListings = 1 + 4*5 // none, or a position in a place's name by its fame or its being a demonym
)

// wordTemplates describe one word at or near a decision.
type wordTemplates struct{ word, cluster, look, use, flags, profile, listing classifier.Template }

func newWordTemplates(l *classifier.Layout, vocabulary int) wordTemplates {
	return wordTemplates{
		l.Add(vocabulary), l.Add(lexicon.Clusters), l.Add(words.NumLooks * int(lexicon.NumCapitals)), l.Add(numUses),
		l.Add(lexicon.NameFlagSets * 4), l.Add(NumProfiles), l.Add(numListings),
	}
}

// farTemplates describe a word that is one further off.
type farTemplates struct{ word, look, use classifier.Template }

func newFarTemplates(l *classifier.Layout) farTemplates {
	return farTemplates{l.Add(400), l.Add(NumProfiles * 3), l.Add(numUses)}
}

var (
	tokenFarLeft, tokenFarRight = newFarTemplates(&TokenLayout), newFarTemplates(&TokenLayout)
	tokenLeft, tokenRight       = newWordTemplates(&TokenLayout, 2000), newWordTemplates(&TokenLayout, 2000)
	tokenItself                 = newWordTemplates(&TokenLayout, 1)
	tokenWord, tokenEnding      = TokenLayout.Add(20000), TokenLayout.Add(1500)
	tokenValue, tokenEvidence   = TokenLayout.Add(int(doc.NumKinds) * int(doc.NumSenses)), TokenLayout.Add(int(evidenceSets) * 2)
	cueAhead, cueBehind         = TokenLayout.Add(int(numCues) * cueReach), TokenLayout.Add(int(numCues) * cueReach)

	spanFarLeft, spanFarRight = newFarTemplates(&SpanLayout), newFarTemplates(&SpanLayout)
	spanLeft, spanRight       = newWordTemplates(&SpanLayout, 1000), newWordTemplates(&SpanLayout, 1000)
	spanFirst, spanLast       = newWordTemplates(&SpanLayout, 1), newWordTemplates(&SpanLayout, 1)
	spanWord, spanEnding      = SpanLayout.Add(12000), SpanLayout.Add(1000)
	spanCue, spanListing      = SpanLayout.Add(int(numCues)), SpanLayout.Add(6 * 5)
	spanEvidence, spanSense   = SpanLayout.Add(int(evidenceSets) * 3), SpanLayout.Add(int(doc.NumSenses))
)

// A note is what the tagger works out once about a token.
type note struct {
	value     doc.Kind // of the date or amount that it is part of
	listing   uint8    // its part in a name of the gazetteer
	candidate bool
}

// Features describes the tagger's decisions, to it and to its trainer.
type Features struct {
	sentence
	profiles []uint8 // by row of the lexicon
	reader   valueReader
	values   []doc.Name
	notes    []note
	features []uint32
}

// NewFeatures makes a describer, given the profile of each word of the lexicon.
func NewFeatures(lex *lexicon.Lexicon, profiles []uint8) *Features {
	f := &Features{sentence: sentence{lexicon: lex, vocabulary: vocabulary()}, profiles: profiles}
	f.Reset()
	return f
}

// Reset forgets the last document.
func (f *Features) Reset() { f.survey.reset() }

// Begin turns to sentence s, which is tagged. Tokens are then counted from its start.
func (f *Features) Begin(d *doc.Document, s int) {
	f.turnTo(d, s)
	f.values = f.reader.read(&f.sentence)
	f.notes = append(f.notes[:0], make([]note, len(f.tokens))...)
	for k := range f.values {
		for i := f.values[k].Tokens.First; i < f.values[k].Tokens.End; i++ {
			f.notes[i].value = f.values[k].Kind
		}
	}
	f.findCandidates()
}

// IsCandidate reports whether token i could be part of a proper name.
func (f *Features) IsCandidate(i int32) bool {
	return uint(i) < uint(len(f.notes)) && f.notes[i].candidate
}

// OfToken gives the features of token i. They are good until the next call.
func (f *Features) OfToken(i int32) []uint32 {
	t := f.token(i)
	out := f.appendWord(f.features[:0], &tokenItself, i)
	out = f.appendWord(f.appendWord(out, &tokenLeft, i-1), &tokenRight, i+1)
	out = f.appendFar(f.appendFar(out, &tokenFarLeft, i-2), &tokenFarRight, i+2)
	out = append(out,
		hashedWord(tokenWord, t), tokenEnding.Hashed(words.Ending(f.text(i), 3)),
		tokenValue.Row(uint32(f.notes[i].value)*uint32(doc.NumSenses)+uint32(f.entry(i).Sense)),
		tokenEvidence.Row(uint32(f.evidenceOf(t.Word)%evidenceSets)*2+classifier.Bit(f.casing == doc.Ordinary)),
		cueAhead.Row(f.nearestCue(i, 1)), cueBehind.Row(f.nearestCue(i, -1)))
	f.features = out
	return out
}

// OfSpan gives the features of a whole name. They are good until the next call.
func (f *Features) OfSpan(span doc.Range) []uint32 {
	first, last, size := span.First, span.End-1, uint32(min(span.Len(), 5)-1)
	out := f.appendWord(f.appendWord(f.features[:0], &spanFirst, first), &spanLast, last)
	out = f.appendWord(f.appendWord(out, &spanLeft, first-1), &spanRight, last+1)
	out = f.appendFar(f.appendFar(out, &spanFarLeft, first-2), &spanFarRight, last+2)
	for i := first; i <= min(last, first+5); i++ {
		if out = append(out, hashedWord(spanWord, f.token(i))); first < i && i < last {
			out = append(out, spanCue.Row(uint32(f.terms[i].cue)))
		}
	}
	var listed uint32
	if match := f.lookUp(span); match.Len == int(span.Len()) {
		listed = 1 + standing(match)
	}
	out = append(out,
		spanEnding.Hashed(words.Ending(f.text(last), 3)), spanListing.Row(listed*5+size), spanSense.Row(uint32(f.entry(last).Sense)),
		spanEvidence.Row(uint32(f.evidenceOf(f.token(last).Word)%evidenceSets)*3+min(size, 2)))
	f.features = out
	return out
}

// hashedWord gives all unknown words one row, since they would only borrow another word's.
func hashedWord(template classifier.Template, t *doc.Token) uint32 {
	return template.Hashed(uint64(t.Entry))
}

func (f *Features) appendWord(out []uint32, w *wordTemplates, i int32) []uint32 {
	if uint(i) >= uint(len(f.tokens)) {
		return append(out, w.look.Row(0))
	}
	t := &f.tokens[i]
	e := f.lexicon.Of(t)
	out = append(out, w.look.Row(words.Look(f.tokens, int(i), f.casing)*uint32(lexicon.NumCapitals)+uint32(e.Capital)),
		w.use.Row(f.use(i)), w.word.Row(t.Entry))
	if t.Shape == doc.Mark || e.OnlyTag >= doc.CC {
		return out
	}
	flags := e.Flags.Names()*4 + classifier.Bit(e.Readings != 0)*2 + classifier.Bit(e.Readings&lexicon.Attested != 0)
	return append(out, w.cluster.Row(uint32(e.Cluster)), w.flags.Row(flags), w.profile.Row(uint32(f.profiles[t.Entry]%NumProfiles)), w.listing.Row(uint32(f.notes[i].listing)))
}

func (f *Features) appendFar(out []uint32, w *farTemplates, i int32) []uint32 {
	if uint(i) >= uint(len(f.tokens)) {
		return append(out, w.use.Row(0))
	}
	t, capital := &f.tokens[i], uint32(2)
	if f.casing == doc.Ordinary {
		capital = classifier.Bit(t.Shape.HasCapital())
	}
	return append(out, w.word.Row(t.Entry), w.look.Row(uint32(f.profiles[t.Entry]%NumProfiles)*3+capital), w.use.Row(f.use(i)))
}

// use is a token's cue, or else its tag.
func (f *Features) use(i int32) uint32 {
	if c := f.terms[i].cue; c != noCue {
		return uint32(doc.NumTags) + uint32(c)
	}
	return uint32(f.tokens[i].Tag)
}

const cueReach = 6

// nearestCue is the first cue in one direction along a run of candidates, with its distance.
func (f *Features) nearestCue(i, step int32) uint32 {
	for distance := range uint32(cueReach) {
		if i += step; f.termAt(i).cue != noCue && f.termAt(i).cue != particle {
			return uint32(f.termAt(i).cue)*cueReach + distance
		}
		if !f.IsCandidate(i) {
			return distance
		}
	}
	return 0
}
