package names

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

// evidence is what a document's uses of a word say about it.
type evidence uint8

const (
	afterTitle evidence = 1 << iota // or after a first name
	beforeBody                      // Acme in "Acme Holdings"
	afterLocative
	capitalInside // it has a capital in mid-sentence
	opensCompany
	endsPerson

	// The tagger weighs the first four, and the last two overrule it.
	evidenceSets = opensCompany
)

// A survey is what the whole document says about its names. It reads only
// untagged tokens, so it is the same whichever sentence asks first.
type survey struct {
	words          doc.Table[evidence]
	runs           doc.Table[runEvidence] // by the words of a run of capitals, joined by Word.Then
	setting        setting
	order          order
	read, hasOrder bool
}

func (v *survey) reset() {
	v.words.Reset()
	v.runs.Reset()
	v.setting.reset()
	*v = survey{words: v.words, runs: v.runs, setting: v.setting}
}

// mayBeProper is a test that needs no tag. Among capitals it passes only words that are often names.
func mayBeProper(lex *lexicon.Lexicon, t *doc.Token) bool {
	return t.Shape.HasCapital() && (t.Shape != doc.Upper || lex.Of(t).Capital != lexicon.CapitalSeldom)
}

func (s *sentence) evidenceOf(w doc.Word) evidence {
	if !s.survey.read {
		s.readSurvey()
	}
	return s.survey.words.Of(w)
}

func (s *sentence) readSurvey() {
	s.survey.read = true
	for _, each := range s.document.Sentences {
		tokens := s.document.Tokens[each.Tokens.First:each.Tokens.End]
		s.surveyWords(tokens, each.Casing)
		if each.Casing == doc.Ordinary && !each.Dateline {
			s.surveyRuns(tokens)
		}
	}
}

func (s *sentence) surveyWords(tokens []doc.Token, casing doc.Casing) {
	for i := range tokens {
		if !mayBeProper(s.lexicon, &tokens[i]) {
			continue
		}
		found := s.evidenceBefore(tokens, i, casing)
		if after := s.evidenceAfter(tokens, i, casing); after != 0 {
			found = found&capitalInside | after
		}
		if found != 0 {
			*s.survey.words.Edit(tokens[i].Word) |= found
		}
	}
}

func (s *sentence) evidenceBefore(tokens []doc.Token, i int, casing doc.Casing) (found evidence) {
	if i == 0 {
		return 0
	}
	before := &tokens[i-1]
	switch c := s.vocabulary.find(before.Word).cue; {
	case c == honorific || mayBeProper(s.lexicon, before) && isFirstName(s.lexicon.Of(before)):
		found = afterTitle
		saintly := i > 1 && s.vocabulary.find(tokens[i-2].Word).cue == placePrefix
		if last := i+1 == len(tokens) || !tokens[i+1].Shape.HasCapital(); !saintly && (casing == doc.Ordinary && last || !IsDictionaryWord(s.lexicon.Of(&tokens[i]))) {
			found |= endsPerson
		}
	case c == office:
		found = afterTitle
	case c == locative:
		found = afterLocative
	}
	if casing == doc.Ordinary && before.Shape != doc.Mark {
		found |= capitalInside
	}
	return found
}

func (s *sentence) evidenceAfter(tokens []doc.Token, i int, casing doc.Casing) (found evidence) {
	for next := i + 1; next < min(len(tokens), i+5) && (tokens[next].Shape.HasCapital() || tokens[next].Word == ampersand); next++ {
		c := s.vocabulary.find(tokens[next].Word).cue
		ordinary := casing == doc.Ordinary
		company := c == legalForm || ordinary && (c == firmNoun || c == weakLegalForm && tokens[next].Shape != doc.Capitalized)
		if company && (i == 0 || !s.continuesName(&tokens[i-1], i-1)) && !isFirstName(s.lexicon.Of(&tokens[i])) {
			return beforeBody | opensCompany
		}
		if c.isBody() {
			found = beforeBody
		}
		if !mayBeProper(s.lexicon, &tokens[next]) && tokens[next].Word != ampersand {
			break
		}
	}
	return found
}

// continuesName reports whether the name that follows token i may have started with it, unlike after an opening "The".
func (s *sentence) continuesName(t *doc.Token, i int) bool {
	return t.Word == ampersand || mayBeProper(s.lexicon, t) && (i > 0 || s.lexicon.Of(t).LikelyTag() < doc.CC)
}

// IsDictionaryWord reports whether the dictionary has a word as something other than a name.
func IsDictionaryWord(e *lexicon.Entry) bool {
	return e.Readings != 0 && (e.Flags&lexicon.ProperEntry == 0 || e.Sense != doc.NoSense || e.Readings&^(lexicon.Singular|lexicon.Plural|lexicon.Attested) != 0)
}

func isFirstName(e *lexicon.Entry) bool {
	return e.Flags&(lexicon.MaleName|lexicon.FemaleName) != 0 && (e.Flags&lexicon.CommonName != 0 || !IsDictionaryWord(e))
}
