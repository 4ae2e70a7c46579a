package ltag

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWhatATreeOffersItsHost(t *testing.T) {
	assert.Equal(t, [2]join{substitutionAt(NP), substitutionAt(NP)}, frameOf(noun).offers)
	assert.Equal(t, [2]join{Left: adjunctionAt(VP)}, frameOf(auxiliary).offers)
	assert.Equal(t, [2]join{Right: adjunctionAt(NP)}, frameOf(ppOnNoun).offers)
}

func TestASideIsBuiltFromTheInsideOut(t *testing.T) {
	f, c := frameOf(transitive), cursor{}
	assert.Equal(t, substitutionAt(NP)|adjunctionAt(V)|adjunctionAt(VP), f.fresh[Right], "S lies past the empty slot")
	for _, step := range []struct {
		way     join
		address string
		next    join
	}{
		{adjunctionAt(VP), "2", substitutionAt(NP) | adjunctionAt(VP)},
		{substitutionAt(NP), "2.2", adjunctionAt(VP) | adjunctionAt(S)},
		{adjunctionAt(VP), "2", adjunctionAt(VP) | adjunctionAt(S)},
		{adjunctionAt(S), "0", adjunctionAt(S)},
	} {
		assert.Equal(t, step.address, transitive.Address(f.attach(Right, &c, step.way)))
		assert.Equal(t, step.next, f.accepts(Right, c))
	}
}

func TestSlotsAreFilledInOrder(t *testing.T) {
	tells := treeOf(Initial, "(S NP-SBJ↓ (VP V◇ NP↓ SBAR↓))")
	f, c := frameOf(tells), cursor{}
	assert.Equal(t, substitutionAt(NP), f.accepts(Right, c)&substitutions)
	f.attach(Right, &c, substitutionAt(NP))
	assert.Equal(t, substitutionAt(SBAR), f.accepts(Right, c)&substitutions)
	assert.Equal(t, "2.3", tells.Address(f.attach(Right, &c, substitutionAt(SBAR))))
}

func TestNothingAdjoinsAtAModifiersRoot(t *testing.T) {
	assert.Equal(t, adjunctionAt(P)|adjunctionAt(PP), frameOf(ppOnNoun).fresh[Left])
}
