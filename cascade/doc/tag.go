package doc

import "slices"

// A Tag is a Penn Treebank part of speech.
type Tag uint8

// The tags. Those of one family are adjacent.
const (
	Untagged Tag = iota
	NN
	NNS
	NNP
	NNPS
	VB
	VBD
	VBG
	VBN
	VBP
	VBZ
	MD
	JJ
	JJR
	JJS
	RB
	RBR
	RBS
	CC
	CD
	DT
	EX
	FW
	IN
	LS
	PDT
	POS
	PRP
	PRPS // PRP$
	RP
	SYM
	TO
	UH
	WDT
	WP
	WPS // WP$
	WRB
	Currency // $
	Comma
	Period
	Colon
	OpenQuote
	CloseQuote
	OpenBracket
	CloseBracket
	Hyphen
	NumTags
)

var tagNames = [NumTags]string{
	"", "NN", "NNS", "NNP", "NNPS", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD", "JJ", "JJR", "JJS", "RB", "RBR", "RBS",
	"CC", "CD", "DT", "EX", "FW", "IN", "LS", "PDT", "POS", "PRP", "PRP$", "RP", "SYM", "TO", "UH", "WDT", "WP", "WP$", "WRB",
	"$", ",", ".", ":", "``", "''", "-LRB-", "-RRB-", "HYPH",
}

func (t Tag) String() string { return tagNames[t] }

// TagNamed is the tag with a Penn name, or Untagged.
func TagNamed(name string) Tag { return Tag(max(0, slices.Index(tagNames[:], name))) }

// IsNoun reports whether the tag is a common or proper noun.
func (t Tag) IsNoun() bool { return NN <= t && t <= NNPS }

// IsProper reports whether the tag is a proper noun.
func (t Tag) IsProper() bool { return t == NNP || t == NNPS }

// IsPlural reports whether the tag is a plural noun.
func (t Tag) IsPlural() bool { return t == NNS || t == NNPS }

// IsVerb reports whether the tag is a verb other than a modal.
func (t Tag) IsVerb() bool { return VB <= t && t <= VBZ }

// IsAdjective reports whether the tag is an adjective.
func (t Tag) IsAdjective() bool { return JJ <= t && t <= JJS }

// IsAdverb reports whether the tag is an adverb.
func (t Tag) IsAdverb() bool { return RB <= t && t <= RBS }

// IsPunctuation reports whether the tag is a punctuation mark.
func (t Tag) IsPunctuation() bool { return t >= Comma }

func (t Tag) isInflectedNominal() bool { return t.IsPlural() || t == JJR || t == JJS }
