package chart

import (
	"errors"
	"fmt"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// writtenBudget keeps a very ambiguous grammar to a few seconds for a sentence.
const writtenBudget = 3_000_000

// countedLimits prune a grammar with counts, which comes from a treebank and is far too ambiguous to parse exactly.
var countedLimits = Limits{Beam: 12, Width: 60, Budget: writtenBudget}

// Written parses a document's sentences by a grammar in a file: exactly, unless it has counts.
// It holds scratch space, so each worker has its own.
type Written struct {
	Parser
	Words
}

// NewWritten makes a parser for a grammar with rules.
func NewWritten(g *Grammar) *Written {
	w := &Written{Parser: Parser{Grammar: g, Model: newShares(g), Limits: Limits{Budget: writtenBudget}}}
	if g.Rules.Counted {
		w.Limits = countedLimits
	}
	return w
}

// Prepare looks up the words of sentence s. It passes over marks that the
// grammar does not list. The result is good until the next call.
func (w *Written) Prepare(d *doc.Document, s int) (*Sentence, error) {
	w.Read(d, s, func(t *doc.Token) bool { return t.Shape != doc.Mark || w.Rules.Words[t.Word] != nil })
	if len(w.Tokens) > maxWords {
		return nil, fmt.Errorf("it has more than %d words", maxWords)
	}
	clear(w.Marks) // they are no part of such a grammar's language
	for position, i := range w.Tokens {
		word := d.Tokens[i].Word
		if w.Rules.Words[word] == nil {
			return nil, fmt.Errorf("the grammar has no word %q", d.TokenText(i))
		}
		for _, lexeme := range w.Rules.Words[word] {
			w.Entries = append(w.Entries, Entry{Position: position, Tree: lexeme.Tree, Name: word, Features: lexeme.Features, Count: lexeme.Count})
		}
	}
	return &w.Sentence, nil
}

// Parse sets the Step of every token of sentence s and gives the sentence's log probability, or says why it has no derivation.
func (w *Written) Parse(d *doc.Document, s int) (logProb float64, err error) {
	sentence, err := w.Prepare(d, s)
	if err != nil {
		return 0, err
	}
	steps := w.Parser.Parse(sentence)
	switch {
	case w.tried > w.Budget:
		return 0, errTooAmbiguous
	case steps == nil:
		return 0, errNoDerivation
	}
	w.Record(d, s, steps)
	return w.LogProb(sentence), nil
}

var (
	errTooAmbiguous = errors.New("the grammar gives it too many partial derivations")
	errNoDerivation = errors.New("the grammar does not derive it")
)
