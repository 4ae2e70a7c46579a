package learn

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates/output"
)

// A route is the way from a predicate to one of its arguments, as a clause pattern would spell it.
type route struct {
	predicate string
	noun      bool
	role      string // subject, object, or a preposition
	at, head  int32  // the predicate and the argument
}

const subject, object = "subject", "object"

// routesOf lists the arguments of a clause that a pattern can capture.
func routesOf(s *story.Story, c doc.Clause) (routes []route) {
	predicate := predicateOf(s, c)
	if predicate == "" {
		return nil
	}
	for _, arg := range s.Args(c.Predicate) {
		r := route{predicate, c.Form == doc.Nominal, "", c.Predicate, arg.Head}
		switch {
		case !s.IsNoun(arg.Head) && s.Doc.NameAt(arg.Head) == nil:
		case arg.Role == doc.Subject, arg.Role == doc.Possessor && c.Verb != 0 && s.First(c.Predicate, doc.Object) != doc.None:
			r.role = subject
		case arg.Role == doc.Object && !r.noun, arg.Role == doc.Result && s.First(c.Predicate, doc.Object) == doc.None:
			r.role = object
		case arg.Role == doc.Recipient:
			r.role = "to"
		case arg.Role == doc.Possessor && s.Doc.Tokens[arg.Head].Tag != doc.PRPS:
			r.role = "of"
		case arg.Role == doc.Prepositional && arg.Marker != doc.None:
			r.role = spellWords(s.Doc, s.Doc.PhraseAt(arg.Marker).Tokens)
		}
		if r.role != "" {
			routes = append(routes, r)
		}
	}
	return routes
}

// predicateOf spells a clause's lemma with its particle, or gives "" for a name, a number or a pronoun.
func predicateOf(s *story.Story, c doc.Clause) string {
	t := &s.Doc.Tokens[c.Predicate]
	if s.Doc.NameAt(c.Predicate) != nil || !t.Shape.IsWord() || !t.Tag.IsNoun() && !t.Tag.IsVerb() {
		return ""
	}
	lemma := cascade.LemmaText(s.Doc, c.Predicate)
	for i := c.Predicate + 1; c.Particle != 0 && int(i) < len(s.Doc.Tokens); i++ {
		if s.Doc.Tokens[i].Word == c.Particle {
			return "(" + lemma + " " + doc.Fold(s.Doc.TokenText(i)) + ")"
		}
	}
	return plain(lemma)
}

// around gives the clause pattern in which the route leads to a phrase.
func (r route) around(phrase string) string {
	switch r.role {
	case subject:
		return phrase + " " + r.predicate
	case object:
		return r.predicate + " " + phrase
	}
	return r.predicate + " " + r.role + " " + phrase
}

// plain gives a word, or "" if it has a character that means something in notation.
func plain(word string) string {
	if strings.ContainsAny(word, "<>[](){}|?*+=~@:!\\\"") || output.OneLine(word) != word {
		return ""
	}
	return word
}

// spellWords gives some tokens as an item of notation, or "" if they cannot be one.
func spellWords(d *doc.Document, tokens doc.Range) string {
	var words []string
	for i := tokens.First; i < tokens.End; i++ {
		words = append(words, plain(doc.Fold(d.TokenText(i))))
	}
	switch {
	case len(words) == 0 || slices.Contains(words, ""):
		return ""
	case len(words) == 1:
		return words[0]
	}
	return "(" + strings.Join(words, " ") + ")"
}

var kindClasses = [doc.NumKinds]string{
	doc.Person: "name.person", doc.Organization: "name.organization", doc.Location: "name.location", doc.Nationality: "name.nationality",
	doc.OtherName: "name.any", doc.DateName: "date", doc.Time: "name.time", doc.Money: "money", doc.Percent: "name.percent", doc.Number: "number",
}

// classOfName is the built-in class of the name that a token is in, or "".
func classOfName(d *doc.Document, i int32) string {
	if name := d.NameAt(i); name != nil {
		return kindClasses[name.Kind]
	}
	return ""
}

// capture spells a phrase of a class, which may be none.
func capture(slot, class string) string { return "<" + strings.TrimSuffix(slot+":"+class, ":") + ">" }

// tokensUnder gives the tokens that lie within some bytes of the text.
func tokensUnder(d *doc.Document, start, end int) doc.Range {
	first, _ := slices.BinarySearchFunc(d.Tokens, start, func(t doc.Token, at int) int { return int(t.Start) - at })
	last, _ := slices.BinarySearchFunc(d.Tokens, end, func(t doc.Token, at int) int { return int(t.Start) - at })
	return doc.Range{First: int32(first), End: int32(last)}
}
