package ltag

import (
	"cmp"
	"math"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/words"
)

// WordLayout is the layout of the features of the supertagger for words.
var WordLayout classifier.Layout

// tokenTemplates describe a token that has been through the fast parser.
type tokenTemplates struct{ tag, word, cluster, tree classifier.Template }

func newTokenTemplates(words, clusters int) tokenTemplates {
	add := WordLayout.Add
	return tokenTemplates{add(int(doc.NumTags) * 4), add(words), add(clusters), add(treeRows)}
}

var (
	tokenWindow = [...]tokenTemplates{
		newTokenTemplates(1, 1), newTokenTemplates(400, 1), newTokenTemplates(1500, lexicon.Clusters), newTokenTemplates(5000, lexicon.Clusters),
		newTokenTemplates(1500, lexicon.Clusters), newTokenTemplates(400, lexicon.Clusters), newTokenTemplates(1, 1),
	}
	parentToken, grandparentToken = newTokenTemplates(1500, lexicon.Clusters), newTokenTemplates(200, 1)
	phraseEdges                   = [2]tokenTemplates{newTokenTemplates(300, 1), newTokenTemplates(300, 1)}
	lastChild                     = newTokenTemplates(400, lexicon.Clusters)
	proposedTrees                 = [3]classifier.Template{WordLayout.Add(treeRows), WordLayout.Add(treeRows * 3), WordLayout.Add(treeRows)}
	proposalCosts                 = WordLayout.Add(costBands * costBands)
	parentPlace, placeInPhrase    = WordLayout.Add(2*distances + 1), WordLayout.Add(int(doc.NumPhraseKinds) * 16)
	childTrees                    = [2]classifier.Template{WordLayout.Add(treeRows), WordLayout.Add(treeRows)}
	ownGuess, ownReadings         = WordLayout.Add(lexicon.Guesses), WordLayout.Add(256)
	looks                         = [3]classifier.Template{WordLayout.Add(words.NumLooks), WordLayout.Add(words.NumLooks), WordLayout.Add(words.NumLooks)}
	sentenceForm                  = WordLayout.Add(4 * 4 * distances)
	wordPairs, tagTriples         = WordLayout.Add(6000), WordLayout.Add(3000)
	headsBeside                   = [2]tokenTemplates{newTokenTemplates(300, 1), newTokenTemplates(300, 1)}
	ownHead                       = newTokenTemplates(1, lexicon.Clusters)
)

// A WordTagger is the supertagger for every word, which the chart parser needs.
// It weighs the fast parser's opinion with the words around, and may overrule the part of speech.
type WordTagger struct {
	fast     *Parser
	scorer   *classifier.Scorer
	d        *doc.Document
	sentence *doc.Sentence
	features []uint32
	best     []Supertag
}

// A Supertag is a tree that a word may anchor.
type Supertag struct {
	Tree    uint16
	LogProb float32
}

// NewWordTagger makes a supertagger from a model over WordLayout, which a trainer may leave nil.
func NewWordTagger(fast *Parser, model *classifier.Model) *WordTagger {
	w := &WordTagger{fast: fast}
	if model != nil {
		w.scorer = classifier.NewScorer(model, &WordLayout)
	}
	return w
}

// Begin runs the fast parser on sentence s, which is chunked. Its Steps must stand while the tagger is in use.
func (w *WordTagger) Begin(d *doc.Document, s int) {
	w.d, w.sentence = d, &d.Sentences[s]
	w.fast.Parse(d, s)
}

// Best gives up to n trees for token i, the likeliest first, and none whose
// log probability is more than beam below the first's. They are good until the next call.
func (w *WordTagger) Best(i int32, n int, beam float32) []Supertag {
	scores := w.scorer.Score(w.Features(i), MarkTree+1, len(w.fast.grammar.Trees))
	top, total := slices.Max(scores), 0.0
	w.best = w.best[:0]
	for k, score := range scores {
		if below := float32(score-top) / classifier.Nat; below >= -beam {
			w.best = append(w.best, Supertag{uint16(MarkTree + 1 + k), below})
			total += math.Exp(float64(below))
		}
	}
	slices.SortStableFunc(w.best, func(a, b Supertag) int { return cmp.Compare(b.LogProb, a.LogProb) })
	w.best = w.best[:min(n, len(w.best))]
	for k := range w.best {
		w.best[k].LogProb -= float32(math.Log(total))
	}
	return w.best
}

// Features describe token i. They are good until the next call.
func (w *WordTagger) Features(i int32) []uint32 {
	d, tokens, out := w.d, w.sentence.Tokens, w.features[:0]
	for k := range tokenWindow {
		out = w.appendToken(out, &tokenWindow[k], i+int32(k-len(tokenWindow)/2))
	}
	p, parent, grandparent, place := d.PhraseAt(i), d.Links[i].Parent, doc.None, uint32(0)
	if parent != doc.None {
		grandparent, place = d.Links[parent].Parent, 1+distanceBand(int(i-parent))*2+classifier.Bit(parent < i)
	}
	out = w.appendToken(w.appendToken(out, &parentToken, parent), &grandparentToken, grandparent)
	out = w.appendToken(w.appendToken(out, &phraseEdges[Left], p.Tokens.First-1), &phraseEdges[Right], p.Tokens.End)
	last := doc.None
	for child := tokens.First; child < tokens.End; child++ {
		if step := d.Links[child].Step; step.Parent == i && step.Tree != MarkTree {
			last, out = child, append(out, childTrees[classifier.Bit(child > i)].Row(uint32(step.Tree)))
		}
	}
	for k := range looks {
		if at := i + int32(k) - 1; tokens.Has(at) {
			out = append(out, looks[k].Row(words.Look(d.Tokens[tokens.First:tokens.End], int(at-tokens.First), w.sentence.Casing)))
		}
	}
	e, v := w.fast.lexicon.Of(&d.Tokens[i]), &w.fast.view
	out = append(w.appendToken(out, &lastChild, last), parentPlace.Row(place),
		placeInPhrase.Row(uint32(p.Kind)*16+uint32(min(i-p.Tokens.First, 3)*4+min(p.Head-i, 3))),
		ownGuess.Row(uint32(e.Guess)), ownReadings.Row(uint32(e.Readings)),
		sentenceForm.Row((distanceBand(v.len()/2)*4+min(w.fast.around[Left][v.len()-1].finites, 3))*4+classifier.Bit(v.question)+2*classifier.Bit(v.stopped)))
	out = w.appendNeighbours(out, i)
	if unit, heads := slices.BinarySearchFunc(v.padded[reach:reach+v.len()], i, func(u unit, i int32) int { return int(u.head - i) }); heads {
		out = appendProposals(out, &w.fast.items[unit].proposed)
	}
	w.features = out
	return out
}

// Only words this common are paired.
const pairedWords = 500

// appendNeighbours describes the heads of token i's phrase and of those beside it, and what follows the token.
func (w *WordTagger) appendNeighbours(out []uint32, i int32) []uint32 {
	d, tokens, p := w.d, w.sentence.Tokens, w.d.PhraseAt(i)
	for side, at := range [...]int32{p.Tokens.First - 1, p.Tokens.End} {
		if tokens.Has(at) {
			at = d.PhraseAt(at).Head
		}
		out = w.appendToken(out, &headsBeside[side], at)
	}
	var tags uint32
	for k := i; k < min(i+3, tokens.End); k++ {
		tags = tags*uint32(doc.NumTags) + uint32(d.Tokens[k].Tag)
	}
	out = append(w.appendToken(out, &ownHead, p.Head), tagTriples.Hashed(uint64(tags)))
	if tokens.Has(i+1) && d.Tokens[i].Entry < pairedWords && d.Tokens[i+1].Entry < pairedWords {
		out = append(out, wordPairs.Hashed(pair(d.Tokens[i].Entry, d.Tokens[i+1].Entry)))
	}
	return out
}

func (w *WordTagger) appendToken(out []uint32, t *tokenTemplates, i int32) []uint32 {
	if !w.sentence.Tokens.Has(i) {
		return append(out, t.tag.Row(0))
	}
	token, p := &w.d.Tokens[i], w.d.PhraseAt(i)
	return append(out, t.tag.Row(uint32(token.Tag)*4+classifier.Bit(p.Head == i)+2*classifier.Bit(p.Tokens.First == i)),
		t.word.Row(token.Entry), t.cluster.Row(uint32(w.fast.lexicon.Of(token).Cluster)), t.tree.Row(uint32(w.d.Links[i].Tree)))
}

func appendProposals(out []uint32, proposed *[3]proposal) []uint32 {
	var bands [3]uint32
	for k, p := range proposed {
		if p.tree != MarkTree {
			bands[k] = costBand(offer{cost: p.cost})
		}
	}
	return append(out, proposedTrees[0].Row(uint32(proposed[0].tree)), proposedTrees[1].Row(uint32(proposed[1].tree)*3+bands[1]/3),
		proposedTrees[2].Row(uint32(proposed[2].tree)), proposalCosts.Row(bands[1]*costBands+bands[2]))
}
