package view

import (
	"cmp"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
)

// Centres are what a sentence is about, in words.
type Centres struct {
	Forward    []string `json:"cf"`
	Backward   string   `json:"cb"`
	Transition string   `json:"transition"`
}

// CentresOf spells the centres of sentence s. A pronoun or a description is followed by what it stands for.
func CentresOf(a *cascade.Analyzer, d *doc.Document, s int) Centres {
	spell := func(head int32) string {
		text := d.TextOf(d.Group(head))
		if referent := a.Referent(head); referent != head {
			text += " = " + d.TextOf(d.Group(referent))
		}
		return string(AppendLine(nil, text))
	}
	u := a.Utterance(s)
	c := Centres{Transition: u.Transition.String()}
	for _, head := range u.Forward {
		c.Forward = append(c.Forward, spell(head))
	}
	if u.Backward != doc.None {
		c.Backward = spell(u.Backward)
	}
	return c
}

func (c Centres) String() string {
	return "Cf  " + strings.Join(c.Forward, " > ") + "\nCb  " + cmp.Or(c.Backward, "-") + "\ntransition  " + c.Transition
}
