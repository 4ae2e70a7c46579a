package written

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/ltag"
)

// The signs after a leaf's label, as trees are printed and as they are easier to type.
var signs = []struct {
	sign string
	kind ltag.NodeKind
}{{"◇", ltag.Anchor}, {"@", ltag.Anchor}, {"↓", ltag.Slot}, {"!", ltag.Slot}, {"*", ltag.Foot}, {":ε", ltag.Empty}, {":e", ltag.Empty}, {":t", ltag.Gap}}

var spaceBrackets = strings.NewReplacer("(", " ( ", ")", " ) ")

// parseTree reads a tree in the notation of ltag.Tree.String, and gives it the kind that its shape suggests.
func (l *loader) parseTree(text string) (ltag.Tree, error) {
	var nodes []ltag.Node
	var open []uint8
	sister, opening := false, false
	for token := range strings.FieldsSeq(spaceBrackets.Replace(text)) {
		var n ltag.Node
		switch {
		case len(nodes) > 0 && len(open) == 0 || token == ")" && len(open) == 0:
			return ltag.Tree{}, fmt.Errorf("%q comes after the end of the tree", token)
		case opening && (token == "(" || token == ")"):
			return ltag.Tree{}, errors.New("a label must follow each opening bracket")
		case token == "(":
			opening = true
			continue
		case token == ")" && int(open[len(open)-1]) == len(nodes)-1:
			return ltag.Tree{}, errors.New("a node in brackets needs children; write an empty one as NP:e")
		case token == ")":
			open = open[:len(open)-1]
			continue
		case opening:
			n = l.node(token, ltag.Inner)
		case (token == "…" || token == "...") && len(open) == 1:
			n, sister = ltag.Node{Label: nodes[0].Label, Kind: ltag.Foot}, true
		default:
			var known bool
			if n, known = l.leaf(token); !known {
				return ltag.Tree{}, fmt.Errorf("the leaf %q needs a sign: @ for the anchor, ! for a slot, * for the foot, :e or :t if it is empty", token)
			}
		}
		if len(nodes) == ltag.MaxNodes {
			return ltag.Tree{}, fmt.Errorf("a tree may have at most %d nodes", ltag.MaxNodes)
		}
		if len(open) > 0 {
			n.Parent = open[len(open)-1]
		}
		if opening {
			open, opening = append(open, uint8(len(nodes))), false
		}
		nodes = append(nodes, n)
	}
	if len(open) > 0 || opening {
		return ltag.Tree{}, errors.New("a bracket is never closed")
	}
	return treeOf(nodes, sister)
}

func (l *loader) leaf(token string) (ltag.Node, bool) {
	for _, s := range signs {
		if label, ok := strings.CutSuffix(token, s.sign); ok && label != "" {
			return l.node(label, s.kind), true
		}
	}
	return ltag.Node{}, false
}

func (l *loader) node(name string, kind ltag.NodeKind) ltag.Node {
	name, function := ltag.CutFunction(name)
	return ltag.Node{Label: ltag.Label(number(&l.grammar.Labels, name)), Kind: kind, Function: function}
}

// number is the index of a name in a list, to which it is added if new.
func number(list *[]string, name string) int {
	if !slices.Contains(*list, name) {
		*list = append(*list, name)
	}
	return slices.Index(*list, name)
}

func treeOf(nodes []ltag.Node, sister bool) (t ltag.Tree, err error) {
	var count [ltag.Gap + 1]int
	for _, n := range nodes {
		count[n.Kind]++
	}
	t.Size = uint8(copy(t.All[:], nodes))
	switch foot := t.Find(ltag.Foot); {
	case count[ltag.Anchor] != 1:
		return t, fmt.Errorf("a tree needs exactly one anchor, such as V@, and this has %d", count[ltag.Anchor])
	case count[ltag.Foot] > 1:
		return t, errors.New("a tree may have only one foot")
	case foot < 0:
	case nodes[foot].Label != nodes[0].Label:
		return t, errors.New("the foot must have the label of the root")
	case sister && !hasFootAtEdge(&t):
		return t, errors.New("the dots must be the first or last child of the root")
	case sister:
		t.Kind = ltag.Sister
	case hasFootAtEdge(&t):
		t.Kind = ltag.Modifier
	default:
		t.Kind = ltag.Predicative
	}
	return t, nil
}

func hasFootAtEdge(t *ltag.Tree) bool {
	foot := t.Find(ltag.Foot)
	return t.All[foot].Parent == 0 && (foot == 1 || foot == int(t.Size)-1)
}
