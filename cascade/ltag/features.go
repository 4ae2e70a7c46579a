package ltag

import "slices"

// A Term is the value of a feature: an atom if positive, else a variable.
// Variable 0 is a new one wherever it stands.
type Term int16

// Features hold the top and the bottom feature structure of each node of one
// tree. The methods leave their operands alone, and give nil for a clash.
type Features []Term

// A Place is the top or the bottom of a node.
type Place int

// Top is the place that faces a node's parent.
func Top(node uint8) Place { return 2 * Place(node) }

// Bottom is the place that faces a node's children.
func Bottom(node uint8) Place { return 2*Place(node) + 1 }

// At is the feature structure at a place.
func (r *Rules) At(f Features, p Place) Features { return f[int(p)*r.Features:][:r.Features] }

// Close unifies the top and bottom of a node at which nothing more will adjoin.
func (r *Rules) Close(f Features, node uint8) Features {
	u := newUnifier(f, nil)
	u.unify(r.At(u.host, Top(node)), r.At(u.host, Bottom(node)))
	return u.result()
}

// Attach gives a host's features once a finished tree is attached at its node.
func (r *Rules) Attach(host Features, node uint8, t *Tree, dependent Features) Features {
	u := newUnifier(host, dependent)
	top, bottom := r.At(u.host, Top(node)), r.At(u.host, Bottom(node))
	root := r.At(u.dependent, Top(0))
	switch t.Kind {
	case Initial:
		u.unify(top, root)
	case Sister:
		u.unify(bottom, root)
	case Modifier:
		u.unify(bottom, r.At(u.dependent, Bottom(uint8(t.Find(Foot)))))
		copy(bottom, root) // the next tree to adjoin here has this one at its foot
	case Predicative:
		u.unify(bottom, r.At(u.dependent, Bottom(uint8(t.Find(Foot)))))
		u.unify(top, root)
	}
	return u.result()
}

// A unifier holds two trees' features with their variables told apart, and what each variable is bound to.
type unifier struct {
	host, dependent Features
	bound           map[Term]Term
	clash           bool
}

func newUnifier(host, dependent Features) *unifier {
	var last Term
	return &unifier{host: renamed(host, &last), dependent: renamed(dependent, &last), bound: map[Term]Term{}}
}

// renamed numbers the variables in order of appearance, going down from last.
func renamed(f Features, last *Term) Features {
	out, names := slices.Clone(f), map[Term]Term{}
	for i, t := range f {
		if t > 0 {
			continue
		}
		if names[t] == 0 || t == 0 {
			*last--
			names[t] = *last
		}
		out[i] = names[t]
	}
	return out
}

func (u *unifier) value(t Term) Term {
	for t < 0 && u.bound[t] != 0 {
		t = u.bound[t]
	}
	return t
}

func (u *unifier) unify(a, b Features) {
	for i := range a {
		switch x, y := u.value(a[i]), u.value(b[i]); {
		case x == y:
		case x < 0:
			u.bound[x] = y
		case y < 0:
			u.bound[y] = x
		default:
			u.clash = true
		}
	}
}

// result is the host's features in a canonical form, so that equal ones compare equal.
func (u *unifier) result() Features {
	if u.clash {
		return nil
	}
	for i, t := range u.host {
		u.host[i] = u.value(t)
	}
	return renamed(u.host, new(Term))
}

// Equate gives one of f's own terms a value, in place, and reports whether it could.
func (f Features) Equate(term *Term, value Term) bool {
	if *term == 0 {
		*term = value
		return true
	}
	variable, bound := min(*term, value), max(*term, value)
	for i := range f {
		if f[i] == variable && variable < 0 {
			f[i] = bound
		}
	}
	return variable < 0 || variable == bound
}
