// Package view shows the cascade's analysis of a document, to programs and to people.
//
// This package is not stable for other modules.
package view

import (
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/jsonout"
)

// JSON writes every layer of a document as one line. It keeps scratch memory,
// so each worker has its own. The zero value is ready to use.
type JSON struct {
	offsets jsonout.Offsets
}

// Append analyses all of d, which a has just read, and appends its line.
func (j *JSON) Append(dst []byte, story Story, a *cascade.Analyzer, d *doc.Document) []byte {
	for s := range d.Sentences {
		a.Parse(s)
	}
	j.offsets.Reset(d.Text)
	dst = jsonout.AppendString(append(dst, `{"id":`...), story.ID)
	if !d.Date.IsZero() {
		dst = jsonout.AppendString(append(dst, `,"date":`...), d.Date.String())
	}
	if story.Err != nil {
		dst = jsonout.AppendString(append(dst, `,"error":`...), story.Err.Error())
	}
	if story.WithText {
		dst = jsonout.AppendString(append(dst, `,"text":`...), d.Text)
	}
	dst = j.appendSentences(append(dst, `,"sentences":[`...), d)
	dst = j.appendTokens(append(dst, `],"tokens":[`...), d)
	dst = j.appendNames(append(dst, `],"names":[`...), d)
	dst = j.appendEntities(append(dst, `],"entities":[`...), a, d)
	dst = j.appendClauses(append(dst, `],"clauses":[`...), d)
	dst = appendCentering(append(dst, `],"centering":[`...), a, d)
	return append(dst, "]}\n"...)
}

// openSpan starts a list's next object with the offsets of some tokens.
func (j *JSON) openSpan(dst []byte, d *doc.Document, tokens doc.Range) []byte {
	start, end := d.Bytes(tokens)
	return j.offsets.AppendSpan(jsonout.OpenItem(dst), start, end)
}

func (j *JSON) appendSentences(dst []byte, d *doc.Document) []byte {
	for _, sentence := range d.Sentences {
		dst = append(j.openSpan(dst, d, sentence.Tokens), '}')
	}
	return dst
}

func (j *JSON) appendTokens(dst []byte, d *doc.Document) []byte {
	for i := range int32(len(d.Tokens)) {
		dst = j.openSpan(dst, d, doc.Range{First: i, End: i + 1})
		dst = append(append(dst, `,"tag":"`...), d.Tokens[i].Tag.String()...)
		dst = append(appendLemma(append(dst, `","lemma":`...), d, i), '}')
	}
	return dst
}

// appendLemma spares the lexicon for a token that is written as its lemma, as most are.
func appendLemma(dst []byte, d *doc.Document, i int32) []byte {
	if t := &d.Tokens[i]; t.Lemma() == t.Word && isFolded(d.TokenText(i)) {
		return jsonout.AppendString(dst, d.TokenText(i))
	}
	return jsonout.AppendString(dst, cascade.LemmaText(d, i))
}

func isFolded(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > '~' || 'A' <= r && r <= 'Z' })
}

func (j *JSON) appendNames(dst []byte, d *doc.Document) []byte {
	for s := range d.Sentences {
		for _, name := range d.NamesOf(s) {
			if name.Kind != doc.Multiword {
				dst = append(j.openSpan(dst, d, name.Tokens), `,"kind":"`...)
				dst = append(append(dst, name.Kind.String()...), `"}`...)
			}
		}
	}
	return dst
}

func (j *JSON) appendEntities(dst []byte, a *cascade.Analyzer, d *doc.Document) []byte {
	for _, entity := range a.Entities() {
		dst = append(jsonout.OpenItem(dst), `"mentions":[`...)
		for _, head := range entity {
			dst = append(j.openSpan(dst, d, d.Group(head)), '}')
		}
		dst = append(dst, "]}"...)
	}
	return dst
}

// appendClauses lists the verbs, and the nouns that name an action and have a subject or an object.
func (j *JSON) appendClauses(dst []byte, d *doc.Document) []byte {
	for s := range d.Sentences {
		clauses := d.ClausesOf(s)
		for i := range clauses {
			c := &clauses[i]
			if c.Form == doc.Nominal && !namesAnAction(d, c) {
				continue
			}
			dst = jsonout.AppendInt(append(jsonout.OpenItem(dst), `"predicate":`...), c.Predicate)
			dst = appendLemma(append(dst, `,"lemma":`...), d, c.Predicate)
			dst = append(append(dst, `,"status":"`...), c.Status.String()...)
			dst = append(j.appendArgs(append(dst, `","args":[`...), d, c), "]}"...)
		}
	}
	return dst
}

func namesAnAction(d *doc.Document, c *doc.Clause) bool {
	for _, arg := range d.ArgsOf(c) {
		if arg.Role == doc.Subject || arg.Role == doc.Object {
			return c.Verb != 0
		}
	}
	return false
}

func (j *JSON) appendArgs(dst []byte, d *doc.Document, c *doc.Clause) []byte {
	for _, arg := range d.ArgsOf(c) {
		if role := roleOf(d, arg); role != "" {
			dst = append(j.openSpan(dst, d, d.Group(arg.Head)), `,"role":`...)
			dst = append(jsonout.AppendString(dst, role), '}')
		}
	}
	return dst
}

// roleOf is subject, object or a preposition; it is empty for the roles that are not shown.
func roleOf(d *doc.Document, arg doc.Arg) string {
	switch {
	case arg.Role == doc.Subject, arg.Role == doc.Object:
		return arg.Role.String()
	case arg.Role == doc.Recipient:
		return "to" // "sold Acme the unit" is "sold the unit to Acme"
	case arg.Role != doc.Prepositional, arg.Marker == doc.None:
		return ""
	}
	return d.RoleOf(arg)
}

func appendCentering(dst []byte, a *cascade.Analyzer, d *doc.Document) []byte {
	for s := range d.Sentences {
		u := a.Utterance(s)
		dst = append(jsonout.OpenItem(dst), `"cf":[`...)
		for i, head := range u.Forward {
			if i > 0 {
				dst = append(dst, ',')
			}
			dst = jsonout.AppendInt(dst, head)
		}
		if dst = append(dst, ']'); u.Backward != doc.None {
			dst = jsonout.AppendInt(append(dst, `,"cb":`...), u.Backward)
		}
		dst = append(jsonout.AppendString(append(dst, `,"transition":`...), u.Transition.String()), '}')
	}
	return dst
}
