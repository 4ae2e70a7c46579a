package engine

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/patterns/internal/formula"
	"github.com/sluice-ie/sluice/patterns/internal/match"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/patterns/weights"
	"github.com/sluice-ie/sluice/templates"
)

// An Extractor works on one document at a time and reuses its memory for the
// next, so each worker has its own.
type Extractor struct {
	// AllStatuses keeps the events that a template's keep leaves out.
	AllStatuses bool
	// Accurate parses with the chart parser, which is slower. Set it before the first Extract.
	Accurate bool
	// Exhaustive parses every sentence and tries every pattern on it. The result is the same, only slower.
	Exhaustive bool
	// Trace, if set, is emptied and then filled by each Extract.
	Trace *Trace
	// Weights are the pack's own, unless they are changed. Nil leaves every decision to the rules.
	Weights *weights.Set
	// Observe, if set, is told of each decision that weights could have a say in.
	Observe func(Observation)

	pack      *Pack
	story     *story.Story
	matcher   match.Matcher
	merger    templates.Merger
	env       *formula.Env
	scope     scope
	describer describer
	groups    []weights.Group
	sums      doc.Table[float32] // of the features that options share, by one model
	options   []option

	spare     *templates.Room
	room      *templates.Room // spare, or nil if a caller may keep more than the result
	hits, due []hit           // all of the document's, and those about to be tried
	sentences []int           // that those need analysed
	found     [][]candidate   // by template
}

// A candidate is a partial event with what ranks it among those of the same trigger.
type candidate struct {
	templates.Partial
	priority, captured, order int
}

// NewExtractor makes an extractor for one worker.
func (p *Pack) NewExtractor() *Extractor {
	x := &Extractor{Weights: p.weights, pack: p, story: story.Over(p.index), spare: templates.NewRoom(), found: make([][]candidate, len(p.templates))}
	x.matcher = match.Matcher{Story: x.story, Through: p.through, Phrases: p.vocabulary.NewPhrases(x.story)}
	x.story.Places, x.describer.Story = p.places, x.story
	x.merger.Transition = func(s int) doc.Transition { return x.story.Utterance(s).Transition }
	x.merger.Reconsider = x.reconsider
	x.env = p.formulas.NewEnv(x.story)
	x.env.Variable = x.variable
	return x
}

// Extract finds the events of a document. One that could not be read has none.
func (x *Extractor) Extract(d news.Document) *templates.Result {
	if d.Err != nil {
		return &templates.Result{Document: d, Pack: x.pack.Name, Date: doc.Date(d.Date)}
	}
	defer x.story.Clock.Enter(x.story.Clock.Enter(cascade.Patterns))
	return x.result(d, x.events(d))
}

// Without gives what the last Extract, which was of d, would have found if the pack lacked a pattern. It does not match again.
func (x *Extractor) Without(d news.Document, pattern string) *templates.Result {
	all, trace := x.found, x.Trace
	defer func() { x.found, x.Trace = all, trace }()
	x.found, x.Trace, x.merger.Trace = nil, nil, nil
	for _, found := range all {
		x.found = append(x.found, slices.DeleteFunc(slices.Clone(found), func(c candidate) bool { return x.pack.patterns[c.order].name == pattern }))
	}
	return x.result(d, x.mergeAll())
}

func (x *Extractor) result(d news.Document, all [][]templates.Event) *templates.Result {
	result := &templates.Result{Document: d, Pack: x.pack.Name}
	var shown []*templates.Event
	for i, events := range all {
		t := x.pack.templates[i]
		for k := 0; k < len(events) && !t.hidden; k++ {
			if e := &events[k]; x.AllStatuses || t.Keep[e.Status] {
				shown = append(shown, e)
			} else {
				result.LeftOut++
				x.Trace.drop(e, "status", e.Status.String())
			}
		}
	}
	for _, e := range x.weigh(shown) {
		if !e.Source.IsZero() {
			e.Source = x.sourceOf(e.Source).Span
		}
		result.Events = append(result.Events, e.Show(x.pack.templateOf(e).visible))
	}
	result.Date, result.Place, result.Foreign = x.story.Doc.Date, x.story.Doc.Place, cascade.IsForeign(x.story.Doc)
	result.NumberEntities()
	return result
}

// Document is the analysis of the last document, as far as it went. It is good until the next Extract.
func (x *Extractor) Document() *doc.Document { return x.story.Doc }

// Pack is the pack that the extractor applies.
func (x *Extractor) Pack() *Pack { return x.pack }

// Analyzer is what analyses the extractor's documents. It can take the last one further.
func (x *Extractor) Analyzer() *cascade.Analyzer { return x.story.Analyzer }

// events gives the finished events of each template, whatever their status.
func (x *Extractor) events(d news.Document) [][]templates.Event {
	if x.room = nil; x.Trace == nil {
		x.room = x.spare
		x.room.Reset()
	}
	x.match(d)
	x.story.Clock.Enter(cascade.Merging)
	return x.mergeAll()
}

// Partials gives what each match of each pattern says, before any merging.
func (x *Extractor) Partials(d news.Document) (all []templates.Partial) {
	x.room = nil
	x.match(d)
	for _, t := range x.pack.templates {
		all = append(all, x.partials(t)...)
	}
	return all
}

func (x *Extractor) match(d news.Document) {
	if x.Accurate && x.story.Doc == nil {
		x.story.UseChart()
	}
	x.story.Open(d)
	if x.Observe != nil && x.describer.glossary == nil {
		x.describer.glossary = weights.Glossary{}
	}
	x.env.Reset()
	x.matcher.Phrases.Reset()
	x.merger.Trace = x.Trace.reset()
	x.matchAll()
}

func (x *Extractor) mergeAll() [][]templates.Event {
	events := make([][]templates.Event, len(x.pack.templates))
	for i, t := range x.pack.templates {
		if t.from != nil {
			events[i] = x.derived(t, events[t.from.index])
		} else {
			events[i] = x.merged(t, x.partials(t))
		}
	}
	return events
}

func (x *Extractor) matchAll() {
	d := x.story.Doc
	for i := range x.found {
		x.found[i] = x.found[i][:0]
	}
	x.hits = x.pack.anchors.find(x.hits[:0], d)
	refuseCrowded(x.hits)
	if x.Exhaustive {
		for s := range d.Sentences {
			x.story.Parse(s)
			for p := 0; p < len(x.pack.patterns) && !d.Sentences[s].Dateline; p++ {
				x.try(hit{s, p, doc.None})
			}
		}
		return
	}
	x.tryHits(func(p *pattern, _ int) bool { return !p.attach })
	// A detail needs an event, so the sentences well before the first are not analysed for one.
	starts := make([]int, len(x.found))
	for i, found := range x.found {
		if starts[i] = math.MaxInt; len(found) > 0 {
			starts[i] = found[0].Sentence - templates.MaxLead
		}
	}
	x.tryHits(func(p *pattern, sentence int) bool { return p.attach && sentence >= starts[p.template.index] })
}

// mostAnchored bounds the sentences of a document that patterns are tried on, and so its memory, to under a gigabyte.
const mostAnchored = 40_000

func refuseCrowded(hits []hit) {
	sentences := 0
	for i, h := range hits {
		if i == 0 || h.sentence != hits[i-1].sentence {
			sentences++
		}
	}
	if sentences > mostAnchored {
		pipeline.Refuse(fmt.Errorf("%d sentences have a word that a pattern starts from, and the limit is %d; "+
			"split the text into stories", sentences, mostAnchored))
	}
}

// tryHits analyses the sentences of the wanted hits together, and then tries each.
func (x *Extractor) tryHits(wanted func(p *pattern, sentence int) bool) {
	x.due, x.sentences = x.due[:0], x.sentences[:0]
	for i, h := range x.hits {
		p := x.pack.patterns[h.pattern]
		again := p.sequence != nil && i > 0 && x.hits[i-1].pattern == h.pattern && x.hits[i-1].sentence == h.sentence
		// A trace wants the misses, so it goes on where a word is plainly absent.
		if !again && wanted(p, h.sentence) && !x.story.Doc.Sentences[h.sentence].Dateline && (x.Trace != nil || x.mayFit(p, h.sentence)) {
			x.due, x.sentences = append(x.due, h), append(x.sentences, h.sentence)
		}
	}
	x.story.ChunkAll(x.sentences)
	x.sentences = x.sentences[:0]
	for _, h := range x.due {
		if n := len(x.sentences); x.pack.patterns[h.pattern].clause != nil && (n == 0 || x.sentences[n-1] != h.sentence) {
			for range x.predicates(h) {
				x.sentences = append(x.sentences, h.sentence)
			}
		}
	}
	x.story.ParseAll(x.sentences)
	for _, h := range x.due {
		x.try(h)
	}
}

// mayFit reports, from tokens alone, whether a sentence and its story have the words that a pattern needs.
func (x *Extractor) mayFit(p *pattern, sentence int) bool {
	return x.story.MayAllOccur(p.needs, sentence) && x.story.Words.MayAllOccur(p.phrases)
}

// predicates yields the heads that may be the predicate of a hit's clause pattern. Its sentence is chunked.
func (x *Extractor) predicates(h hit) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		d := x.story.Doc
		phrases := d.PhrasesOf(h.sentence)
		if h.token != doc.None {
			at := d.Links[h.token].Phrase
			phrases = d.Phrases[at : at+1]
		}
		for _, phrase := range phrases {
			if (h.token == doc.None || h.token == phrase.Head) && x.pack.patterns[h.pattern].clause.MayHead(x.story, phrase) && !yield(phrase.Head) {
				return
			}
		}
	}
}

// try matches a pattern where it has its anchor, in a sentence that is chunked.
func (x *Extractor) try(h hit) {
	p := x.pack.patterns[h.pattern]
	if p.sequence != nil {
		x.trySequence(h, p)
		return
	}
	for head := range x.predicates(h) {
		if found, ok := x.matcher.Clause(p.clause, head); ok {
			x.fire(h, found)
		} else if x.matcher.Miss.Part != "" {
			x.Trace.miss(p, head, x.matcher.Miss)
		}
	}
}

func (x *Extractor) trySequence(h hit, p *pattern) {
	matched := false
	for found := range x.matcher.Sequence(p.sequence, h.sentence) {
		matched = true
		x.fire(h, found)
	}
	if x.Trace != nil && !matched {
		if anchor, why := x.matcher.SequenceMiss(p.sequence, h.sentence); anchor != doc.None {
			x.Trace.miss(p, anchor, why)
		}
	}
}

// partials gives a template's partial events in the order that the merger wants.
func (x *Extractor) partials(t *template) []templates.Partial {
	found := x.found[t.index]
	slices.SortStableFunc(found, func(a, b candidate) int {
		return cmp.Or(int(a.Trigger-b.Trigger), b.priority-a.priority, b.captured-a.captured, a.order-b.order)
	})
	partials := make([]templates.Partial, 0, len(found))
	top := 0 // the first candidate with the trigger in hand
	for i := range found {
		if found[i].Trigger != found[top].Trigger {
			top = i
		}
		if found[i].priority == found[top].priority {
			partials = append(partials, found[i].Partial)
		} else {
			x.Trace.miss(x.pack.patterns[found[i].order], found[i].Trigger, match.Miss{Part: "priority", Head: doc.None})
		}
	}
	if x.Trace != nil {
		x.Trace.Partials = append(x.Trace.Partials, partials...)
	}
	return partials
}
