package centering

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
)

var (
	introducers = doc.Words(`, : ( [ - -- — – as of named called`)
	namingVerbs = doc.Words("identify name know")
)

var neverOrganizations = [doc.NumSenses]bool{
	doc.TimeSense: true, doc.LocationSense: true, doc.ActSense: true, doc.EventSense: true, doc.StateSense: true, doc.QuantitySense: true,
}

// isIntroduced reports whether what precedes a name allows it to spell out a description.
func (r *Resolver) isIntroduced(name *mention) bool {
	return name.position != inside && introducers.Has(r.wordBefore(name))
}

// canDescribe reports whether a description is the sort of thing that a name names.
func canDescribe(m, name *mention) bool {
	if m.form == bare && !m.human && !m.company {
		return false // a caption or a gloss: "Photo: Reuters"
	}
	switch name.kind {
	case doc.Person:
		return m.human && !m.plural && (!name.gender.isCertain() || !m.gender.clashes(name.gender))
	case doc.Organization:
		return !m.plural && (m.company || !neverOrganizations[m.sense])
	case doc.Location:
		return !m.plural && (m.sense == doc.LocationSense || m.sense == doc.StructureSense || m.company)
	}
	return m.sense != doc.TimeSense && m.plural == name.plural
}

// appose ties m to an earlier mention that it renames, if there is one, and gives it that one's role.
func (r *Resolver) appose(m *mention) {
	if m.form == pronoun || m.position == inside {
		return
	}
	host := r.hostOf(m)
	if host == nil {
		return
	}
	if m.form != named {
		m.apposed = host
	} else if host.apposed == nil {
		host.apposed = m
	}
	m.role, m.governor = host.role, host.governor
}

func (r *Resolver) hostOf(m *mention) *mention {
	before := r.wordBefore(m)
	if !introducers.Has(before) || r.wordAt(m, m.group.First-2) == 0 {
		return nil
	}
	neighbour := r.mentionAt(m.group.First - 2)
	switch {
	case before == of:
		if m.kind == doc.Location && neighbour != nil && neighbour.form == definite && r.namesLevel(neighbour, m) {
			return neighbour // the town of Tarma
		}
		return nil
	case namingVerbs.Has(r.d.Tokens[m.group.First-2].Verb) && before == as:
		return r.namedBy(m.group.First-2, m)
	case before == as:
		return nil
	}
	host := r.parsedHost(m)
	if host == nil && neighbour != nil && r.isSetOff(neighbour, m) {
		host = neighbour
	}
	// In "the head of the court, Ana Ruiz" the parser may have chosen the wrong noun.
	for steps := 0; host != nil && steps < maxClimb; steps++ {
		if r.renames(host, m) && (steps == 0 || host.kind == doc.Person || m.kind == doc.Person || host.company && m.company) {
			return host
		}
		if host.role != dependent || host.governor > host.head {
			break
		}
		host = r.mentionAt(host.governor)
	}
	return nil
}

// namesLevel tells "the city of Lima" from "the capital of Peru".
func (r *Resolver) namesLevel(m, place *mention) bool {
	level, named := placeNouns.Of(r.d.Tokens[m.head].Word), places.LevelOf(r.d.NameAt(place.head).Place)
	if level == places.TownLevel && r.d.Tokens[m.head].Word == capital {
		return named == level
	}
	return level != places.NoLevel && (named != places.CountryLevel || level == named)
}

var capital = doc.WordOf("capital")

// namedBy is the victim in "the victim was identified as Ana Ruiz", or nil.
func (r *Resolver) namedBy(verb int32, name *mention) *mention {
	if c := r.d.ClauseAt(verb); c != nil && name.form == named {
		if host := r.argument(c, doc.Object); host != nil && host.head < name.head && r.renames(host, name) {
			return host
		}
	}
	return nil
}

func (r *Resolver) parsedHost(m *mention) *mention {
	if c := r.d.ClauseAt(m.head); c != nil {
		if host := r.argument(c, doc.Apposition); host != nil && host.head < m.head {
			return host
		}
	}
	return nil
}

// isSetOff finds the plainest cases where the parser has not: "Ana Ruiz, a judge," and "a judge, Ana Ruiz,".
func (r *Resolver) isSetOff(host, m *mention) bool {
	if r.wordBefore(m) != comma {
		return host.form != named && m.form == named && r.d.Tokens[m.group.First-1].Tag.IsVerb() // a man named Ruiz
	}
	if m.role.isSubject() && !host.role.isSubject() {
		return false
	}
	if host.form == named {
		return host.kind == doc.Person && m.sense == doc.PersonSense && (m.form == indefinite || r.wordAfter(m) == of)
	}
	return m.kind == doc.Person && host.sense == doc.PersonSense && host.form != bare && r.wordAfter(m) != and
}

// renames reports whether m and the host before it can be a name and its description.
func (r *Resolver) renames(host, m *mention) bool {
	switch {
	case host.form == pronoun || (host.form == named) == (m.form == named):
		return false
	case m.form == named:
		// After a comma, a place is more often an address and an organisation an employer.
		return canDescribe(host, m) && (m.kind != doc.Location || placeNouns.Of(r.d.Tokens[host.head].Word) != places.NoLevel) &&
			(m.kind != doc.Organization || host.company || !host.human)
	}
	// "Acme, a maker of pumps" is no person, but "Acme, the chairman" is no company.
	return r.d.Tokens[m.head].Tag.IsNoun() && canDescribe(m, host) && (host.kind != doc.Organization || m.company || !m.human || m.form == indefinite)
}
