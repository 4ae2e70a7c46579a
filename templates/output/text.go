package output

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/view"
	"github.com/sluice-ie/sluice/templates"
)

// Text writes templates for people to read, each over the sentences that tell of it.
type Text struct {
	Colour   bool // give each slot a colour, in the template and in the sentences
	Width    int  // wrap the sentences to this many columns; 0 for no wrapping
	WithText bool // add the whole story
}

// A style is the parameter of an ANSI escape sequence. The plain style is empty.
type style string

const (
	bold    style = "1"
	faint   style = "2"
	alarm   style = "31"
	trigger style = "1;4"
)

// slotStyles are the colours that can be read on a dark or a light ground.
var slotStyles = [...]style{"36", "32", "35", "33", "34"}

func (w Text) appendStyled(dst []byte, s style, text string) []byte {
	if !w.Colour || s == "" {
		return append(dst, text...)
	}
	return fmt.Appendf(dst, "\x1b[%sm%s\x1b[0m", s, text)
}

// Append appends the events of a result under the document's id.
func (w Text) Append(dst []byte, r *templates.Result) []byte {
	dst = w.appendStyled(dst, bold, OneLine(r.Document.ID))
	if !r.Date.IsZero() {
		dst = w.appendStyled(append(dst, "  "...), faint, r.Date.String())
	}
	switch {
	case r.Document.Err != nil:
		dst = w.appendStyled(append(dst, "  "...), alarm, "error: "+OneLine(r.Document.Err.Error()))
	case r.Foreign:
		dst = w.appendStyled(append(dst, "  "...), alarm, "not in English")
	case len(r.Events) == 0:
		dst = w.appendStyled(append(dst, "  "...), faint, "no events")
	}
	dst = append(dst, '\n')
	if story := strings.TrimSpace(r.Document.Text); w.WithText && story != "" {
		dst = fmt.Appendf(dst, "\n%s\n\n", view.Printable(strings.ReplaceAll(story, "\r\n", "\n")))
	}
	for i := range r.Events {
		dst = append(w.appendEvent(dst, r, &r.Events[i]), '\n')
	}
	return dst
}

// A mark is a span that is shown in a style.
type mark struct {
	templates.Span
	style style
}

func (w Text) appendEvent(dst []byte, r *templates.Result, e *templates.Event) []byte {
	dst = w.appendStyled(append(dst, "  "...), bold, OneLine(e.Schema.Name))
	dst = append(append(append(dst, ", "...), standing(r, e)...), '\n')
	width := 0
	for _, slot := range e.Schema.Slots {
		width = max(width, utf8.RuneCountInString(slot.Name))
	}
	for slot, fills := range e.Slots {
		name, colour := OneLine(e.Schema.Slots[slot].Name), slotStyles[slot%len(slotStyles)]
		for i := range fills {
			text, note := gloss(r, &fills[i], e.Schema.Slots[slot].Type)
			dst = fmt.Appendf(dst, "    %-*s  ", width, name)
			dst = append(w.appendFill(dst, text, note, colour), '\n')
			name = ""
		}
	}
	marks := marksOf(e)
	for _, evidence := range e.Evidence {
		dst = append(w.appendWords(w.appendStyled(dst, faint, margin), r, evidence.Sentence, append(marks, mark{evidence.Trigger, trigger})), '\n')
	}
	return dst
}

func marksOf(e *templates.Event) (marks []mark) {
	for slot, fills := range e.Slots {
		for i := range fills {
			colour := slotStyles[slot%len(slotStyles)]
			marks = append(marks, mark{fills[i].Span, colour}, mark{fills[i].Mention, colour})
		}
	}
	return marks
}

// standing says how sure an event is, and on whose word.
func standing(r *templates.Result, e *templates.Event) string {
	text := e.Status.String()
	if e.Confidence > 0 {
		text += fmt.Sprintf(", confidence %.2f", e.Confidence)
	}
	if !e.Source.IsZero() {
		text += ", according to " + OneLine(r.Text(e.Source))
	}
	return text
}

func (w Text) appendFill(dst []byte, text, note string, colour style) []byte {
	if dst = w.appendStyled(dst, colour, text); note != "" {
		dst = w.appendStyled(append(dst, "  "...), faint, note)
	}
	return dst
}

// gloss gives a fill's words, and a note of its value, its whereabouts and its owner where those add something.
func gloss(r *templates.Result, f *templates.Fill, of templates.SlotType) (text, note string) {
	text, value := wording(r, f), describe(&f.Value)
	if f.Span.IsZero() {
		text = value
	}
	if value != "" && !strings.EqualFold(value, text) {
		note = "= " + value
	}
	if of == templates.PlaceSlot && f.Value.Place != 0 {
		note = strings.TrimLeft(note+"  "+describeWhereabouts(&f.Value), " ")
	}
	if f.Of != nil {
		note = strings.TrimLeft(note+"  of "+wording(r, f.Of), " ")
	}
	return text, note
}

func describe(v *templates.Value) string {
	text := v.String()
	switch {
	case v.Kind == templates.NumberValue:
		text = describeAmount(text, &v.Amount)
	case v.Until.IsZero():
	case text == "":
		text = "up to " + v.Until.String()
	default:
		text += " to " + v.Until.String()
	}
	return OneLine(text)
}

func describeAmount(number string, a *doc.Amount) string {
	if a.Upto != 0 {
		number += " to " + string(appendNumber(nil, a.Upto))
	}
	text := a.Qualifier + " " + number + " " + a.Unit
	if a.Per != "" {
		text += " per " + a.Per
	}
	return text
}

const (
	margin      = "    │"
	marginWidth = 5
)

// appendWords puts a blank before each word of a sentence, and wraps it behind the margin. Where marks overlap, the later shows.
func (w Text) appendWords(dst []byte, r *templates.Result, sentence templates.Span, marks []mark) []byte {
	text := r.Text(sentence)
	styles := make([]style, len(text))
	for _, m := range marks {
		for i := max(m.Start, sentence.Start); i < min(m.End, sentence.End); i++ {
			styles[i-sentence.Start] = m.style
		}
	}
	column, at := marginWidth, 0
	for word := range strings.FieldsSeq(text) {
		at = len(text) - len(strings.TrimLeftFunc(text[at:], unicode.IsSpace))
		length := 1 + utf8.RuneCountInString(word)
		if w.Width > 0 && column > marginWidth && column+length > w.Width {
			dst, column = w.appendStyled(append(dst, '\n'), faint, margin), marginWidth
		}
		dst = w.appendWord(append(dst, ' '), word, styles[at:])
		column, at = column+length, at+len(word)
	}
	return dst
}

// appendWord takes a style for each byte.
func (w Text) appendWord(dst []byte, word string, styles []style) []byte {
	start := 0
	for i := range word {
		if styles[i] != styles[start] {
			dst, start = w.appendStyled(dst, styles[start], view.Printable(word[start:i])), i
		}
	}
	return w.appendStyled(dst, styles[start], view.Printable(word[start:]))
}
