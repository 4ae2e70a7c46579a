package engine

import (
	"strconv"

	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
	"github.com/sluice-ie/sluice/patterns/story"
)

// An example is a text with the events that it must give.
type example struct {
	source   *tomlfile.Value
	document news.Document
	pattern  *pattern // nil for an example of the whole pack
	want     []wantedEvent
	silent   bool // it has no want: the pattern must not fire, or the pack find nothing
}

type wantedEvent struct {
	template *template
	status   string // "" for any that the template keeps
	slots    []wantedSlot
}

type wantedSlot struct {
	slot  int
	fills []string
}

func (l *loader) compileExamples(list *tomlfile.Value, p *pattern) {
	for _, source := range l.items(list, tomlfile.List) {
		if !l.table(source, "text", "date", "want", "status") {
			continue
		}
		want := source.Get("want")
		e := example{source: source, pattern: p, silent: want == nil}
		e.document.Text = l.text(l.need(source, "example", "text"))
		if date := source.Get("date"); date != nil {
			var err error
			if e.document.Date, err = news.ParseDate(date.Text); err != nil {
				l.fail(date.Place(), "date must be written as 2024-03-06")
			}
		}
		if status := source.Get("status"); status != nil && e.silent {
			l.fail(status.KeyPlace(), "an example with a status needs a want; it may be {}")
		}
		for _, event := range want.OneOrMore() {
			if l.is(event, tomlfile.Table) {
				e.want = append(e.want, l.compileWanted(event, source.Get("status"), p))
			}
		}
		l.pack.examples = append(l.pack.examples, e)
	}
}

func (l *loader) compileWanted(source, status *tomlfile.Value, p *pattern) (want wantedEvent) {
	switch visible := l.pack.Templates(); {
	case source.Get("template") != nil:
		want.template = l.templateNamed(source.Get("template"))
	case p != nil:
		want.template = p.template
	case len(visible) == 1:
		want.template = l.templateNamed(&tomlfile.Value{Kind: tomlfile.String, Text: visible[0].Name})
	default:
		l.fail(source.Place(), "the pack has several templates, so say which one is wanted: template = \"NAME\"")
	}
	if own := source.Get("status"); own != nil {
		status = own
	}
	if l.oneOf(status, "status", statusNames) >= 0 {
		want.status = status.Text
	}
	for _, item := range source.Items {
		if want.template == nil || item.Key == "status" || item.Key == "template" {
			continue
		}
		slot := wantedSlot{slot: want.template.Index(item.Key)}
		if slot.slot < 0 {
			l.fail(item.KeyPlace(), "%s", notation.Unknown("slot", item.Key, slotNames(want.template.Schema)))
		}
		for _, fill := range item.OneOrMore() {
			switch fill.Kind {
			case tomlfile.Number:
				slot.fills = append(slot.fills, strconv.FormatFloat(fill.Float(), 'f', -1, 64))
			case tomlfile.String, tomlfile.Date:
				slot.fills = append(slot.fills, story.Collapse(fill.Text))
			default:
				l.fail(fill.Place(), "a wanted fill is a string, a number or a date, not %s", fill.Kind)
			}
		}
		want.slots = append(want.slots, slot)
	}
	return want
}
