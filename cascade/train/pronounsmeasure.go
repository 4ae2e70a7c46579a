package train

import "github.com/sluice-ie/sluice/cascade/doc"

var gumTransitions = map[string]doc.Transition{
	"null": doc.NoCenter, "zero": doc.NoCenter, "continue": doc.Continue, "retain": doc.Retain,
	"smooth-shift": doc.SmoothShift, "rough-shift": doc.RoughShift,
}

// A hitRate counts right answers among those given.
type hitRate struct{ right, all int }

func (t *hitRate) add(right bool) {
	if t.all++; right {
		t.right++
	}
}

func (t hitRate) percent() float64 { return percent(t.right, t.all) }

// agreement compares the resolver with GUM's labels.
type agreement struct{ pronouns, resolved, descriptions, names, centers, transitions hitRate }

func (a *agreement) measure(b *bench, gold *discourse) {
	d := b.read(gold.text)
	for _, entity := range b.resolver.Entities() {
		for _, head := range entity {
			label, antecedent := gold.labelOf(d, head).narrow, b.resolver.Antecedent(head)
			isPronoun := b.resolver.Readings(head) != nil
			if isPronoun {
				a.resolved.add(antecedent != doc.None)
			}
			if antecedent == doc.None || label == "" {
				continue
			}
			switch right := gold.labelOf(d, antecedent).narrow == label; {
			case isPronoun:
				a.pronouns.add(right)
			case d.NameAt(head) != nil:
				a.names.add(right)
			case d.Tokens[head].Tag.IsNoun():
				a.descriptions.add(right)
			}
		}
	}
	a.measureCenters(b, d, gold)
}

// measureCenters looks at the sentences that we cut as GUM does.
func (a *agreement) measureCenters(b *bench, d *doc.Document, gold *discourse) {
	labels := map[[2]int32]labelledSentence{}
	for _, s := range gold.sentences[1:] {
		labels[[2]int32{s.start, s.end}] = s
	}
	for s := range d.Sentences {
		start, end := d.Bytes(d.Sentences[s].Tokens)
		want, ok := labels[[2]int32{start, end}]
		if !ok {
			continue
		}
		u := b.resolver.Utterance(s)
		if u.Backward == doc.None {
			a.centers.add(want.center == "")
		} else {
			a.centers.add(want.center != "" && gold.labelOf(d, u.Backward).narrow == want.center)
		}
		if want.transition == "establishment" { // a first centre, which we count as kept
			a.transitions.add(u.Transition == doc.Continue || u.Transition == doc.Retain)
		} else {
			a.transitions.add(u.Transition == gumTransitions[want.transition])
		}
	}
}
