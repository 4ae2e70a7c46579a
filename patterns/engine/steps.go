package engine

import (
	"fmt"
	"strings"

	"github.com/sluice-ie/sluice/templates"
)

// Steps words the Trace of the last document, a line for each step. Given the
// name of a pattern, it leaves out the misses of the others.
func (x *Extractor) Steps(pattern string) (lines []string) {
	d := x.story.Doc
	for _, miss := range x.Trace.Misses {
		if pattern == "" || miss.Pattern == pattern {
			lines = append(lines, fmt.Sprintf("miss: %s at %q: %s", miss.Pattern, d.TokenText(miss.Trigger), x.whyMissed(&miss)))
		}
	}
	for i := range x.Trace.Partials {
		p := &x.Trace.Partials[i]
		lines = append(lines, fmt.Sprintf("part: %s at %q: %s", p.Evidence[0].Pattern, d.TokenText(p.Trigger), x.spell(&p.Event)))
	}
	for _, decision := range x.Trace.Decisions {
		line := fmt.Sprintf("%q", d.TokenText(decision.Partial.Trigger))
		if decision.With != nil {
			line += fmt.Sprintf(" and %q", d.TokenText(decision.With.Trigger))
		}
		verdict := "apart: "
		if decision.Reason.Merges() {
			verdict = "merge: "
		}
		lines = append(lines, verdict+line+": "+reasonOf(decision))
	}
	for i, drop := range x.Trace.Drops {
		lines = append(lines, fmt.Sprintf("drop: %s: %s", drop.why(), x.spell(&x.Trace.Drops[i].Event)))
	}
	return lines
}

func reasonOf(decision templates.Decision) string {
	return strings.TrimSuffix(decision.Reason.String()+", "+decision.Slot, ", ")
}

func (d *Drop) why() string {
	return fmt.Sprintf(map[string]string{
		"required": "the required slot %s is empty", "filter": "the filter %s is false",
		"status": "the template does not keep the status %s", "weights": "the weights give it only %s",
	}[d.Rule], d.Name)
}

func (x *Extractor) spell(e *templates.Event) string {
	line := e.Schema.Name + " " + e.Status.String()
	for i, fills := range e.Slots {
		if len(fills) > 0 {
			line += fmt.Sprintf(" %s=%q", e.Schema.Slots[i].Name, x.spellAll(fills))
		}
	}
	return line
}

func (x *Extractor) spellAll(fills []templates.Fill) (texts []string) {
	for k := range fills {
		all := append(x.spellings(&fills[k]), "")
		texts = append(texts, all[max(0, len(all)-2)])
	}
	return texts
}
