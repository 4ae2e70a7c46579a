package match

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/story"
)

// maxThrough is how many nouns deep a pattern looks: "the bodies of a group of farmers".
const maxThrough = 3

var (
	of   = doc.WordOf("of")
	by   = doc.WordOf("by")
	to   = doc.WordOf("to")
	that = doc.WordOf("that")
	be   = doc.WordOf("be")
)

// Clause matches a pattern against the clause whose predicate is a token.
func (m *Matcher) Clause(pattern *Clause, predicate int32) (Match, bool) {
	m.bindings, m.taken, m.Miss, m.captures = m.bindings[:0], m.taken[:0], Miss{}, pattern.Captures
	ok := m.frame(&pattern.frame, predicate, pattern.Forms)
	return Match{Trigger: predicate, Bindings: m.bindings}, ok
}

// A site is a clause whose predicate fits a frame.
type site struct {
	doc.Clause
	frame *frame
	// The preposition that ends a predicate such as "fire on", or doc.None. What it introduces is the object.
	marker int32
	// The predicate has its own object, as "open fire" has.
	literal int32
	// The pattern's object has taken the first of two objects.
	recipient bool
}

func (m *Matcher) frame(f *frame, predicate int32, forms Forms) bool {
	c, ok := m.Story.Clause(predicate)
	if !ok {
		return false
	}
	s := site{Clause: c, frame: f, marker: doc.None, literal: doc.None}
	bound, taken := len(m.bindings), len(m.taken)
	tokens, ok := m.predicate(&s)
	if ok && forms&(1<<c.Form) == 0 {
		ok, m.Miss = false, Miss{Part: "form", Head: predicate}
	}
	for i := 0; ok && i < len(f.parts); i++ {
		ok = m.part(&s, &f.parts[i])
	}
	if !ok {
		m.bindings, m.taken = m.bindings[:bound], m.taken[:taken]
		return false
	}
	m.bind(f.capture, predicate, tokens)
	return true
}

func (m *Matcher) bind(capture int, head int32, tokens doc.Range) {
	m.taken = append(m.taken, head)
	if capture >= 0 {
		m.bindings = append(m.bindings, Binding{Capture: capture, Head: head, Tokens: tokens})
	}
}

// predicate tests a clause's own word: a multiword may have its parts apart, and a noun stands for its verb.
func (m *Matcher) predicate(s *site) (doc.Range, bool) {
	d := m.Story.Doc
	own := doc.Range{First: s.Predicate, End: s.Predicate + 1}
	var single bool
	for _, lemma := range [...]doc.Word{s.Lemma, s.Verb} {
		for _, entry := range s.frame.entries.Of(lemma) {
			if len(entry.Words) == 1 {
				single = single || lemma != s.Lemma
			} else if s.Form != doc.Nominal && m.hasRest(s, entry) {
				return own, true
			}
		}
	}
	member, ok := m.Story.Words.At(s.frame.predicate, s.Predicate)
	if !ok {
		return own, single
	}
	// "fire on" must be anchored on "fire", and "car bomb" on "bomb": whichever heads the other words.
	if parent := d.Links[s.Predicate].Parent; member.Tokens.Has(parent) {
		return own, false
	}
	if last := member.Tokens.End - 1; last > s.Predicate {
		m.hasWord(s, func(i int32) bool { return i == last })
	}
	return member.Tokens, true
}

// hasRest reports whether the clause has all the words of an entry after the first.
func (m *Matcher) hasRest(s *site, entry *classes.Entry) bool {
	trial := *s
	for k := 1; k < len(entry.Words); k++ {
		trial.marker = doc.None
		if m.hasWord(&trial, func(i int32) bool { return entry.Fits(k, &m.Story.Doc.Tokens[i]) }) == doc.None {
			return false
		}
	}
	// "Took the ball over the line" has no "take over".
	if object := m.Story.First(s.Predicate, doc.Object); trial.marker != doc.None && trial.literal == doc.None && object > s.Predicate && object < trial.marker &&
		m.Story.Doc.Tokens[trial.marker+1].Tag == doc.DT {
		return false
	}
	*s = trial
	return true
}

// hasWord finds a particle, preposition, literal object or result word of a clause, and notes what it is.
func (m *Matcher) hasWord(s *site, fits func(int32) bool) int32 {
	d := m.Story.Doc
	for _, arg := range m.Story.Args(s.Predicate) {
		switch {
		case arg.Role == doc.Subject || arg.Role == doc.Relative:
		case arg.Marker != doc.None && fits(arg.Marker):
			s.marker = arg.Marker
			return arg.Marker
		case fits(arg.Head):
			if arg.Role == doc.Object {
				s.literal = arg.Head
			}
			return arg.Head
		}
	}
	end := d.Sentences[d.SentenceOf(s.Predicate)].Tokens.End
	for i := s.Predicate + 1; i < end && s.Particle != 0; i++ {
		if d.Tokens[i].Word == s.Particle && fits(i) {
			return i
		}
	}
	// The parser may hang a result on the object: "left 12 people dead", "set the bus on fire".
	for noun := range m.Story.Heads(s.Predicate, doc.Object) {
		for _, arg := range m.Story.Args(noun) {
			if arg.Head > noun && arg.Marker != doc.None && fits(arg.Marker) {
				return arg.Marker
			} else if arg.Head > noun && fits(arg.Head) {
				return arg.Head
			}
		}
	}
	if next := s.Predicate + 1; next < end && fits(next) {
		return next
	}
	return doc.None
}

func (m *Matcher) part(s *site, p *part) bool {
	var present int32 // a phrase that stands in the part's place but fails it
	switch p.kind {
	case word:
		trial := *s
		var member classes.Member
		if at := m.hasWord(&trial, func(i int32) (ok bool) { member, ok = m.Story.At(p.words, i); return ok }); at != doc.None {
			m.inherit(member)
			s.literal = trial.literal
			m.bind(p.capture, at, member.Tokens)
			return true
		}
		present = doc.None
	case second:
		if s.recipient && m.takeRole(s.Predicate, p, doc.Object) || m.takeRole(s.Predicate, p, doc.Result) || p.frame != nil && m.takeClause(s, p) {
			return true
		}
		if present = doc.None; !p.optional {
			present = max(m.Story.First(s.Predicate, doc.Result), m.Story.First(s.Predicate, doc.Complement))
		}
	case argument:
		if m.argument(s, p) || p.optional {
			return true
		}
		present = m.firstUnder(s.Predicate, p.words)
	case object:
		// With two objects, "give <a> <b>" is read as it is written.
		if s.frame.hasSecond && m.takeRole(s.Predicate, p, doc.Recipient) {
			s.recipient = true
			return true
		}
		var ok bool
		if ok, present = m.object(s, p); ok {
			return true
		}
	case subject:
		var ok bool
		if ok, present = m.subject(s, p); ok {
			return true
		}
	}
	if p.optional && present == doc.None {
		return true
	}
	if (p.kind == subject || p.kind == object) && m.takeOtherHost(p, s.Predicate, present) {
		return true
	}
	switch inner := m.Miss; {
	case p.frame != nil && inner.Part != "": // the inner clause was there, so its miss is the nearer
	case p.frame != nil:
		m.Miss = Miss{Part: partNames[p.kind], Head: present, Class: p.frame.predicate, Under: p.words}
	case p.kind == word:
		m.Miss = Miss{Part: partNames[p.kind], Head: present, Class: p.words}
	default:
		m.Miss = Miss{Part: partNames[p.kind], Head: present, Class: p.class, Under: p.words}
	}
	return false
}

func (m *Matcher) subject(s *site, p *part) (ok bool, present int32) {
	if present = m.Story.First(s.Predicate, doc.Subject); present != doc.None || s.Form != doc.Nominal {
		return m.takeRole(s.Predicate, p, doc.Subject), present
	}
	byWord := func(arg doc.Arg) bool { return arg.Preposition == by }
	return m.takeArgs(m.Story.Args(s.Predicate), p, byWord) || m.takeOwner(s, p), doc.None
}

func (m *Matcher) object(s *site, p *part) (ok bool, present int32) {
	args := m.Story.Args(s.Predicate)
	fits := func(arg doc.Arg) bool { return arg.Role == doc.Object && arg.Head != s.literal }
	switch {
	case s.marker != doc.None && (s.literal != doc.None || !slices.ContainsFunc(args, fits)):
		fits = func(arg doc.Arg) bool { return arg.Marker == s.marker }
	case s.Form == doc.Nominal:
		fits = func(arg doc.Arg) bool { return arg.Preposition == of }
	case s.Lemma == be:
		fits = func(arg doc.Arg) bool { return arg.Role == doc.Result }
	case s.Form == doc.Active && !slices.ContainsFunc(args, fits): // "became chairman"
		fits = func(arg doc.Arg) bool { return arg.Role == doc.Result && m.Story.IsNoun(arg.Head) }
	}
	if m.takeArgs(args, p, fits) || p.frame != nil && m.takeClause(s, p) {
		return true, doc.None
	}
	if i := slices.IndexFunc(args, fits); i >= 0 {
		return false, args[i].Head
	}
	return s.Form == doc.Nominal && m.takeOwner(s, p), doc.None
}

// takeOwner takes a noun's possessor or, failing that, the last of its modifiers that fits.
func (m *Matcher) takeOwner(s *site, p *part) bool {
	if m.takeRole(s.Predicate, p, doc.Possessor) {
		return true
	}
	for _, arg := range slices.Backward(m.Story.Args(s.Predicate)) {
		isNoun := m.Story.Doc.Tokens[arg.Head].Tag.IsNoun() || m.Story.Doc.NameAt(arg.Head) != nil
		if arg.Role == doc.Modifier && arg.Head < s.Predicate && (p.class != nil || isNoun && !m.Story.IsQuantity(arg.Head)) && m.take(p, arg.Head) {
			return true
		}
	}
	return false
}

// takeClause takes a clause that completes or modifies this one, or its object.
func (m *Matcher) takeClause(s *site, p *part) bool {
	isClause := func(arg doc.Arg) bool {
		return arg.Role == doc.Relative || (arg.Role == doc.Complement || arg.Role == doc.Adverbial) && (arg.Preposition == 0 || arg.Preposition == to)
	}
	if m.takeArgs(m.Story.Args(s.Predicate), p, isClause) {
		return true
	}
	for arg := range m.Story.Dependents(s.Predicate) {
		if arg.Head > s.Predicate && m.Story.IsNoun(arg.Head) && m.takeArgs(m.Story.Args(arg.Head), p, isClause) {
			return true
		}
	}
	return false
}

func (m *Matcher) argument(s *site, p *part) bool {
	if m.takeUnder(s.Predicate, p, 0) {
		return true
	}
	has := func(w doc.Word) bool { return p.words.HasWord(w) }
	args := m.Story.Args(s.Predicate)
	switch {
	case s.Form == doc.Nominal && has(of) && !slices.ContainsFunc(args, func(arg doc.Arg) bool { return arg.Preposition == of }) && m.takeOwner(s, p),
		s.Form == doc.Passive && has(by) && m.takeRole(s.Predicate, p, doc.Subject),
		has(to) && m.takeRole(s.Predicate, p, doc.Recipient):
		return true
	case has(to) || has(that):
		// These belong to the clause that they open, and are no preposition of this one.
		if p.frame != nil && m.takeClause(s, p) || m.takeArgs(args, p, func(arg doc.Arg) bool { return arg.Role == doc.Complement && arg.Preposition == 0 }) {
			return true
		}
	}
	if s.Form == doc.Nominal {
		// The parser may hang on a verb what belongs to its object: "launched an attack [on the base]".
		return s.Governor != doc.None && m.Story.First(s.Governor, doc.Object) == s.Predicate && m.takeUnder(s.Governor, p, s.Predicate)
	}
	// In "blow up <x>" and "shoot dead <x>" the word is no preposition, and the phrase is the object.
	trial := *s
	at := m.hasWord(&trial, func(i int32) bool { _, ok := m.Story.Words.At(p.words, i); return ok })
	return !s.frame.hasObject && at != doc.None && trial.marker == s.marker && trial.literal == s.literal && !m.isPreposition(at) &&
		m.takeRole(s.Predicate, p, doc.Object)
}

func (m *Matcher) isPreposition(i int32) bool {
	return m.Story.Doc.PhraseAt(i).Kind == doc.Preposition && m.Story.Doc.Tokens[i].Tag != doc.RP
}

// takeUnder takes the nearest phrase after a token that one of the part's prepositions introduces, with its conjuncts.
func (m *Matcher) takeUnder(predicate int32, p *part, after int32) bool {
	marker := doc.None
	for arg := range m.Story.Dependents(predicate) {
		if marker != doc.None && arg.Marker != marker {
			break
		}
		if arg.Marker >= after && m.Story.IsUnder(arg, p.words) && m.take(p, arg.Head) {
			marker = arg.Marker
		}
	}
	return marker != doc.None
}

// firstUnder is the nearest phrase that one of some prepositions hangs on a predicate, or doc.None.
func (m *Matcher) firstUnder(predicate int32, prepositions *classes.Class) int32 {
	for arg := range m.Story.Dependents(predicate) {
		if m.Story.IsUnder(arg, prepositions) || arg.Role == doc.Recipient && prepositions.HasWord(to) {
			return arg.Head
		}
	}
	return doc.None
}

func (m *Matcher) takeRole(predicate int32, p *part, role doc.Role) bool {
	return m.takeArgs(m.Story.Args(predicate), p, func(arg doc.Arg) bool { return arg.Role == role })
}

// takeOtherHost takes the nearest noun in the part's class that a relative clause could be about instead of host.
func (m *Matcher) takeOtherHost(p *part, verb, host int32) bool {
	if p.class == nil || host == doc.None || host > verb || slices.Contains(m.taken, host) {
		return false
	}
	return slices.ContainsFunc(m.Story.OtherHosts(verb, host), func(noun int32) bool { return m.takeThrough(p, noun, 0) })
}

// takeArgs takes those of the chosen arguments that fit the part.
func (m *Matcher) takeArgs(args []doc.Arg, p *part, chosen func(doc.Arg) bool) (ok bool) {
	for _, arg := range args {
		if chosen(arg) && m.take(p, arg.Head) {
			ok = true
		}
	}
	return ok
}

func (m *Matcher) take(p *part, head int32) bool { return m.takeThrough(p, head, maxThrough) }

// takeThrough binds a phrase, or what lies behind it, if that fits the part.
func (m *Matcher) takeThrough(p *part, head int32, depth int) bool {
	if slices.Contains(m.taken, head) {
		return false
	}
	switch {
	case p.frame != nil:
		if !m.frame(p.frame, head, AnyForm) {
			return false
		}
	case depth > 0 && m.lookThrough(p, head, depth):
		m.taken = append(m.taken, head)
		return true
	default:
		member, ok := m.Story.In(head, p.class)
		if !ok || member.Tokens.Has(head) && m.isBound(p.capture, member.Tokens) {
			return false
		}
		m.inherit(member)
	}
	m.bind(p.capture, head, doc.Range{})
	return true
}

// isBound keeps an entry that the parser has cut in two, such as "bed and breakfast", from being taken twice.
func (m *Matcher) isBound(capture int, entry doc.Range) bool {
	return slices.ContainsFunc(m.bindings, func(b Binding) bool { return b.Capture == capture && entry.Has(b.Head) })
}

func (m *Matcher) lookThrough(p *part, head int32, depth int) (ok bool) {
	for arg := range m.Story.Prepositions(head) {
		transparent := arg.Preposition == of && m.Story.IsQuantity(head) || slices.ContainsFunc(m.Through, func(t Through) bool {
			_, isNoun := m.Story.Words.At(t.Nouns, head)
			return isNoun && m.Story.IsUnder(arg, t.Prepositions)
		})
		if transparent && m.takeThrough(p, arg.Head, depth-1) {
			ok = true
		}
	}
	return ok
}

// MayHead reports, with no parse, whether a basic phrase can be the pattern's predicate.
func (c *Clause) MayHead(s *story.Story, p doc.Phrase) bool {
	switch t := &s.Doc.Tokens[p.Head]; {
	case p.Kind == doc.NounGroup && c.Forms&(1<<doc.Nominal) == 0, p.Kind == doc.VerbGroup && c.Forms == 1<<doc.Nominal:
		return false
	case p.Kind != doc.NounGroup && p.Kind != doc.VerbGroup:
		return false
	case c.entries.Of(t.Verb) != nil || c.entries.Of(t.Lemma()) != nil:
		return true
	}
	_, ok := s.Words.At(c.predicate, p.Head)
	return ok
}
