// Package cascade analyses English text, whatever it is about. An Analyzer
// reads a document into tokens and sentences, and takes each sentence further
// only when asked to. The result never depends on the order of the asking.
//
// This package is not stable for other modules.
package cascade

import (
	"cmp"
	"slices"
	"sync"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/centering"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/clauses"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/names"
	"github.com/sluice-ie/sluice/cascade/internal/phrases"
	"github.com/sluice-ie/sluice/cascade/internal/words"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/ltag/chart"
	"github.com/sluice-ie/sluice/cascade/models"
	"github.com/sluice-ie/sluice/corpora/news"
)

var embeddedLexicon = sync.OnceValue(func() *lexicon.Lexicon { return lexicon.Open(models.Lexicon) })

// Lexicon is the lexicon that every token is looked up in.
func Lexicon() *lexicon.Lexicon { return embeddedLexicon() }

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
	finder   *names.Finder
	chunker  phrases.Chunker
	parser   *ltag.Parser
	chart    *chart.Accurate // nil unless UseChart has been called
	clauses  *clauses.Reader
	resolver *centering.Resolver
	due      []int

	tag, findNames, parse func(d *doc.Document, s int) // the models', or an Oracle's
}

// NewAnalyzer makes an analyzer over the embedded models.
func NewAnalyzer() *Analyzer { return NewAnalyzerOver(embeddedModels()) }

var embeddedModels = sync.OnceValue(func() Models {
	open := classifier.OpenWhole
	return Models{Lexicon(), Grammar(), names.Open(models.Names), open(models.Tagger), open(models.Supertagger), open(models.Parser), models.Pronouns}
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
	a := &Analyzer{lexicon: m.Lexicon, finder: names.NewFinder(m.Lexicon, m.Names)}
	a.parser = ltag.NewParser(m.Lexicon, m.Grammar, m.Supertagger, m.Parser)
	a.tag, a.findNames, a.parse = words.NewTagger(m.Lexicon, m.Tagger).Tag, a.finder.Find, a.parser.Parse
	a.clauses = clauses.NewReader(m.Lexicon, m.Grammar)
	a.resolver = centering.New(m.Lexicon, centering.OpenWeights(m.Pronouns), a)
	return a
}

// Read is ReadDocument for a text and its date, which may be zero.
func (a *Analyzer) Read(text string, date doc.Date) *doc.Document {
	return a.ReadDocument(news.Document{Text: text, Date: news.Date(date)})
}

// ReadDocument cuts a story into tokens and sentences. Relative dates will resolve against its own date,
// or else its dateline's, or else its default. The document is good until the next is read.
func (a *Analyzer) ReadDocument(story news.Document) *doc.Document {
	text := story.Text
	defer a.Clock.Enter(a.Clock.Enter(Words))
	d := cmp.Or(a.Kept, &a.own)
	if a.document = d; a.Kept == nil || d.Tokens == nil || d.Text != text {
		d.Reset(text, doc.Date(story.Date))
		d.Tokens = words.Scan(d.Tokens, text, a.lexicon)
		d.Links = slices.Grow(d.Links, len(d.Tokens))[:len(d.Tokens)]
		words.Split(d)
	}
	a.finder.ReadDateline(d, doc.Date(story.DefaultDate))
	a.resolver.Reset(d)
	return d
}

// Chunk gives sentence s its tags, names and basic phrases, unless it has them.
func (a *Analyzer) Chunk(s int) {
	if a.document.Sentences[s].Depth < doc.Chunked {
		a.ChunkAll([]int{s})
	}
}

// Parse gives sentence s its derivation and clauses too, unless it has them.
func (a *Analyzer) Parse(s int) {
	if a.document.Sentences[s].Depth < doc.Parsed {
		a.ParseAll([]int{s})
	}
}

// short keeps, once each, those of some ordered sentences that have yet to reach a depth.
func (a *Analyzer) short(sentences []int, depth doc.Depth) []int {
	a.due = a.due[:0]
	for i, s := range sentences {
		if a.document.Sentences[s].Depth < depth && (i == 0 || s != sentences[i-1]) {
			a.due = append(a.due, s)
		}
	}
	return a.due
}

// ChunkAll is Chunk for some sentences in text order. They go through a stage together, so that its code and model stay in the cache.
func (a *Analyzer) ChunkAll(sentences []int) {
	d, due := a.document, a.short(sentences, doc.Chunked)
	defer a.Clock.Enter(a.Clock.Enter(Words))
	for _, s := range due {
		for i := d.Sentences[s].Tokens.First; i < d.Sentences[s].Tokens.End; i++ {
			d.Links[i] = doc.Link{Name: doc.None, Clause: doc.None, Step: doc.Step{Parent: doc.None}}
		}
		a.tag(d, s)
	}
	a.Clock.Enter(Names)
	for _, s := range due {
		a.findNames(d, s)
	}
	for _, s := range due {
		a.Clock.Enter(Phrases)
		a.chunker.Chunk(d, s)
		if a.chart != nil {
			a.Clock.Enter(LTAG)
			a.chunkByChart(s)
		}
		d.Sentences[s].Depth = doc.Chunked
	}
}

// ParseAll is to Parse as ChunkAll is to Chunk.
func (a *Analyzer) ParseAll(sentences []int) {
	a.ChunkAll(sentences)
	d, due := a.document, a.short(sentences, doc.Parsed)
	defer a.Clock.Enter(a.Clock.Enter(LTAG))
	for i := 0; i < len(due) && a.chart == nil; i++ {
		a.parse(d, due[i])
	}
	a.Clock.Enter(Clauses)
	for _, s := range due {
		a.clauses.Read(d, s)
		d.Sentences[s].Depth = doc.Parsed
	}
}
