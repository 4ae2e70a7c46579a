package cascade

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/clauses"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

// An Oracle knows the answers that the taggers and the parser would have to guess.
type Oracle interface {
	// Tag sets the Tag of every token of sentence s.
	Tag(d *doc.Document, s int)
	// Names lists the people, organisations and places of sentence s in order, with tokens counted from its start.
	Names(d *doc.Document, s int) []doc.Name
	// Parse sets the Step of every token of sentence s.
	Parse(d *doc.Document, s int)
}

// UseOracle makes the analyzer ask an oracle, whose derivations are in a grammar, in place of those models.
// The rules run as ever. It does not go with UseChart.
func (a *Analyzer) UseOracle(o Oracle, g *ltag.Grammar) {
	a.tag, a.parse = o.Tag, o.Parse
	a.findNames = func(d *doc.Document, s int) { a.finder.FindGiven(d, s, o.Names(d, s)) }
	a.clauses = clauses.NewReader(a.lexicon, g)
}
