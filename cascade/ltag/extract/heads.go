package extract

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

var auxiliaries = doc.Words(`be am is are was were been being 'm 're 's have has had having 've 'd do does did get gets got gotten getting`)

// isAuxiliary reports whether child i of c is a word that adjoins to the verb phrase after it.
func (c *constituent) isAuxiliary(i int) bool {
	child := c.children[i]
	return c.label == ltag.VP && child.isWord() && c.last(labelled(ltag.VP)) > i &&
		(child.tag == doc.MD || child.tag == doc.TO || child.label == ltag.V && auxiliaries.Has(child.word))
}

// head is the index of the child that c is a projection of.
func (c *constituent) head() int {
	if c.joined {
		return 0
	}
	for _, i := range c.headChoices() {
		if i >= 0 {
			return i
		}
	}
	return c.first(func(*constituent) bool { return true })
}

// headChoices lists the children that may be the head, the best first, with -1 for each that c lacks.
func (c *constituent) headChoices() []int {
	same, lastWord := c.first(labelled(c.label)), c.last((*constituent).isWord)
	switch c.label {
	case ltag.S:
		return []int{c.first(labelled(ltag.VP)), c.first(labelled(ltag.V)), c.first(serving(ltag.Attribute)), c.first(isMainClause), same, c.last(serving(ltag.NoFunction))}
	case ltag.VP:
		verb := c.first(labelled(ltag.V))
		if verb >= 0 && c.isAuxiliary(verb) {
			verb = -1
		}
		return []int{verb, same}
	case ltag.SBAR:
		return []int{c.first(labelled(ltag.WHNP, ltag.WHADVP)), c.lastOfFirstRun(ltag.P), same, c.first(labelled(ltag.PP, ltag.D, ltag.Wh)), c.first(labelled(ltag.S))}
	case ltag.PP:
		return []int{c.lastOfFirstRun(ltag.P), c.first(labelled(ltag.V)), same, c.first((*constituent).isWord)}
	case ltag.NP, ltag.NML, ltag.WHNP:
		noun := c.last(func(child *constituent) bool { return child.label == ltag.N && child.tag != doc.CD })
		if group := c.last(labelled(ltag.NML)); group > noun && c.first(isPlainNounPhrase) < 0 {
			noun = group
		}
		return []int{c.last(labelled(ltag.Poss)), noun, c.first(isPlainNounPhrase), c.last(labelled(ltag.N, ltag.QP)), c.last(labelled(ltag.A, ltag.ADJP, ltag.V)), lastWord}
	case ltag.ADJP:
		return []int{c.last(labelled(ltag.A, ltag.V)), same, lastWord}
	case ltag.ADVP, ltag.WHADVP:
		return []int{c.last(labelled(ltag.Adv, ltag.Wh)), same, lastWord}
	case ltag.QP:
		return []int{c.last(labelled(ltag.N)), same, lastWord}
	case ltag.CONJP:
		return []int{lastWord}
	}
	if c.isWord() {
		return []int{len(c.children) - 1}
	}
	return []int{c.first(labelled(ltag.S, ltag.VP)), c.first(labelled(ltag.NP)), same}
}

func isMainClause(c *constituent) bool { return c.label == ltag.S && !c.adverbial }

func isPlainNounPhrase(c *constituent) bool {
	return (c.label == ltag.NP || c.label == ltag.WHNP) && c.last(labelled(ltag.Poss)) < 0
}

// lastOfFirstRun finds "of" in "because of".
func (c *constituent) lastOfFirstRun(label ltag.Label) int {
	i := c.first(labelled(label))
	for i >= 0 && i+1 < len(c.children) && c.children[i+1].label == label {
		i++
	}
	return i
}

// isComplement reports whether child i of c is an argument of its head, and so has a slot in the head's tree.
func (c *constituent) isComplement(i, head int) bool {
	child, governor := c.children[i], c.children[head]
	switch {
	case child.function == ltag.Subject:
		return c.label == ltag.S
	case governor.label == ltag.Poss:
		return i == head-1
	case child.isWord() || c.joined:
		return false
	}
	switch c.label {
	case ltag.S:
		// A quotation put before its verb: "It is over," she said.
		quoted := i < head && isMainClause(child) && governor.label == ltag.VP && c.first(serving(ltag.Subject)) > i
		return quoted || child.function == ltag.Attribute && governor.label == ltag.V
	case ltag.VP:
		// The head may be a verb phrase here, under an auxiliary or a conjunction.
		return i > head && (child.function == ltag.Attribute ||
			!child.adverbial && (labelled(ltag.NP, ltag.S, ltag.SBAR)(child) || child.label == ltag.VP && governor.isWord()))
	case ltag.PP:
		return governor.isWord() && i == head+1
	case ltag.SBAR:
		return governor.label != ltag.SBAR && i > head && i == c.first(labelled(ltag.S, ltag.FRAG))
	}
	return false
}

// bridge finds the clause that a fronted word has come out of, where that is not
// c itself but the last thing in it: "who [Bill thinks [Harry likes]]". Else it is nil.
func (c *constituent) bridge(head int) *constituent {
	if !c.fronted || c.gapped || c.joined || head != len(c.children)-1 {
		return nil
	}
	last := c.children[head]
	for last.label == ltag.VP && last.kind == ltag.Inner && !last.joined {
		last = last.children[len(last.children)-1]
	}
	if last.kind != ltag.Inner || !last.lacksComplementiser() || last.adverbial || !last.children[0].gapped {
		return nil
	}
	return last.children[0]
}
