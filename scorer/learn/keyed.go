package learn

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates"
	"github.com/sluice-ie/sluice/templates/output"
)

// Keyed drafts a pack from documents with a key.
type Keyed struct {
	Key       *keys.Answers
	Documents []news.Document // those of the key
	Base      *engine.Pack    // if set, only what it misses is drafted
	BaseName  string          // as extends should have it
	Precision float64         // the least, from 0 to 1, that a pattern must have on the fills that it adds
	Support   int             // the fewest fills that it must add
	Workers   int

	targets  [][]target // by document
	optional [][]target // likewise; to find one is neither right nor wrong
	schema   schema
}

// mostCandidates bounds the time that a large key takes. Those seen in the most documents are tried.
const mostCandidates = 6000

// A candidate is a proposal with what it finds.
type candidate struct {
	proposal
	finds   []find
	example string
	right   int // of the finds
	adds    int // right fills that no pattern above it has
}

// A find is one fill in one document.
type find struct {
	document int
	target   int    // the key's fill that it is, or -1
	wrong    string // else its slot and text
}

// Draft gives the pack.
func (k *Keyed) Draft() (string, error) {
	if k.Key.Form == keys.MUCForm {
		return "", errors.New("learning needs a JSON key; for MUC templates, use their GTT form")
	}
	answers := k.Key.ByID()
	for _, d := range k.Documents {
		k.targets = append(k.targets, targetsOf(answers[d.ID], false))
		k.optional = append(k.optional, targetsOf(answers[d.ID], true))
	}
	if !slices.ContainsFunc(k.targets, func(targets []target) bool { return len(targets) > 0 }) {
		return "", errors.New("the key has no fills for these texts, so there is nothing to learn from")
	}
	candidates, kinds := k.propose()
	var err error
	if k.schema, err = newSchema(k.Key, kinds, k.Base); err != nil {
		return "", err
	}
	if err := checkTemplates(k.schema.write()); err != nil {
		return "", fmt.Errorf("%s: %w", k.Key.Name, err)
	}
	if candidates, err = k.try(candidates); err != nil {
		return "", err
	}
	known, err := k.findsOfBase()
	if err != nil {
		return "", err
	}
	chosen := k.choose(candidates, known)
	if len(chosen) == 0 {
		return "", fmt.Errorf("no pattern adds %d fills of the key with a precision of %.0f%%; give more documents, or lower --support or --precision", k.Support, 100*k.Precision)
	}
	return k.write(chosen), nil
}

func (k *Keyed) propose() ([]*candidate, map[[2]string]map[doc.Kind]int) {
	p, seen := proposer{Story: story.New(), kinds: map[[2]string]map[doc.Kind]int{}}, map[proposal]int{}
	for i, d := range k.Documents {
		if len(k.targets[i]) > 0 {
			p.read(d, k.targets[i])
			for proposed := range p.proposals {
				seen[proposed]++
			}
		}
	}
	maps.DeleteFunc(seen, func(_ proposal, documents int) bool { return documents < k.Support })
	order := slices.SortedFunc(maps.Keys(seen), func(a, b proposal) int {
		return cmp.Or(seen[b]-seen[a], len(a.notation)-len(b.notation), cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)))
	})
	var candidates []*candidate
	for _, proposed := range order[:min(len(order), mostCandidates)] {
		candidates = append(candidates, &candidate{proposal: proposed})
	}
	return candidates, p.kinds
}

// try runs the candidates through the real matcher.
func (k *Keyed) try(candidates []*candidate) ([]*candidate, error) {
	candidates = slices.DeleteFunc(candidates, func(c *candidate) bool { return !k.schema.has(c.template, c.slot) })
	var text strings.Builder
	text.WriteString(contentDeclaration + k.schema.write())
	for i, c := range candidates {
		text.WriteString(c.write(strconv.Itoa(i), c.template, ""))
	}
	pack, err := engine.Parse("the candidates", text.String())
	if err != nil {
		return nil, err
	}
	return candidates, eachInOrder(k, pack, (*engine.Extractor).Partials, func(document int, partials []templates.Partial) {
		for i := range partials {
			e := &partials[i].Event
			number, _ := strconv.Atoi(e.Evidence[0].Pattern) // it was named so above
			c := candidates[number]
			for _, f := range k.findsOf(document, e) {
				own := c.findsIn(document)
				if slices.Contains(own, f) || len(own) > 0 && k.schema.keepsFirst(c.template, c.slot) {
					continue
				}
				if c.finds = append(c.finds, f); f.target < 0 {
					continue
				}
				if c.right++; c.example == "" {
					c.example = snippet(k.Documents[document].Text, e)
				}
			}
		}
	})
}

// findsIn gives the finds in the latest document.
func (c *candidate) findsIn(document int) []find {
	first := len(c.finds)
	for first > 0 && c.finds[first-1].document == document {
		first--
	}
	return c.finds[first:]
}

// eachInOrder runs a pack over the documents in parallel.
func eachInOrder[T any](k *Keyed, pack *engine.Pack, run func(*engine.Extractor, news.Document) T, visit func(document int, found T)) error {
	return pipeline.Each(k.Documents, k.Workers, func() func(int, news.Document) T {
		x := pack.NewExtractor()
		return func(_ int, d news.Document) T { return run(x, d) }
	}, visit)
}

func (k *Keyed) findsOf(document int, e *templates.Event) (finds []find) {
	text := k.Documents[document].Text
	for slot, fills := range e.Slots {
		name := e.Schema.Slots[slot].Name
		for i := range fills {
			f, essences := find{document: document}, essencesOf(text, &fills[i])
			fits := func(t target) bool { return t.template == e.Schema.Name && t.slot == name && t.accepts(essences) }
			if f.target = slices.IndexFunc(k.targets[document], fits); f.target < 0 {
				if slices.ContainsFunc(k.optional[document], fits) {
					continue
				}
				f.wrong = name + " " + cmp.Or(fills[i].Value.String(), text[fills[i].Span.Start:fills[i].Span.End])
			}
			finds = append(finds, f)
		}
	}
	return finds
}

// snippetReach is how many bytes of context an example has on each side of its trigger.
const snippetReach = 60

func snippet(text string, e *templates.Event) string {
	sentence, trigger := e.Evidence[0].Sentence, e.Evidence[0].Trigger
	start, end := max(sentence.Start, trigger.Start-snippetReach), min(sentence.End, trigger.End+snippetReach)
	words := strings.Fields(text[start:end])
	if start > sentence.Start {
		words[0] = "…"
	}
	if end < sentence.End {
		words[len(words)-1] = "…"
	}
	return output.OneLine(strings.Join(words, " "))
}

func (k *Keyed) findsOfBase() (map[find]bool, error) {
	known := map[find]bool{}
	if k.Base == nil {
		return known, nil
	}
	return known, eachInOrder(k, k.Base, (*engine.Extractor).Extract, func(document int, r *templates.Result) {
		for i := range r.Events {
			for _, f := range k.findsOf(document, &r.Events[i]) {
				known[f] = true
			}
		}
	})
}

// doubt is how many wrong fills a pattern is presumed to have besides those seen, so that support counts in its rank.
const doubt = 2

// choose takes the candidates in order of precision, each if it adds enough to those before it.
func (k *Keyed) choose(candidates []*candidate, known map[find]bool) (chosen []*candidate) {
	rank := func(c *candidate) float64 { return float64(c.right) / float64(len(c.finds)+doubt) }
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(rank(b), rank(a)) })
	for _, c := range candidates {
		added := 0
		for _, f := range c.finds {
			if !known[f] {
				if added++; f.target >= 0 {
					c.adds++
				}
			}
		}
		if c.adds >= k.Support && float64(c.adds) >= k.Precision*float64(added) {
			chosen = append(chosen, c)
			for _, f := range c.finds {
				known[f] = true
			}
		}
	}
	return chosen
}

const contentDeclaration = "[classes]\n" + contentClass + " = [\"@word.noun\", \"@word.adjective\"]\n"

func (k *Keyed) write(chosen []*candidate) string {
	text := fmt.Sprintf("# Drafted from %d documents. The patterns are ranked by their precision and support there. Review them, then run sluice tune.\n", len(k.Documents))
	taken := namesOf(k.Base)
	if k.Base != nil {
		text += "extends = [" + quote(k.BaseName) + "]\n"
	}
	if slices.ContainsFunc(chosen, func(c *candidate) bool { return strings.Contains(c.notation, "@"+contentClass) }) {
		text += "\n" + contentDeclaration
	}
	if k.Base == nil {
		text += k.schema.write()
	}
	founded := map[string]bool{}
	for _, c := range chosen {
		founded[c.template] = founded[c.template] || k.schema.isCore(c.template, c.slot)
	}
	for _, c := range chosen {
		attach := ""
		if !k.schema.isCore(c.template, c.slot) && (founded[c.template] || k.Base != nil) {
			attach = "attach   = true\n"
		}
		text += fmt.Sprintf("\n# %d of %d right (%.0f%%), %d of them new: %s\n", c.right, len(c.finds), 100*float64(c.right)/float64(len(c.finds)), c.adds, c.example)
		text += c.write(taken.next(c.slot, c.draft), c.template, attach)
	}
	return text
}
