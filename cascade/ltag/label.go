package ltag

import "github.com/sluice-ie/sluice/cascade/doc"

// A Label is the category of a node.
type Label uint8

// The labels. Those up to Mark are the parts of speech that anchor trees.
const (
	N    Label = iota // nouns, pronouns and numbers
	V                 // verbs and modals
	A                 // adjectives
	Adv               // adverbs and particles
	P                 // prepositions, complementisers and "to"
	D                 // determiners
	Wh                // question and relative words
	Conj              // and, or, but
	Poss              // 's
	Misc
	Mark // punctuation
	S
	SBAR
	NP
	VP
	PP
	ADJP
	ADVP
	PRT
	QP
	NML
	WHNP
	WHADVP
	PRN
	CONJP
	INTJ
	FRAG
	NumLabels

	NumAnchors = Mark + 1
)

var labelNames = [NumLabels]string{
	"N", "V", "A", "Adv", "P", "D", "Wh", "Conj", "Poss", "Misc", "Mark",
	"S", "SBAR", "NP", "VP", "PP", "ADJP", "ADVP", "PRT", "QP", "NML", "WHNP", "WHADVP", "PRN", "CONJP", "INTJ", "FRAG",
}

func (l Label) String() string { return labelNames[l] }

// AnchorOf is the label of the anchors that a part of speech can be.
func AnchorOf(tag doc.Tag) Label {
	switch {
	case tag.IsNoun():
		return N
	case tag.IsVerb():
		return V
	case tag.IsAdjective():
		return A
	case tag.IsAdverb():
		return Adv
	case tag.IsPunctuation():
		return Mark
	}
	switch tag {
	case doc.PRP, doc.EX, doc.CD, doc.FW:
		return N
	case doc.MD:
		return V
	case doc.RP:
		return Adv
	case doc.IN, doc.TO:
		return P
	case doc.DT, doc.PDT, doc.PRPS:
		return D
	case doc.WDT, doc.WP, doc.WPS, doc.WRB:
		return Wh
	case doc.CC:
		return Conj
	case doc.POS:
		return Poss
	}
	return Misc
}

// HeadAnchor is the label of the anchor that a phrase's head is. The last word
// of a name or a multiword may have any tag, so there the phrase decides.
func HeadAnchor(d *doc.Document, p *doc.Phrase) Label {
	if d.Links[p.Head].Name != doc.None {
		switch p.Kind {
		case doc.NounGroup:
			return N
		case doc.AdjectiveGroup:
			return A
		case doc.Preposition:
			return P
		case doc.Conjunction:
			return Conj
		}
		return Adv
	}
	return AnchorOf(d.Tokens[p.Head].Tag)
}
