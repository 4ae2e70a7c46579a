package ltag

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
)

// parserOver makes a parser with no models, over words that have these candidates, each dearer than the last by a step.
func parserOver(step int32, words ...[]*Tree) *Parser {
	trees := []Tree{MarkTree: WordModifier(Mark, FRAG)}
	for _, candidates := range words {
		for _, tree := range candidates {
			trees = append(trees, *tree)
		}
	}
	p, number := NewParser(nil, NewGrammar(trees, Tables{}), nil, nil), uint16(MarkTree)
	p.padded = make([]unit, len(words)+2*reach)
	for i, candidates := range words {
		it := item{edge: [2]int{i, i}}
		for k := range candidates {
			number++
			it.all[k].begin(p.grammar, number, int32(k)*step)
		}
		it.keep(len(candidates))
		p.at(i).head, p.items = int32(i), append(p.items, it)
	}
	return p
}

func act(t *testing.T, p *Parser, actions ...int) {
	t.Helper()
	for i, action := range actions {
		p.weighOffers()
		require.True(t, p.allows(action), "action %d", i)
		p.perform(action)
	}
}

// derivationOf gives each word's tree, and the word and address that it is attached to.
func derivationOf(p *Parser) (steps []string) {
	d := &doc.Document{Links: make([]doc.Link, p.len()), Sentences: []doc.Sentence{{}}}
	p.record(d, 0)
	for _, link := range d.Links {
		step := p.grammar.Show(link.Tree)
		if link.Parent != doc.None {
			address := p.grammar.TreeAt(d, link.Parent).Address(link.Site)
			step += fmt.Sprintf(" %s in %d at %s", link.Operation, link.Parent, address)
		}
		steps = append(steps, step)
	}
	return steps
}

var nouns = []*Tree{noun}

func TestAnObjectChoosesTheTreeThatHasASlotForIt(t *testing.T) {
	p := parserOver(7, nouns, []*Tree{intransitive, transitive}, nouns)
	act(t, p, shift, shift, substituteLeft, shift)
	assert.Equal(t, 1, p.weighOffers())
	assert.Equal(t, offer{cost: 7, host: 1}, p.offers[substituteRight])
	act(t, p, substituteRight)
	assert.Equal(t, []string{
		"(NP N◇) substitution in 1 at 1", "(S NP-SBJ↓ (VP V◇ NP↓))", "(NP N◇) substitution in 1 at 2.2",
	}, derivationOf(p))
}

func TestAnEmptySlotHasAPrice(t *testing.T) {
	for step, want := range map[int32]*Tree{openSlotCost - 1: intransitive, openSlotCost + 1: transitive} {
		p := parserOver(step, nouns, []*Tree{transitive, intransitive})
		act(t, p, shift, shift, substituteLeft)
		assert.Equal(t, want.String(), derivationOf(p)[1])
	}
	p := parserOver(0, nouns, []*Tree{ppOnNoun})
	act(t, p, shift, shift)
	p.weighOffers()
	assert.EqualValues(t, openSlotCost, p.offers[adjoinRight].cost)
}

func TestTheHostSettlesAPrepositionsTree(t *testing.T) {
	for want, actions := range map[string][]int{
		"(VP … (PP P◇ NP↓)) sister-adjunction in 0 at 2": {substituteRight, shift, shift, substituteRight, adjoinRight},
		"(NP NP* (PP P◇ NP↓)) adjunction in 1 at 0":      {shift, shift, substituteRight, adjoinRight, substituteRight},
	} {
		p := parserOver(classifier.Nat, []*Tree{transitive}, nouns, []*Tree{ppOnVerb, ppOnNoun}, nouns)
		act(t, p, shift, shift)
		act(t, p, actions...)
		assert.Equal(t, want, derivationOf(p)[2])
	}
}

func TestAnAuxiliaryAdjoinsOnlyFromTheLeftAndInsideTheSubject(t *testing.T) {
	verbs, auxiliaries := []*Tree{intransitive}, []*Tree{auxiliary}
	p := parserOver(0, nouns, auxiliaries, verbs)
	act(t, p, shift, shift, shift, adjoinLeft, substituteLeft)
	assert.Equal(t, "(VP V◇ VP*) adjunction in 2 at 2", derivationOf(p)[1])

	p = parserOver(0, auxiliaries, nouns, verbs)
	act(t, p, shift, shift, shift, substituteLeft)
	assert.Zero(t, p.weighOffers())

	p = parserOver(0, verbs, auxiliaries)
	act(t, p, shift, shift)
	assert.Zero(t, p.weighOffers())
}

func TestTheShorterOfTwoThatCannotJoinIsLeftAsAFragment(t *testing.T) {
	p := parserOver(0, nouns, nouns, []*Tree{intransitive})
	act(t, p, shift, shift, shift, substituteLeft)
	require.Zero(t, p.weighOffers(), "the verb has its subject")
	p.setAside()
	assert.Equal(t, []int{2}, p.stack)
	assert.Equal(t, "(NP N◇)", derivationOf(p)[0])
}
