package output

import (
	"github.com/sluice-ie/sluice/internal/templates"
)

// Matches writes a line for each event, as grep would: the document's id, the sentence, and the fills.
type Matches struct{ Colour bool }

// Append appends the lines of a result, if it has any events.
func (m Matches) Append(dst []byte, r *templates.Result) []byte {
	w := Text{Colour: m.Colour}
	for _, e := range r.Events {
		dst = append(w.appendStyled(dst, bold, oneLine(r.Document.ID)), ':')
		dst = w.appendWords(dst, r, e.Evidence[0].Sentence, append(marksOf(&e), mark{e.Evidence[0].Trigger, trigger}))
		for slot, fills := range e.Slots {
			for i := range fills {
				dst = w.appendStyled(append(dst, '\t'), faint, oneLine(e.Schema.Slots[slot].Name)+"=")
				dst = w.appendStyled(dst, slotStyles[slot%len(slotStyles)], wording(r, &fills[i]))
			}
		}
		dst = append(dst, '\n')
	}
	return dst
}
