package extract

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// A constituent is a treebank node, with no punctuation and few empty elements.
type constituent struct {
	label      ltag.Label
	kind       ltag.NodeKind // Inner, Anchor, Empty or Gap
	function   ltag.Function
	adverbial  bool // a function tag says that it is no complement
	afterComma bool
	fronted    bool // it is the clause after a relative or question word
	gapped     bool // it has a moved subject or object of its own
	joined     bool // it is a coordination, and its children are conjuncts and conjunctions

	token    int // of a word
	tag      doc.Tag
	word     doc.Word
	children []*constituent
}

var phraseLabels = map[string]ltag.Label{
	"S": ltag.S, "SQ": ltag.S, "SINV": ltag.S, "SBAR": ltag.SBAR, "SBARQ": ltag.SBAR, "NP": ltag.NP, "VP": ltag.VP, "RRC": ltag.VP,
	"PP": ltag.PP, "WHPP": ltag.PP, "ADJP": ltag.ADJP, "JJP": ltag.ADJP, "ADVP": ltag.ADVP, "PRT": ltag.PRT, "QP": ltag.QP,
	"NML": ltag.NML, "NX": ltag.NML, "NAC": ltag.NML, "WHNP": ltag.WHNP, "WHADVP": ltag.WHADVP, "WHADJP": ltag.WHADVP,
	"PRN": ltag.PRN, "CONJP": ltag.CONJP, "INTJ": ltag.INTJ,
}

var (
	functionTags  = map[string]ltag.Function{"SBJ": ltag.Subject, "PRD": ltag.Attribute, "LGS": ltag.Agent}
	adverbialTags = []string{"ADV", "VOC", "BNF", "DIR", "EXT", "LOC", "MNR", "TMP", "PRP"}
)

// A reader numbers the words of a tree as it simplifies it.
type reader struct {
	tags       []doc.Tag
	next       int
	afterComma bool
	moved      bool // the clause being read has a trace
}

// read simplifies a tree. It gives nil for one that has nothing left.
func (r *reader) read(t *treebanks.Tree) *constituent {
	if len(t.Children) == 0 {
		return r.readLeaf(t)
	}
	parts := strings.FieldsFunc(t.Label, func(r rune) bool { return r == '-' || r == '=' })
	parts = append(parts, "")
	label, known := phraseLabels[parts[0]]
	c := &constituent{label: label, afterComma: r.afterComma}
	movedBefore := r.moved
	r.moved = r.moved && label != ltag.S
	for _, child := range t.Children {
		if read := r.read(child); read != nil {
			c.children = append(c.children, read)
		}
	}
	if known && label == ltag.S {
		c.gapped, r.moved = r.moved, movedBefore
	}
	if at := c.first(labelled(ltag.S)); label == ltag.SBAR && at > 0 && c.children[0].label == ltag.WHNP {
		c.children[at].fronted = true
	}
	for _, part := range parts[1:] {
		c.function = max(c.function, functionTags[part])
		c.adverbial = c.adverbial || slices.Contains(adverbialTags, part)
	}
	if !slices.ContainsFunc(c.children, (*constituent).isSpoken) {
		r.moved = r.moved || label == ltag.NP && len(c.children) > 0
		// Of all that is unspoken, only a moved object is kept; restore puts back the rest by rule.
		if known && label == ltag.NP && c.function != ltag.Subject && !c.adverbial && len(c.children) > 0 {
			return &constituent{label: label, kind: ltag.Gap, function: c.function}
		}
		return nil
	}
	if !known {
		c.label = ltag.FRAG
		if first := c.children[0]; parts[0] == "UCP" && first.kind == ltag.Inner {
			c.label = first.label
		}
	}
	return c
}

func (r *reader) readLeaf(t *treebanks.Tree) *constituent {
	if t.Label == "-NONE-" {
		if strings.HasPrefix(t.Word, "*T*") {
			return &constituent{label: ltag.NP, kind: ltag.Gap}
		}
		return nil
	}
	c := &constituent{kind: ltag.Anchor, token: r.next, tag: r.tags[r.next], word: doc.WordOf(t.Word), afterComma: r.afterComma}
	c.label = ltag.AnchorOf(c.tag)
	r.next, r.afterComma = r.next+1, c.tag == doc.Comma
	if c.label == ltag.Mark {
		return nil
	}
	return c
}

func (c *constituent) lacksComplementiser() bool {
	return c.label == ltag.SBAR && len(c.children) == 1 && c.children[0].label == ltag.S && c.kind == ltag.Inner
}

func (c *constituent) isSpoken() bool { return c.kind == ltag.Inner || c.kind == ltag.Anchor }

// isWord reports whether c is a word, or a coordination of words.
func (c *constituent) isWord() bool { return c.label < ltag.NumAnchors }

func (c *constituent) isConjunction() bool { return c.label == ltag.Conj || c.label == ltag.CONJP }

func (c *constituent) isNominal() bool {
	return c.label == ltag.NP || c.label == ltag.NML || c.label == ltag.WHNP
}

// first is the index of the first spoken child that passes a test, or -1.
func (c *constituent) first(test func(*constituent) bool) int {
	return slices.IndexFunc(c.children, func(child *constituent) bool { return child.isSpoken() && test(child) })
}

// last is the index of the last spoken child that passes a test, or -1.
func (c *constituent) last(test func(*constituent) bool) int {
	for i, child := range slices.Backward(c.children) {
		if child.isSpoken() && test(child) {
			return i
		}
	}
	return -1
}

func labelled(labels ...ltag.Label) func(*constituent) bool {
	return func(c *constituent) bool { return slices.Contains(labels, c.label) }
}

func serving(function ltag.Function) func(*constituent) bool {
	return func(c *constituent) bool { return c.function == function }
}

// wrap puts children[first:end] under a new node, and returns it.
func (c *constituent) wrap(first, end int, label ltag.Label) *constituent {
	lead := c.children[first]
	group := &constituent{label: label, afterComma: lead.afterComma, tag: lead.tag, children: slices.Clone(c.children[first:end])}
	c.children = slices.Replace(c.children, first, end, group)
	return group
}
