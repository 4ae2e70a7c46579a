package output

import (
	"cmp"
	_ "embed"
	"fmt"
	"hash/fnv"
	"html"
	"maps"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/templates"
)

//go:embed page.css
var pageStyle string

// A Page writes one self-contained HTML file of the stories that have events. Workers may share it
// for Append; Note is for one goroutine. All text reaches the page through html.EscapeString.
type Page struct {
	Pack string

	documents, events int
	days              map[doc.Date]*day
}

// A day is one date of the timeline, with links to its first events.
type day struct {
	events int
	links  []string
}

// mostLinks keeps the timeline from growing with the number of documents.
const mostLinks = 5

// Opening gives all that comes before the stories.
func (p *Page) Opening() []byte {
	return fmt.Appendf(nil, `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%s: Sluice</title>
<style>%s</style>
<body>
`, html.EscapeString(p.Pack), pageStyle)
}

func anchorOf(r *templates.Result, event int) string {
	hash := fnv.New64a()
	fmt.Fprint(hash, r.Document.Source(), EventID(r, event))
	return fmt.Sprintf("e%x", hash.Sum64())
}

// Append appends a story beside its events, or the reason that it could not be read.
func (p *Page) Append(dst []byte, r *templates.Result) []byte {
	d := &r.Document
	if d.Err != nil {
		return fmt.Appendf(dst, "<p class=error>%s</p>\n", html.EscapeString(d.Err.Error()))
	} else if len(r.Events) == 0 {
		return dst
	}
	about := slices.DeleteFunc(slices.Compact([]string{r.Date.String(), d.ID, d.Source()}), func(text string) bool { return text == "" })
	if r.Foreign {
		about = append(about, "not in English")
	}
	dst = fmt.Appendf(dst, "<article><h2>%s</h2><p class=quiet>%s</p><div class=story tabindex=0>", html.EscapeString(cmp.Or(d.Title, d.ID)), html.EscapeString(strings.Join(about, " · ")))
	dst = append(appendStory(dst, r), "</div><div>"...)
	for i := range r.Events {
		dst = appendTable(dst, r, i)
	}
	return append(dst, "</div></article>\n"...)
}

const slotColours = 5

// appendStory marks each byte with the last thing that covers it, so that the marks cannot cross.
func appendStory(dst []byte, r *templates.Result) []byte {
	text := r.Document.Text
	marks, openings := make([]uint16, len(text)), []string{""}
	mark := func(span templates.Span, opening string) {
		at := slices.Index(openings, opening)
		if at < 0 {
			at, openings = len(openings), append(openings, opening)
		}
		for i := span.Start; i < span.End; i++ {
			marks[i] = uint16(at)
		}
	}
	for _, e := range r.Events {
		for _, evidence := range e.Evidence {
			mark(evidence.Sentence, "<span class=evidence>")
		}
	}
	for _, e := range r.Events {
		for _, evidence := range e.Evidence {
			mark(evidence.Trigger, "<span class=trigger>")
		}
		for slot, fills := range e.Slots {
			for _, f := range fills {
				opening := fmt.Sprintf(`<mark class=s%d title="%s">`, slot%slotColours, html.EscapeString(e.Schema.Slots[slot].Name))
				mark(f.Span, opening)
				mark(f.Mention, opening)
			}
		}
	}
	for start, end := 0, 0; start < len(text); start = end {
		for end < len(text) && marks[end] == marks[start] {
			end++
		}
		opening := openings[marks[start]]
		if dst = append(append(dst, opening...), html.EscapeString(text[start:end])...); opening != "" {
			dst = append(dst, "</"+opening[1:len("<mark")]+">"...)
		}
	}
	return dst
}

func appendTable(dst []byte, r *templates.Result, event int) []byte {
	e := &r.Events[event]
	dst = fmt.Appendf(dst, "<section id=%s><h3>%s <span class=quiet>%s</span></h3><table>", anchorOf(r, event), html.EscapeString(e.Schema.Name), html.EscapeString(standing(r, e)))
	for slot, fills := range e.Slots {
		for i := range fills {
			name := e.Schema.Slots[slot].Name
			if i > 0 {
				name = ""
			}
			text, note := gloss(r, &fills[i], e.Schema.Slots[slot].Type)
			dst = fmt.Appendf(dst, "<tr><th>%s<td><mark class=s%d>%s</mark> <span class=quiet>%s</span>", html.EscapeString(name), slot%slotColours, html.EscapeString(text), html.EscapeString(note))
		}
	}
	return append(dst, "</table></section>"...)
}

// Note puts a result's events on the timeline, each at its own date or else its story's.
func (p *Page) Note(r *templates.Result) {
	if p.documents, p.events = p.documents+1, p.events+len(r.Events); p.days == nil {
		p.days = map[doc.Date]*day{}
	}
	for i := range r.Events {
		date, label := summarise(r, &r.Events[i])
		d := cmp.Or(p.days[date], &day{})
		if p.days[date], d.events = d, d.events+1; len(d.links) < mostLinks {
			d.links = append(d.links, fmt.Sprintf("<a href=#%s>%s</a>", anchorOf(r, i), html.EscapeString(label)))
		}
	}
}

func summarise(r *templates.Result, e *templates.Event) (date doc.Date, label string) {
	for slot, fills := range e.Slots {
		if len(fills) > 0 && e.Schema.Slots[slot].Type == templates.EntitySlot {
			label = cmp.Or(label, wording(r, &fills[0]))
		} else if len(fills) > 0 {
			date = cmp.Or(date, fills[0].Value.Date)
		}
	}
	return cmp.Or(date, r.Date), strings.TrimSuffix(fmt.Sprintf("%s: %.60s", e.Schema.Name, label), ": ")
}

// Closing gives the heading and the timeline, which the style lifts to the top.
func (p *Page) Closing() []byte {
	dst := fmt.Appendf(nil, "<header><h1>%s</h1><p class=quiet>Events: %d · documents read: %d · Sluice %s</p><h2>Timeline</h2><ol class=timeline tabindex=0>",
		html.EscapeString(p.Pack), p.events, p.documents, html.EscapeString(Version()))
	most := 1
	for _, d := range p.days {
		most = max(most, d.events)
	}
	name := func(date doc.Date) string { return cmp.Or(date.String(), "undated") }
	for _, date := range slices.SortedFunc(maps.Keys(p.days), func(a, b doc.Date) int { return cmp.Compare(name(a), name(b)) }) {
		d := p.days[date]
		dst = fmt.Appendf(dst, `<li><span>%s</span><span class=bar style="width: %d%%"></span><span>%s`, name(date), 100*d.events/most, strings.Join(d.links, " · "))
		if d.events > len(d.links) {
			dst = fmt.Appendf(dst, " and %d more", d.events-len(d.links))
		}
		dst = append(dst, "</span>\n"...)
	}
	return append(dst, "</ol></header>\n</body></html>\n"...)
}
