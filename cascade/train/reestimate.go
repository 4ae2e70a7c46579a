package train

import (
	"errors"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag/chart"
)

// Reestimate fits weights to raw texts by some rounds of inside-outside, and reports each round, numbered from 1.
// The grammar is a written one, or nil for the built-in one.
func Reestimate(written *chart.Grammar, texts []string, rounds int, report func(n int, round *chart.Round)) (weights *chart.Weights, err error) {
	analyzer := cascade.NewAnalyzer()
	parser, prepare := chartParser(written, analyzer)
	for n := range rounds {
		round := parser.NewRound(weights)
		for _, text := range texts {
			d := analyzer.Read(text, doc.Date{})
			for s := range d.Sentences {
				round.Add(prepare(d, s))
			}
		}
		if round.Parsed == 0 {
			return nil, errors.New("the grammar derives none of the sentences; sluice parse --grammar says why")
		}
		report(n+1, round)
		weights = round.Weights()
	}
	return weights, nil
}

// chartParser gives the parser of a grammar, and the way to make its input, which is nil where there can be none.
func chartParser(written *chart.Grammar, analyzer *cascade.Analyzer) (*chart.Parser, func(*doc.Document, int) *chart.Sentence) {
	if written != nil {
		p := chart.NewWritten(written)
		return &p.Parser, func(d *doc.Document, s int) *chart.Sentence {
			sentence, _ := p.Prepare(d, s)
			return sentence
		}
	}
	p := cascade.NewAnalyzer().UseChart() // another's, since an analyzer with a chart parses whatever it chunks
	return &p.Parser, func(d *doc.Document, s int) *chart.Sentence {
		analyzer.Chunk(s)
		return p.Prepare(d, s)
	}
}
