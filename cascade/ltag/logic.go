package ltag

import (
	"fmt"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// A lambda is the meaning of an elementary tree: a term with a variable for
// each slot and for the foot. The variables are of the first order, so to apply
// it is to put a finished term in a variable's place.
type lambda struct {
	head      string
	arguments []argument
}

type argument struct {
	role     string
	node     uint8
	variable string // bound by the lambda; "" for an empty node
	value    string
	abstract bool // its value is a clause with a gap, which is bound in turn
}

func (l *lambda) apply(node uint8, value string) {
	for i := range l.arguments {
		if a := &l.arguments[i]; a.node == node {
			a.variable, a.value = "", value
		}
	}
}

func (l *lambda) String() string {
	if len(l.arguments) == 0 {
		return l.head
	}
	binders, body := "", l.head
	for _, a := range l.arguments {
		value := a.value
		if a.variable != "" {
			binders, value = binders+"λ"+a.variable+".", a.variable
		}
		if a.abstract {
			value = "λt." + value
		}
		if a.role != "" {
			value = "[" + a.role + " " + value + "]"
		}
		body += " " + value
	}
	return binders + "(" + body + ")"
}

// A composer builds a sentence's meaning along its derivation.
type composer struct {
	deriver
	name func(token int32) string
}

// Logic pairs each word of sentence s with its tree's lambda term, and then
// composes them: substitution applies the host to the dependent, and adjunction
// the dependent to the host. Name gives a word's constant, or "" to leave the word out.
func (g *Grammar) Logic(d *doc.Document, s int, name func(token int32) string) string {
	c := composer{deriver{g, d, Attachments(d, s)}, name}
	var b strings.Builder
	for i := d.Sentences[s].Tokens.First; i < d.Sentences[s].Tokens.End; i++ {
		if d.Links[i].Tree != MarkTree && name(i) != "" {
			fmt.Fprintf(&b, "  %-14s %s\n", d.TokenText(i), c.termOf(i))
		}
	}
	for _, root := range c.attached[doc.None] {
		b.WriteString(c.compose(root, "_") + "\n")
	}
	return b.String()
}

func (c *composer) termOf(token int32) *lambda {
	t, term := c.TreeAt(c.d, token), &lambda{head: c.name(token)}
	anchor := t.Find(Anchor)
	isVerb := c.Labels[t.All[anchor].Label] == V.String()
	passive := false
	for _, n := range t.Nodes()[anchor:] {
		passive = passive || n.Kind == Empty && c.Rules == nil
	}
	for at, n := range t.Nodes() {
		a := argument{node: uint8(at), variable: string("xyzuvwpqrabcdef"[len(term.arguments)])}
		switch {
		case n.Kind == Inner || n.Kind == Anchor || n.Kind == Empty && at > anchor && passive:
			continue
		case n.Kind == Empty || n.Kind == Gap:
			a.variable, a.value = "", "t"
			if n.Kind == Empty && !c.isRelative(c.d.Links[token].Parent) {
				a.value = "_"
			}
		}
		a.abstract = n.Kind == Slot && n.Label == S && c.isRelative(token)
		if isVerb && (n.Kind != Foot || t.Kind == Predicative) {
			a.role = c.roleOf(t, at, passive)
		}
		term.arguments = append(term.arguments, a)
	}
	return term
}

func (c *composer) isRelative(token int32) bool {
	return token != doc.None && c.Rules == nil && c.TreeAt(c.d, token).Has(WHNP, Inner, NoFunction) && c.TreeAt(c.d, token).Top().Label == SBAR
}

// roleOf names a verb's argument. A grammar written by hand need not mark its subjects: they are the last leaf before the verb.
func (c *composer) roleOf(t *Tree, at int, passive bool) string {
	n, anchor := t.All[at], t.Find(Anchor)
	subject := n.Function == Subject
	if c.Rules != nil && at < anchor {
		subject = true
		for _, later := range t.Nodes()[at+1 : anchor] {
			subject = subject && later.Kind == Inner
		}
		if !subject {
			return "topic"
		}
	}
	switch {
	case subject && !passive:
		return "agent"
	case n.Function == Attribute:
		return "attribute"
	}
	return "theme"
}

// compose gives the meaning of a word with all that is attached to it, where host is what it adjoins to.
func (c *composer) compose(token int32, host string) string {
	term := c.termOf(token)
	if foot := c.TreeAt(c.d, token).Find(Foot); foot >= 0 {
		term.apply(uint8(foot), host)
	}
	var adjuncts []int32
	for _, child := range c.attached[token] {
		if step := c.d.Links[child].Step; step.Operation == doc.Substitution {
			term.apply(step.Site, c.compose(child, ""))
		} else if child < token {
			adjuncts = append([]int32{child}, adjuncts...)
		} else {
			adjuncts = append(adjuncts, child)
		}
	}
	meaning := term.String()
	for _, predicative := range [2]bool{false, true} {
		for _, child := range adjuncts {
			if (c.TreeAt(c.d, child).Kind == Predicative) == predicative && (c.name(child) != "" || c.attached[child] != nil) {
				meaning = c.compose(child, meaning)
			}
		}
	}
	return meaning
}
