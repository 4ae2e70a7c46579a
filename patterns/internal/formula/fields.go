package formula

import (
	"math"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates"
)

// textFields, numberFields and testFields read the first of some fills.
var textFields = map[string]func(*Env, *templates.Fill) string{
	"text": func(e *Env, f *templates.Fill) string { return story.Collapse(e.Story.Text(f.Span)) },
	"head": func(e *Env, f *templates.Fill) string {
		if f.Span.IsZero() {
			return ""
		}
		return cascade.LemmaText(e.Story.Doc, f.Origin.Referent)
	},
	"unit":      func(_ *Env, f *templates.Fill) string { return f.Value.Amount.Unit },
	"per":       func(_ *Env, f *templates.Fill) string { return f.Value.Amount.Per },
	"qualifier": func(_ *Env, f *templates.Fill) string { return f.Value.Amount.Qualifier },
	"pattern":   func(_ *Env, f *templates.Fill) string { return f.Pattern },
	"status":    ofClause(func(c doc.Clause) string { return c.Status.String() }),
	"tense":     ofClause(func(c doc.Clause) string { return [...]string{"", "past", "present", "future"}[c.Tense] }),
	"form":      ofClause(func(c doc.Clause) string { return [...]string{"active", "passive", "noun"}[c.Form] }),
}

func ofClause(read func(doc.Clause) string) func(*Env, *templates.Fill) string {
	return func(e *Env, f *templates.Fill) string {
		if c, ok := e.Story.Clause(headOf(f)); ok {
			return read(c)
		}
		return ""
	}
}

func headOf(f *templates.Fill) int32 {
	if f.Span.IsZero() {
		return doc.None
	}
	return f.Origin.Head
}

const secondsPerDay = 24 * 60 * 60

var numberFields = map[string]func(*Env, *templates.Fill) float64{
	"year": ofDate(func(d doc.Date) float64 { return float64(d.Year) }),
	"days": ofDate(func(d doc.Date) float64 { return float64(d.Time().Unix() / secondsPerDay) }),
	"position": func(e *Env, f *templates.Fill) float64 {
		if f.Span.IsZero() {
			return math.NaN()
		}
		return float64(e.Story.Doc.SentenceOf(f.Origin.Head) + 1)
	},
}

func ofDate(read func(doc.Date) float64) func(*Env, *templates.Fill) float64 {
	return func(_ *Env, f *templates.Fill) float64 {
		for _, date := range [...]doc.Date{f.Value.Date, f.Value.Until} {
			if !date.IsZero() {
				return read(date)
			}
		}
		return math.NaN()
	}
}

var testFields = map[string]func(*story.Story, int32) bool{
	"plural":   (*story.Story).IsPlural,
	"definite": (*story.Story).IsDefinite,
	"modifier": func(s *story.Story, head int32) bool { return s.Doc.PhraseAt(head).Head != head },
}

// listFields read some fills together.
var listFields = map[string]func(*Env, []templates.Fill) []templates.Fill{
	"first":     func(_ *Env, fills []templates.Fill) []templates.Fill { return fills[:min(1, len(fills))] },
	"last":      func(_ *Env, fills []templates.Fill) []templates.Fill { return fills[max(0, len(fills)-1):] },
	"commonest": commonest,
	"count": func(e *Env, fills []templates.Fill) []templates.Fill {
		if count, ok := e.Story.Count(fills); ok {
			return e.end(append(e.begin(), count))
		}
		return nil
	},
}

// commonest is the first fill with the value, or else the head, that reaches the highest count first.
func commonest(_ *Env, fills []templates.Fill) []templates.Fill {
	type key struct {
		value string
		lemma doc.Word
	}
	type tally struct{ first, count int }
	tallies, best := map[key]tally{}, tally{}
	for i := range fills {
		k := key{value: fills[i].Value.String()}
		if k.value == "" {
			k.lemma = fills[i].Origin.Lemma
		}
		t, seen := tallies[k]
		if !seen {
			t.first = i
		}
		t.count++
		if tallies[k] = t; t.count > best.count {
			best = t
		}
	}
	return fills[best.first:min(best.first+1, len(fills))]
}

// A fillField appends what it makes of one fill.
type fillField func(all []templates.Fill, s *story.Story, f *templates.Fill) []templates.Fill

var fillFields = map[string]fillField{
	"name": ofText(func(s *story.Story, f *templates.Fill) (templates.Fill, bool) {
		name := s.Doc.NameAt(f.Origin.Referent)
		return *f, name != nil && name.Kind.IsProper()
	}),
	"description": ofText((*story.Story).Description),
	"ordinal":     ofText((*story.Story).Ordinal),
	"mention": ofText(func(s *story.Story, f *templates.Fill) (templates.Fill, bool) {
		return s.Tokens(s.Doc.Group(f.Origin.Head)), true
	}),
	"bare":       reshaped((*story.Story).Bare),
	"with_of":    reshaped((*story.Story).WithOf),
	"with_owner": reshaped((*story.Story).WithOwner),
	"full":       reshaped((*story.Story).Full),
	"fullest":    reshaped((*story.Story).Fullest),

	"date":  ofText(func(s *story.Story, f *templates.Fill) (templates.Fill, bool) { return s.DateOf(f.Origin.Head) }),
	"place": ofText(func(s *story.Story, f *templates.Fill) (templates.Fill, bool) { return s.PlaceOf(f.Origin.Head) }),

	"subject":    inRole(doc.Subject),
	"object":     inRole(doc.Object),
	"possessor":  inRole(doc.Possessor),
	"apposition": inRole(doc.Apposition),
	"governor":   linked(func(c doc.Clause) int32 { return c.Governor }),
	"source":     linked(func(c doc.Clause) int32 { return c.Source }),

	"country": atLevel(places.CountryLevel),
	"region":  atLevel(places.RegionLevel),
	"town":    atLevel(places.TownLevel),

	"until": func(all []templates.Fill, _ *story.Story, f *templates.Fill) []templates.Fill {
		if f.Value.Date.IsZero() {
			return all
		}
		return append(all, templates.Fill{Value: templates.Value{Kind: templates.DateValue, Until: f.Value.Date}})
	},
}

// ofText makes a field that only a fill with a span has.
func ofText(read func(*story.Story, *templates.Fill) (templates.Fill, bool)) fillField {
	return func(all []templates.Fill, s *story.Story, f *templates.Fill) []templates.Fill {
		if !f.Span.IsZero() {
			if next, ok := read(s, f); ok {
				next.Pattern = f.Pattern
				return append(all, next)
			}
		}
		return all
	}
}

// reshaped makes a field that changes each fill with a span.
func reshaped(reshape func(*story.Story, templates.Fill) templates.Fill) fillField {
	return func(all []templates.Fill, s *story.Story, f *templates.Fill) []templates.Fill {
		if !f.Span.IsZero() {
			all = append(all, reshape(s, *f))
		}
		return all
	}
}

func inRole(role doc.Role) fillField {
	return func(all []templates.Fill, s *story.Story, f *templates.Fill) []templates.Fill {
		for head := range s.Heads(headOf(f), role) {
			all = append(all, s.Phrase(head, nil))
		}
		return all
	}
}

func linked(link func(doc.Clause) int32) fillField {
	return ofText(func(s *story.Story, f *templates.Fill) (templates.Fill, bool) {
		if c, ok := s.Clause(f.Origin.Head); ok && link(c) != doc.None {
			return s.Phrase(link(c), nil), true
		}
		return templates.Fill{}, false
	})
}

// under gives the phrases that some prepositions hang on a fill.
func under(prepositions *classes.Class) fillField {
	return func(all []templates.Fill, s *story.Story, f *templates.Fill) []templates.Fill {
		for _, arg := range s.Args(headOf(f)) {
			if s.IsUnder(arg, prepositions) {
				all = append(all, s.Phrase(arg.Head, nil))
			}
		}
		return all
	}
}

// atLevel gives the town, region or country that a place is, or lies in.
func atLevel(level places.Level) fillField {
	return func(all []templates.Fill, _ *story.Story, f *templates.Fill) []templates.Fill {
		if f.Value.Inside && level == places.TownLevel && places.LevelOf(f.Value.Place) > level {
			return append(all, *f)
		}
		for id := f.Value.Place; id != 0; id = places.Parent(id) {
			switch {
			case places.LevelOf(id) != level:
			case id == f.Value.Place && !f.Value.Inside:
				next := *f
				next.Value = story.PlaceValue(id)
				return append(all, next)
			default:
				return append(all, templates.Fill{Value: story.PlaceValue(id), Pattern: f.Pattern})
			}
		}
		return all
	}
}
