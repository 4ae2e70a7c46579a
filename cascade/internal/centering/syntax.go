package centering

import "github.com/sluice-ie/sluice/cascade/doc"

// A role is a mention's grammatical function, in the order that centering ranks them.
type role uint8

const (
	mainSubject role = iota
	subject          // of a subordinate clause
	object
	agent // of a passive
	oblique
	predicate
	owner
	dependent // under a preposition that hangs on a noun
	modifier
	noRole
	numRoles
)

func (f role) isSubject() bool { return f <= subject }

// No walk up the clauses takes more steps than this.
const maxClimb = 12

// parsed lists the mentions of sentence s with their syntax.
func (r *Resolver) parsed(s int) []mention {
	mentions := r.chunked(s)
	if r.sentences[s].depth >= doc.Parsed {
		return mentions
	}
	r.stages.Parse(s)
	r.sentences[s].depth = doc.Parsed
	for i := range mentions {
		mentions[i].role = noRole
	}
	clauses := r.d.ClausesOf(s)
	for i := range clauses {
		c := &clauses[i]
		for _, arg := range r.d.ArgsOf(c) {
			if k := firstFrom(mentions, arg.Head); k < len(mentions) && mentions[k].head == arg.Head {
				r.giveRole(&mentions[k], c, arg)
			}
		}
	}
	for i := range mentions {
		r.appose(&mentions[i])
	}
	return mentions
}

// giveRole keeps the role in the clause that a mention stands in, rather than one that it is understood in.
func (r *Resolver) giveRole(m *mention, c *doc.Clause, arg doc.Arg) {
	f := roleOf(c, arg)
	own := r.d.ClauseAt(m.head)
	if f != noRole && (m.role == noRole || own != nil && own.Governor == c.Predicate && m.governor != c.Predicate) {
		m.role, m.governor = f, c.Predicate
	}
}

func roleOf(c *doc.Clause, arg doc.Arg) role {
	switch {
	case arg.Role == doc.Possessor:
		return owner
	case arg.Role == doc.Modifier:
		return modifier
	case c.Form == doc.Nominal && arg.Role == doc.Prepositional:
		return dependent
	case c.Form == doc.Nominal:
		return noRole
	case arg.Role == doc.Subject && c.Form == doc.Passive:
		return agent
	case arg.Role == doc.Subject, arg.Role == doc.Object && c.Form == doc.Passive:
		if c.Governor == doc.None {
			return mainSubject
		}
		return subject
	case arg.Role == doc.Object, arg.Role == doc.Recipient:
		return object
	case arg.Role == doc.Result:
		return predicate
	}
	return oblique
}

// above is the predicate that governs predicate i, or doc.None.
func (r *Resolver) above(i int32) int32 {
	if c := r.d.ClauseAt(i); c != nil {
		return c.Governor
	}
	return doc.None
}

// stepsUp counts the clauses from m up to a predicate; it is -1 if m is not under it.
func (r *Resolver) stepsUp(m *mention, predicate int32) int {
	at := m.governor
	for steps := 0; steps < maxClimb && at != doc.None; steps++ {
		if at == predicate {
			return steps
		}
		at = r.above(at)
	}
	return -1
}

// argument is the first mention in a role of a clause, or nil.
func (r *Resolver) argument(c *doc.Clause, want doc.Role) *mention {
	for _, arg := range r.d.ArgsOf(c) {
		if arg.Role == want {
			return r.mentionAt(arg.Head)
		}
	}
	return nil
}

// partner is B where m is A in "A and B", or nil.
func (r *Resolver) partner(m *mention) *mention {
	if r.wordAfter(m) != and || r.wordAt(m, m.head+2) == 0 {
		return nil
	}
	if partner := r.mentionAt(r.d.PhraseAt(m.head + 2).Head); partner != nil && r.d.Tokens[partner.head].Tag != doc.PRPS {
		return partner
	}
	return nil
}
