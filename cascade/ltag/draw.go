package ltag

import (
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// Draw shows the derivation of sentence s as an outline. Each line has a word,
// the operation and Gorn address that join it to the word above, and its tree.
func (g *Grammar) Draw(d *doc.Document, s int) string {
	children := Attachments(d, s)
	var b strings.Builder
	var draw func(parent int32, indent string)
	draw = func(parent int32, indent string) {
		for k, i := range children[parent] {
			branch, below, step := "├─ ", "│  ", d.Links[i].Step
			if k+1 == len(children[parent]) {
				branch, below = "└─ ", "   "
			}
			if parent == doc.None {
				b.WriteString(d.TokenText(i))
				below = ""
			} else {
				b.WriteString(indent + branch + d.TokenText(i) + "  " + step.Operation.String() + " at " + g.TreeAt(d, parent).Address(step.Site))
			}
			b.WriteString("  " + g.Show(step.Tree) + "\n")
			draw(i, indent+below)
		}
	}
	draw(doc.None, "")
	return b.String()
}
