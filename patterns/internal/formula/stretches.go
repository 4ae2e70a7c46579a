package formula

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
	"github.com/sluice-ie/sluice/templates"
)

// maxStretch bounds, in sentences, a paragraph that has no breaks, and any search for phrases, so that searches take linear time.
const maxStretch = 20

// stretches give the runs of text that can be searched, in text order. They are good until the next call.
var stretches = map[string]func(e *Env, d *doc.Document) []doc.Range{
	"document": func(e *Env, d *doc.Document) []doc.Range { return e.only(doc.Range{End: int32(len(d.Tokens))}) },
	"sentence": func(e *Env, d *doc.Document) []doc.Range {
		return e.only(d.Sentences[d.SentenceOf(e.Trigger)].Tokens)
	},
	"before": func(e *Env, _ *doc.Document) []doc.Range { return e.only(doc.Range{End: e.Trigger}) },
	"after": func(e *Env, d *doc.Document) []doc.Range {
		return e.only(doc.Range{First: e.Trigger + 1, End: int32(len(d.Tokens))})
	},
	"evidence": func(e *Env, d *doc.Document) []doc.Range { return e.around(d, 0, 0) },
	"passage":  func(e *Env, d *doc.Document) []doc.Range { return e.around(d, 1, 2) },
	"headline": func(e *Env, d *doc.Document) []doc.Range {
		if d.Sentences[0].Headline {
			return e.only(d.Sentences[0].Tokens)
		}
		return nil
	},
	"paragraph": func(e *Env, d *doc.Document) []doc.Range {
		s := d.SentenceOf(e.Trigger)
		tokens := d.Sentences[s].Tokens
		for _, near := range d.Sentences[max(0, s-maxStretch):min(len(d.Sentences), s+maxStretch)] {
			if near.Paragraph == d.Sentences[s].Paragraph {
				tokens = doc.Range{First: min(tokens.First, near.Tokens.First), End: max(tokens.End, near.Tokens.End)}
			}
		}
		return e.only(tokens)
	},
}

// around gives the sentences of the event's evidence, with so many before and after each.
func (e *Env) around(d *doc.Document, before, after int) []doc.Range {
	next, runs := 0, e.runs[:0]
	for i := range max(1, min(len(e.Triggers), maxStretch)) {
		s := d.SentenceOf(e.Trigger)
		if i > 0 {
			s = d.SentenceOf(e.Triggers[i].Origin.Head)
		}
		for next = max(next, s-before); next <= min(s+after, len(d.Sentences)-1); next++ {
			if !d.Sentences[next].Dateline {
				runs = append(runs, d.Sentences[next].Tokens)
			}
		}
	}
	e.runs = runs
	return runs
}

func (e *Env) only(run doc.Range) []doc.Range {
	e.runs = append(e.runs[:0], run)
	return e.runs
}

var searches = []string{"find", "has", "phrases"}

// search compiles sentence.find("class") and the like.
func (c *Compiler) search(name string, member *ast.MemberNode, argument ast.Node) term {
	class, stretch := c.class(argument), stretches[name]
	found := term{numeric: IsNumeric(class), steady: name == "document" || name == "headline"}
	bySentence := name == "sentence" || name == "evidence" || name == "passage" // the others are one run
	found.Value = func(e *Env) (fills []templates.Fill) {
		runs := stretch(e, e.Story.Doc)
		if bySentence {
			fills = e.begin()
			for _, tokens := range runs {
				fills = e.Story.AppendWithin(fills, tokens, class)
			}
			return e.end(fills)
		}
		if len(runs) > 0 {
			fills = membersAmong(e.Story.Find(class), runs[0])
		}
		switch name {
		case "before":
			return fills[max(0, len(fills)-1):]
		case "after":
			return fills[:min(1, len(fills))]
		}
		return fills
	}
	switch fieldName(member) {
	case "find":
	case "has":
		if name == "document" {
			return c.documentHas(class)
		}
		return term{test: func(e *Env) bool { return len(found.Value(e)) > 0 }}
	case "phrases":
		found.steady, found.Value = false, func(e *Env) []templates.Fill { return e.phrasesIn(stretch(e, e.Story.Doc), class) }
	default:
		c.fail(member, "%s", notation.Unknown("method", fieldName(member), searches))
	}
	return found
}

// documentHas is the test that a document has a member of a class, which seldom needs them all found.
func (c *Compiler) documentHas(class *classes.Class) term {
	yes := make([]templates.Fill, 1)
	answer := c.step(term{Value: none, steady: true}, func(e *Env, _ []templates.Fill) []templates.Fill {
		if e.Story.Has(class) {
			return yes
		}
		return nil
	})
	return term{test: func(e *Env) bool { return len(answer.Value(e)) > 0 }}
}

func membersAmong(all []templates.Fill, tokens doc.Range) []templates.Fill {
	from := func(token int32) int {
		i, _ := slices.BinarySearchFunc(all, token, func(f templates.Fill, token int32) int { return int(f.Origin.Head - token) })
		return i
	}
	return all[from(tokens.First):from(tokens.End)]
}

// phrasesIn gives the noun groups whose heads are in a class, as they stand. It reaches only so far from the trigger.
func (e *Env) phrasesIn(runs []doc.Range, class *classes.Class) []templates.Fill {
	d, fills := e.Story.Doc, e.begin()
	near := d.SentenceOf(e.Trigger)
	for _, run := range runs {
		first, last := d.SentenceOf(run.First), d.SentenceOf(run.End-1)
		if len(runs) == 1 {
			first, last = max(first, near-maxStretch), min(last, near+maxStretch)
		}
		for s := first; s <= last && run.Len() > 0; s++ {
			if !d.Sentences[s].Dateline && e.Story.Words.MayOccur(class, s) {
				fills = e.Story.AppendGroups(fills, s, run, class)
			}
		}
	}
	return e.end(fills)
}
