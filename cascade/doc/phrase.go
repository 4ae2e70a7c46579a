package doc

// PhraseKind is the sort of a basic phrase.
type PhraseKind uint8

// The sorts of basic phrase.
const (
	OtherPhrase PhraseKind = iota // any word that is in no group
	NounGroup                     // determiner and modifiers up to the head noun; a possessor with 's is a group of its own
	VerbGroup                     // auxiliaries, adverbs and the main verb
	AdjectiveGroup
	Preposition
	Particle
	Conjunction
	Punctuation
	NumPhraseKinds
)

var phraseKindNames = [NumPhraseKinds]string{
	"other", "noun group", "verb group", "adjective group", "preposition", "particle", "conjunction", "punctuation",
}

func (k PhraseKind) String() string { return phraseKindNames[k] }

// A Phrase is a basic, non-recursive phrase. It never cuts through a name.
type Phrase struct {
	Tokens Range
	Head   int32 // where the head is a name, the name's last token
	Kind   PhraseKind
}
