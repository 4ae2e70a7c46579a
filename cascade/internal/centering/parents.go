package centering

import "github.com/sluice-ie/sluice/cascade/doc"

var (
	unitNouns    = doc.Words("unit subsidiary division arm affiliate offshoot spinoff part business brand")
	owningVerbs  = doc.Words("owned controlled backed")
	parentNouns  = doc.Words("parent owner")
	asideOpeners = doc.Words(", ( - -- — – is and")
	byWord       = doc.WordOf("by")
)

// mayNameCompany allows for a company whose name has been taken for another kind.
func (r *Resolver) mayNameCompany(m *mention) bool {
	if m.form != named {
		return false
	}
	full := r.settle(m).fullest
	return full.kind == doc.Organization || full.second == doc.Organization && !r.isKnownPlace(full)
}

// subsidiaryOf is the name whose owner a mention is there to give, or nil:
// Ardent in "Ardent, a unit of Kestrel" and in "Kestrel's unit Ardent".
func (r *Resolver) subsidiaryOf(parent *mention) *mention {
	if parent == nil || parent.form != named {
		return nil
	}
	mentions := r.chunked(parent.sentence)
	at := firstFrom(mentions, parent.head)
	if parent.position == owning || parent.position == inside {
		return r.unitAfter(parent, mentions[at+1:])
	}
	if !r.isGivenAsOwner(parent) {
		return nil
	}
	for k := at - 1; k >= 0; k-- {
		c := &mentions[k]
		if c.position != inside && asideOpeners.Has(r.wordAfter(c)) && r.mayNameUnit(c) {
			return c
		}
	}
	return nil
}

// mayNameUnit trusts a capital more than the kind of a name, since the words around it say that it is a company.
func (r *Resolver) mayNameUnit(m *mention) bool {
	if m.form == named {
		return !r.isKnownPlace(m) && !m.gender.isCertain()
	}
	head := &r.d.Tokens[m.head]
	return m.form == bare && (head.Tag.IsProper() || m.group.Len() > 1 && head.Shape == doc.Capitalized)
}

func (r *Resolver) isGivenAsOwner(m *mention) bool {
	switch noun := r.wordAt(m, m.group.First-2); r.wordBefore(m) {
	case of:
		return unitNouns.Has(noun)
	case byWord:
		return owningVerbs.Has(noun)
	}
	return parentNouns.Has(r.wordAt(m, m.words.First-1)) || parentNouns.Has(r.wordAt(m, m.words.First-2))
}

// unitAfter is the name that follows a word such as "unit" in the group after its owner, or nil.
func (r *Resolver) unitAfter(owner *mention, later []mention) *mention {
	const reach = 6 // tokens: "'s wholly owned Dutch unit,"
	for k := range later {
		c := &later[k]
		if c.words.First > owner.head+reach+1 {
			break
		}
		before := c.words.First - 1
		if r.wordAt(c, before) == comma {
			before--
		}
		if r.mayNameUnit(c) && unitNouns.Has(r.wordAt(c, before)) {
			return c
		}
	}
	return nil
}
