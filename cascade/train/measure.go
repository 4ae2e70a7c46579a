package train

import (
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/names"
	"github.com/sluice-ie/sluice/cascade/internal/words"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/ltag/chart"
	"github.com/sluice-ie/sluice/cascade/models"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// longestBracketed is the length of the longest sentence whose brackets are scored, as is usual.
const longestBracketed = 40

// The rows that count words.
const (
	covered = iota
	byFrequency
	byTrigram
	bySupertagger
	amongBest
	byFastParser
	byChartParser
	numWordRows
)

var wordRowNames = [numWordRows]string{
	"tree-frame coverage", "supertags: commonest for the word", "supertags: trigram model", "supertags: supertagger",
	"supertags: among its 10 best", "supertags: default parser", "supertags: --accurate",
}

// An exam puts the embedded models to a treebank's own tokens, with no tags given.
type exam struct {
	stage
	grammar   *ltag.Grammar
	numbers   map[ltag.Tree]uint16
	baselines *baselines // nil to leave them out, since they take most of the time
	tagger    *words.Tagger
	supertags *ltag.WordTagger
	accurate  *chart.Accurate
}

type marksheet struct {
	words, sentences, fallbacks int
	right                       [numWordRows]int
	fast, accurate              tally
}

// Measure prints the accuracy of the embedded grammar and parsers on the treebanks of a data folder.
func Measure(data string, out io.Writer) error {
	j := &job{Options: Options{Data: data}}
	training, _, err := j.derivations()
	if err != nil {
		return err
	}
	e := newExam()
	e.baselines = newBaselines(training, e.numbers)
	var sheets [3]marksheet
	for i, split := range []string{"dev", "test"} {
		if err := e.markMASC(&sheets[i], j, split); err != nil {
			return err
		}
	}
	journal, _ := filepath.Glob(j.path("measure-only/wsj-sample/combined/*.mrg"))
	for _, path := range journal {
		// That treebank has no brackets inside a basic noun phrase.
		if err := e.markFile(&sheets[2], path, true, "NML"); err != nil {
			return err
		}
	}
	return printSheets(out, len(e.grammar.Trees)-1, &sheets) // less the tree of marks
}

func (e *exam) markMASC(sheet *marksheet, j *job, split string) error {
	documents, err := splitDocuments(j.path("treebanks/masc/ptb.tsv"), split)
	for _, d := range documents {
		if err == nil {
			err = e.markFile(sheet, j.path("treebanks/masc/ptb/"+d.Doc+".mrg"), strings.HasPrefix(d.Genre, "written"), "")
		}
	}
	return err
}

func newExam() *exam {
	lex, grammar := lexicon.Open(models.Lexicon), ltag.OpenGrammar(models.Grammar)
	st := stage{lexicon: lex, finder: names.NewFinder(lex, names.Open(models.Names))}
	e := &exam{stage: st, grammar: grammar, numbers: numbersOf(grammar)}
	e.tagger = words.NewTagger(lex, classifier.OpenWhole(models.Tagger))
	e.supertags = ltag.NewWordTagger(ltag.NewParser(lex, grammar, classifier.OpenWhole(models.Supertagger), classifier.OpenWhole(models.Parser)), classifier.OpenWhole(models.WordTagger))
	compiled := chart.Compile(grammar)
	e.accurate = chart.NewAccurate(lex, compiled, e.supertags, chart.OpenEstimates(compiled, models.Estimates))
	return e
}

func (e *exam) markFile(sheet *marksheet, path string, written bool, ignored string) error {
	trees, err := readAll(path, treebanks.ReadTrees)
	for _, tree := range trees {
		for _, sentence := range derivationsOf([]*treebanks.Tree{tree}) {
			counted, length := make([]bool, len(sentence.words)), 0
			for i, w := range sentence.words {
				counted[i] = !w.tag.IsPunctuation()
				length += int(classifier.Bit(counted[i]))
			}
			e.mark(sheet, sentence, counted, func(t *tally) {
				if given := bracketsOf(e.grammar.Penn(&e.Document, 0), counted); written && length <= longestBracketed {
					maps.DeleteFunc(given, func(b bracket, _ int) bool { return b.label == ignored })
					t.add(bracketsOf(tree, counted), given)
				}
			})
			sheet.words += length
		}
	}
	return err
}

func (e *exam) mark(sheet *marksheet, sentence derivation, counted []bool, markBrackets func(*tally)) {
	d := &e.Document
	markWords := func(row int, right func(i int, want uint16) bool) {
		for i, step := range sentence.steps {
			if want := e.numbers[step.Tree]; counted[i] && want != ltag.MarkTree && right(i, want) {
				sheet.right[row]++
			}
		}
	}
	among := func(n int) func(int, uint16) bool {
		return func(i int, want uint16) bool {
			return !d.Tokens[i].Tag.IsPunctuation() && slices.ContainsFunc(e.supertags.Best(int32(i), n, 10), func(s ltag.Supertag) bool { return s.Tree == want })
		}
	}
	parsed := func(i int, want uint16) bool { return d.Links[i].Tree == want }

	layOut(d, sentence.words, e.lexicon)
	e.tagger.Tag(d, 0)
	e.group()
	e.supertags.Begin(d, 0)
	markWords(covered, func(int, uint16) bool { return true })
	if e.baselines != nil {
		sequence := e.baselines.trigram(d.Tokens)
		markWords(byFrequency, func(i int, want uint16) bool {
			return e.baselines.candidates(&d.Tokens[i])[0].tree == want
		})
		markWords(byTrigram, func(i int, want uint16) bool { return sequence[i] == want })
	}
	markWords(bySupertagger, among(1))
	markWords(amongBest, among(10))
	markWords(byFastParser, parsed)
	markBrackets(&sheet.fast)
	if sheet.sentences++; !e.accurate.Parse(d, 0) && len(e.accurate.Tokens) > 0 {
		sheet.fallbacks++
	}
	markWords(byChartParser, parsed)
	markBrackets(&sheet.accurate)
}

func printSheets(out io.Writer, trees int, sheets *[3]marksheet) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	row := func(name string, figure func(*marksheet) float64) {
		_, _ = fmt.Fprintf(w, "%s\t%.2f\t%.2f\t%.2f\n", name, figure(&sheets[0]), figure(&sheets[1]), figure(&sheets[2]))
	}
	_, _ = fmt.Fprintf(w, "%d trees; percent\tMASC dev\tMASC test\tWSJ sample\n", trees)
	for i, name := range wordRowNames {
		row(name, func(s *marksheet) float64 { return percent(s.right[i], s.words) })
	}
	row("labelled brackets F: default parser", func(s *marksheet) float64 { return s.fast.f() })
	row("labelled brackets F: --accurate", func(s *marksheet) float64 { return s.accurate.f() })
	row("sentences that fall back to the default", func(s *marksheet) float64 { return percent(s.fallbacks, s.sentences) })
	return w.Flush()
}
