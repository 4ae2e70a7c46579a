package output

import (
	"cmp"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/templates"
)

// Matches writes a line for each event, as grep would: the document's id, the sentence, and the fills.
type Matches struct{ Colour bool }

// Append appends the lines of a result, if it has any events.
func (m Matches) Append(dst []byte, r *templates.Result) []byte {
	w := Text{Colour: m.Colour}
	for _, e := range r.Events {
		dst = append(w.appendStyled(dst, bold, OneLine(shortID(r))), ':')
		dst = w.appendWords(dst, r, e.Evidence[0].Sentence, append(marksOf(&e), mark{e.Evidence[0].Trigger, trigger}))
		for slot, fills := range e.Slots {
			for i := range fills {
				dst = w.appendStyled(append(dst, '\t'), faint, OneLine(e.Schema.Slots[slot].Name)+"=")
				dst = w.appendStyled(dst, slotStyles[slot%len(slotStyles)], wording(r, &fills[i]))
			}
		}
		dst = append(dst, '\n')
	}
	return dst
}

// HeadsOf joins with tabs the name or head of each capture; with no captures, it is the word that the match is anchored on.
func HeadsOf(d *doc.Document, r *templates.Result, e *templates.Event) string {
	if len(e.Slots) == 0 {
		return doc.Fold(r.Text(e.Evidence[0].Trigger))
	}
	columns := make([]string, len(e.Slots))
	for slot, fills := range e.Slots {
		var heads []string
		for _, f := range fills {
			heads = append(heads, cmp.Or(f.Value.String(), cascade.LemmaText(d, f.Origin.Referent)))
		}
		columns[slot] = cmp.Or(strings.Join(heads, " + "), "-")
	}
	return strings.Join(columns, "\t")
}
