package names

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/places"
)

var hyphen = doc.WordOf("-")

// A sentence is the one being read. Its tokens are counted from 0, and those
// beyond its ends are blank, so a rule may look either way without checking.
type sentence struct {
	lexicon    *lexicon.Lexicon
	vocabulary *termTable
	document   *doc.Document
	tokens     []doc.Token
	terms      []*term // of each token by itself
	casing     doc.Casing
	headline   bool
	dateline   bool
	blank      doc.Token
	survey     survey
	gazetteer  places.Searcher
}

func (s *sentence) turnTo(d *doc.Document, index int) {
	of := &d.Sentences[index]
	s.document, s.tokens, s.casing, s.headline = d, d.Tokens[of.Tokens.First:of.Tokens.End], of.Casing, of.Headline
	s.terms, s.dateline = s.terms[:0], of.Dateline
	for i := range s.tokens {
		s.terms = append(s.terms, s.vocabulary.find(s.tokens[i].Word))
	}
}

func (s *sentence) token(i int32) *doc.Token {
	if uint(i) >= uint(len(s.tokens)) {
		return &s.blank
	}
	return &s.tokens[i]
}

func (s *sentence) termAt(i int32) *term {
	if uint(i) >= uint(len(s.terms)) {
		return &s.vocabulary.terms[0]
	}
	return s.terms[i]
}

func (s *sentence) text(i int32) string {
	t := s.token(i)
	return s.document.Text[t.Start:t.End]
}

func (s *sentence) entry(i int32) *lexicon.Entry { return s.lexicon.Of(s.token(i)) }
