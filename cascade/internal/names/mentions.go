package names

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/words"
	"github.com/sluice-ie/sluice/cascade/places"
)

// runEvidence is what a document says about a run of words with capitals.
type runEvidence uint8

const (
	opensRun    runEvidence = 1 << iota // a longer run starts with these words
	standsAlone                         // in mid-sentence, with no capital on either side
	calledCompany
	calledPerson
)

const longestRun = 6 // tokens

var (
	// These say that the name beside them is a company's: "the startup Tamar", "Tamar, a freight company".
	companyNouns = doc.Words(`company firm startup maker manufacturer retailer supplier insurer lender airline conglomerate
		subsidiary carmaker automaker drugmaker chipmaker brokerage consultancy`)
	articles      = doc.Words("a an the")
	commaWord     = doc.WordOf(",")
	whoWord       = doc.WordOf("who")
	possessiveEnd = doc.Words("'s '")
)

// surveyRuns notes the runs of capitals in a sentence whose capitals can be trusted, and what is said beside them.
func (s *sentence) surveyRuns(tokens []doc.Token) {
	for i := 0; i < len(tokens); i++ {
		first := i
		for i < len(tokens) && s.continuesRun(tokens, i) {
			i++
		}
		if i > first && i-first <= longestRun {
			s.noteRun(tokens[first:i], s.evidenceAround(tokens[:first], tokens[first:i], tokens[i:]))
		}
	}
}

// continuesRun holds for a word with a capital, unless it is a title, a legal form or the like of "The".
func (s *sentence) continuesRun(tokens []doc.Token, i int) bool {
	t := &tokens[i]
	if !t.Shape.HasCapital() {
		return false
	}
	c := s.vocabulary.find(t.Word).cue
	if c.isTitle() || c == legalForm || c == weakLegalForm && t.Shape != doc.Capitalized && i > 0 {
		return false
	}
	return s.lexicon.Of(t).LikelyTag() < doc.CC
}

func (s *sentence) noteRun(run []doc.Token, found runEvidence) {
	if found == 0 || found == standsAlone && len(run) == 1 {
		return
	}
	var key doc.Word
	for i := range run {
		if i > 0 {
			*s.survey.runs.Edit(key) |= opensRun
		}
		key = key.Then(run[i].Word)
	}
	*s.survey.runs.Edit(key) |= found
}

func (s *sentence) evidenceAround(before, run, after []doc.Token) (found runEvidence) {
	left, right := &s.blank, &s.blank
	if len(before) > 0 {
		left = &before[len(before)-1]
	}
	if len(after) > 0 {
		right = &after[0]
	}
	if joinsParts(left) || joinsParts(right) {
		return 0 // it is only part of a name
	}
	switch {
	case s.vocabulary.find(left.Word).cue == honorific:
		return calledPerson
	case s.mayBeLegalForm(right), words.TickerAfter(s.document.Text, &run[len(run)-1]):
		return calledCompany
	case left.Shape == doc.Lower && !right.Shape.HasCapital():
		found = standsAlone
	}
	if found == standsAlone && companyNouns.Has(left.Word) && !possessiveEnd.Has(right.Word) {
		return found | calledCompany
	}
	return found | s.evidenceOfApposition(left, run, after)
}

func (s *sentence) mayBeLegalForm(t *doc.Token) bool {
	cue := s.vocabulary.find(t.Word).cue
	return t.Shape.HasCapital() && (cue == legalForm || cue == weakLegalForm)
}

func joinsParts(t *doc.Token) bool { return t.Word == hyphen || t.Word == ampersand }

// evidenceOfApposition reads what follows a name and a comma.
func (s *sentence) evidenceOfApposition(left *doc.Token, run, after []doc.Token) runEvidence {
	// After a preposition, what follows a name may describe an earlier one: "Tamar of Haifa, a shipping firm".
	cue := s.vocabulary.find(left.Word).cue
	hangs := cue == joiner || cue == locative || cue == particle || left.Word == commaWord
	switch {
	case hangs || len(after) < 3 || after[0].Word != commaWord:
	case s.describesCompany(after[1:]):
		return calledCompany
	case isAge(after[1:]) || after[1].Word == whoWord && isFirstName(s.lexicon.Of(&run[0])):
		return calledPerson
	}
	return 0
}

// isAge reports whether some tokens start like "34,".
func isAge(tokens []doc.Token) bool {
	return tokens[0].Shape == doc.Digits && tokens[0].End-tokens[0].Start == 2 && tokens[1].Word == commaWord
}

// describesCompany reports whether some tokens start like "a Dutch freight company", but not "a company director".
func (s *sentence) describesCompany(tokens []doc.Token) bool {
	if !articles.Has(tokens[0].Word) {
		return false
	}
	end := 1
	for end < min(len(tokens), 8) && s.mayBeInNounGroup(&tokens[end]) {
		end++
	}
	if end < len(tokens) && possessiveEnd.Has(tokens[end].Word) {
		return false
	}
	head := &tokens[end-1]
	return companyNouns.Has(head.Word) && (s.lexicon.Of(head).Sense != doc.PersonSense || end > 2)
}

func (s *sentence) mayBeInNounGroup(t *doc.Token) bool {
	e := s.lexicon.Of(t)
	tag := e.LikelyTag()
	return t.Word == hyphen || t.Shape.IsWord() && (t.Entry == 0 || tag.IsNoun() || tag.IsAdjective() ||
		e.Readings&lexicon.Singular != 0 && tag < doc.CC)
}

// agreeWithMentions gives a run of words the kind and the extent that it has elsewhere in the story.
func (f *Finder) agreeWithMentions() {
	if !f.survey.read {
		f.readSurvey()
	}
	for i := int32(0); int(i) < len(f.tokens); i++ {
		span, found := f.knownRunAt(i)
		if found == 0 {
			continue
		}
		if inside, whole := f.namesWithin(span); whole {
			f.agreeWithRun(span, found, inside)
		}
		i = span.End - 1
	}
}

// knownRunAt is the longest run from token first on of which the survey has evidence.
func (f *Finder) knownRunAt(first int32) (span doc.Range, found runEvidence) {
	var key doc.Word
	for i := first; f.token(i).Shape.HasCapital() && f.notes[i].value == doc.NoKind; i++ {
		key = key.Then(f.tokens[i].Word)
		e := f.survey.runs.Of(key)
		if e&^opensRun != 0 {
			span, found = doc.Range{First: first, End: i + 1}, e&^opensRun
		}
		if e&opensRun == 0 {
			break
		}
	}
	return span, found
}

// namesWithin gives the names that overlap a span, and reports whether all lie wholly inside it.
func (f *Finder) namesWithin(span doc.Range) (inside []doc.Name, whole bool) {
	first, _ := slices.BinarySearchFunc(f.proper, span.First, func(n doc.Name, i int32) int {
		return int(n.Tokens.End - 1 - i)
	})
	end, _ := slices.BinarySearchFunc(f.proper, doc.Name{Tokens: doc.Range{First: span.End}}, byPosition)
	inside = f.proper[first:end]
	return inside, first == end || inside[0].Tokens.First >= span.First && f.proper[end-1].Tokens.End <= span.End
}

func (f *Finder) agreeWithRun(span doc.Range, found runEvidence, inside []doc.Name) {
	kind := f.kindCalled(span, found)
	switch {
	case len(inside) == 1 && inside[0].Tokens == span:
		if kind != doc.NoKind {
			settle(&inside[0], kind)
		}
	case span.Len() == 1: // it may be a common word here
	case kind != doc.NoKind && !f.opensWithPeople(span):
		f.addName(span, kind)
	case found&standsAlone != 0 && len(inside) == 1 && f.hidesName(span, inside[0]):
		inside[0].Tokens = span
	}
}

// kindCalled is the kind that the story gives a run, if it gives just one. "Peru" is no company for all "Peru Inc".
func (f *Finder) kindCalled(span doc.Range, found runEvidence) doc.Kind {
	var kind doc.Kind
	switch found &^ standsAlone {
	case calledCompany:
		kind = doc.Organization
	case calledPerson:
		kind = doc.Person
	default:
		return doc.NoKind
	}
	if match := f.gazetteer.Lookup(f.tokens[span.First:span.End]); match.Len == int(span.Len()) &&
		match.Fame() > places.Obscure {
		return doc.NoKind
	}
	return kind
}

// opensWithPeople holds for "Peruvian Ana Paz".
func (f *Finder) opensWithPeople(span doc.Range) bool {
	return f.gazetteer.Lookup(f.tokens[span.First:span.End]).IsDemonym()
}

// hidesName reports whether the tagger may have cut a name short only because the capitals here told it nothing.
func (f *Finder) hidesName(span doc.Range, part doc.Name) bool {
	if part.Kind != doc.Organization && part.Kind != doc.OtherName || f.opensWithPeople(span) {
		return false
	}
	const commonWords = 5000 // rows of the lexicon: "Former", "Top"
	if row := f.tokens[span.First].Entry; span.First < part.Tokens.First && row != 0 && row < commonWords {
		return false
	}
	return f.casing != doc.Ordinary || span.First == 0 && part.Tokens.End == span.End
}
