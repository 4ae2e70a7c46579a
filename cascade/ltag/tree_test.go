package ltag

import (
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

var (
	nodeOrBracket = regexp.MustCompile(`(\(?)([-A-Za-z]+|…)(◇|↓|\*|:ε|:t)?|\)`)
	signs         = map[string]NodeKind{"◇": Anchor, "↓": Slot, "*": Foot, ":ε": Empty, ":t": Gap}
)

// treeOf reads a tree as String writes it.
func treeOf(kind TreeKind, brackets string) *Tree {
	t, parent := &Tree{Kind: kind}, uint8(0)
	for _, m := range nodeOrBracket.FindAllStringSubmatch(brackets, -1) {
		if m[0] == ")" {
			parent = t.All[parent].Parent
			continue
		}
		label, function := CutFunction(m[2])
		t.All[t.Size] = Node{Label(slices.Index(labelNames[:], label)), signs[m[3]], function, parent}
		if label == "…" {
			t.All[t.Size] = Node{Label: t.All[0].Label, Kind: Foot}
		}
		if m[1] == "(" {
			parent = t.Size
		}
		t.Size++
	}
	return t
}

var (
	noun         = treeOf(Initial, "(NP N◇)")
	intransitive = treeOf(Initial, "(S NP-SBJ↓ (VP V◇))")
	transitive   = treeOf(Initial, "(S NP-SBJ↓ (VP V◇ NP↓))")
	auxiliary    = treeOf(Modifier, "(VP V◇ VP*)")
	ppOnNoun     = treeOf(Modifier, "(NP NP* (PP P◇ NP↓))")
	ppOnVerb     = treeOf(Sister, "(VP … (PP P◇ NP↓))")
	bridge       = treeOf(Predicative, "(S NP-SBJ↓ (VP V◇ (SBAR S*)))")
)

func TestATreeIsPrintedInBrackets(t *testing.T) {
	passive := Tree{Size: 5, All: [MaxNodes]Node{
		{Label: S}, {NP, Slot, Subject, 0}, {Label: VP}, {V, Anchor, NoFunction, 2}, {NP, Empty, NoFunction, 2},
	}}
	assert.Equal(t, "(S NP-SBJ↓ (VP V◇ NP:ε))", passive.String())
	assert.Equal(t, passive, *treeOf(Initial, passive.String()))
	adjective := WordModifier(A, NP)
	assert.Equal(t, "(NP A◇ …)", adjective.String())
}

func TestGornAddresses(t *testing.T) {
	var addresses []string
	for node := range transitive.Size {
		addresses = append(addresses, transitive.Address(node))
	}
	assert.Equal(t, []string{"0", "1", "2", "2.1", "2.2"}, addresses)
	assert.Equal(t, "2.2", ppOnNoun.Address(4))
	assert.Equal(t, "1.2", ppOnVerb.Address(4), "a sister's foot is no node")
}

func TestTopIsTheAnchorsOwnHighestNode(t *testing.T) {
	for tree, want := range map[*Tree]Label{transitive: S, bridge: S, auxiliary: V, ppOnNoun: PP, ppOnVerb: PP} {
		assert.Equal(t, want, tree.Top().Label, tree.String())
	}
}

func TestTheFootSaysWhichSideATreeStandsOn(t *testing.T) {
	assert.Equal(t, Left, auxiliary.Side())
	assert.Equal(t, Right, ppOnVerb.Side())
}

func TestOnlyASlotBesideTheFootCoordinates(t *testing.T) {
	assert.True(t, treeOf(Modifier, "(NP NP* Conj◇ NP↓)").Coordinates())
	assert.False(t, ppOnNoun.Coordinates())
	assert.False(t, treeOf(Initial, "(PP P◇ NP↓)").Coordinates())
}

func TestTheSpineRunsFromAnchorToRoot(t *testing.T) {
	left := func(nodes ...uint8) [2][]uint8 { return [2][]uint8{Left: nodes} }
	right := func(nodes ...uint8) [2][]uint8 { return [2][]uint8{Right: nodes} }
	assert.Equal(t, []Level{{3, true, left()}, {2, true, right(4)}, {0, true, left(1)}}, transitive.Spine())
	assert.Equal(t, []Level{{3, true, left()}, {2, true, right(5)}, {0, true, left(1)}}, bridge.Spine())
	assert.Equal(t, []Level{{3, true, left()}, {2, true, right(4)}, {0, false, left()}}, ppOnNoun.Spine())
}

func TestAGrammarIsReadAsItWasWritten(t *testing.T) {
	var tables Tables
	tables.Heads[V].End, tables.Inner[1][2] = 1, 1
	g := NewGrammar([]Tree{*transitive, *ppOnVerb}, tables)
	assert.Equal(t, g, OpenGrammar(g.Bytes()))
}
