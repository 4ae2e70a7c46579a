// Package cascade analyses English text, whatever it is about. An Analyzer
// reads a document into tokens and sentences, and takes each sentence further
// only when asked to. The result never depends on the order of the asking.
package cascade

import (
	"cmp"
	"slices"
	"sync"

	"github.com/sluice-ie/sluice/internal/cascade/centering"
	"github.com/sluice-ie/sluice/internal/cascade/classifier"
	"github.com/sluice-ie/sluice/internal/cascade/clauses"
	"github.com/sluice-ie/sluice/internal/cascade/doc"
	"github.com/sluice-ie/sluice/internal/cascade/lexicon"
	"github.com/sluice-ie/sluice/internal/cascade/ltag"
	"github.com/sluice-ie/sluice/internal/cascade/ltag/chart"
	"github.com/sluice-ie/sluice/internal/cascade/models"
	"github.com/sluice-ie/sluice/internal/cascade/names"
	"github.com/sluice-ie/sluice/internal/cascade/phrases"
	"github.com/sluice-ie/sluice/internal/cascade/words"
)

var embeddedLexicon = sync.OnceValue(func() *lexicon.Lexicon { return lexicon.Open(models.Lexicon) })

// Lexicon is the lexicon that every token is looked up in.
func Lexicon() *lexicon.Lexicon { return embeddedLexicon() }

func openModel(file []byte) *classifier.Model { return classifier.Open(&file) }

// An Analyzer works on one document at a time and reuses its memory for the
// next, so each worker has its own.
type Analyzer struct {
	// Clock, if set, times the stages.
	Clock *Clock
	// Kept, if set, is where Read puts its document. If that holds the same story already, the analysis goes on from where it stopped.
	Kept *doc.Document

	document *doc.Document
	own      doc.Document
	lexicon  *lexicon.Lexicon
	tagger   *words.Tagger
	finder   *names.Finder
	chunker  phrases.Chunker
	parser   *ltag.Parser
	chart    *chart.Accurate // nil unless UseChart has been called
	clauses  *clauses.Reader
	resolver *centering.Resolver
}

// NewAnalyzer makes an analyzer over the embedded models.
func NewAnalyzer() *Analyzer { return NewAnalyzerOver(embeddedModels()) }

var embeddedModels = sync.OnceValue(func() Models {
	return Models{Lexicon(), Grammar(), names.Open(models.Names), openModel(models.Tagger), openModel(models.Supertagger), openModel(models.Parser), models.Pronouns}
})

// Models are what an analyzer runs on, for a trainer that has just made new ones.
type Models struct {
	Lexicon                     *lexicon.Lexicon
	Grammar                     *ltag.Grammar
	Names                       names.Model
	Tagger, Supertagger, Parser *classifier.Model
	Pronouns                    []byte
}

// NewAnalyzerOver makes an analyzer over other models. UseChart is for the embedded ones only.
func NewAnalyzerOver(m Models) *Analyzer {
	a := &Analyzer{lexicon: m.Lexicon, tagger: words.NewTagger(m.Lexicon, m.Tagger), finder: names.NewFinder(m.Lexicon, m.Names)}
	a.parser = ltag.NewParser(m.Lexicon, m.Grammar, m.Supertagger, m.Parser)
	a.clauses = clauses.NewReader(m.Lexicon, m.Grammar)
	a.resolver = centering.New(m.Lexicon, centering.OpenWeights(m.Pronouns), a)
	return a
}

// Read cuts a text into tokens and sentences. Relative dates will resolve
// against date, or the dateline's if it is zero. The document is good until the next Read.
func (a *Analyzer) Read(text string, date doc.Date) *doc.Document {
	defer a.Clock.Enter(a.Clock.Enter(Words))
	d := cmp.Or(a.Kept, &a.own)
	if a.document = d; a.Kept == nil || d.Tokens == nil || d.Text != text {
		d.Reset(text, date)
		d.Tokens = words.Scan(d.Tokens, text, a.lexicon)
		d.Links = slices.Grow(d.Links, len(d.Tokens))[:len(d.Tokens)]
		words.Split(d)
	}
	a.finder.ReadDateline(d)
	a.resolver.Reset(d)
	return d
}

// Chunk gives sentence s its tags, names and basic phrases, unless it has them.
func (a *Analyzer) Chunk(s int) {
	if a.document.Sentences[s].Depth < doc.Chunked {
		a.chunk(s)
	}
}

func (a *Analyzer) chunk(s int) {
	d := a.document
	sentence := &d.Sentences[s]
	defer a.Clock.Enter(a.Clock.Enter(Words))
	for i := sentence.Tokens.First; i < sentence.Tokens.End; i++ {
		d.Links[i] = doc.Link{Name: doc.None, Clause: doc.None, Step: doc.Step{Parent: doc.None}}
	}
	a.tagger.Tag(d, s)
	a.Clock.Enter(Names)
	a.finder.Find(d, s)
	a.Clock.Enter(Phrases)
	a.chunker.Chunk(d, s)
	if a.chart != nil {
		a.Clock.Enter(LTAG)
		a.chunkByChart(s)
	}
	sentence.Depth = doc.Chunked
}

// Parse gives sentence s its derivation and clauses too, unless it has them.
func (a *Analyzer) Parse(s int) {
	if a.document.Sentences[s].Depth < doc.Parsed {
		a.parse(s)
	}
}

func (a *Analyzer) parse(s int) {
	a.Chunk(s)
	defer a.Clock.Enter(a.Clock.Enter(LTAG))
	if a.chart == nil {
		a.parser.Parse(a.document, s)
	}
	a.Clock.Enter(Clauses)
	a.clauses.Read(a.document, s)
	a.document.Sentences[s].Depth = doc.Parsed
}
