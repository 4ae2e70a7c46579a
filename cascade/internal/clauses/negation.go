package clauses

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

var (
	neitherWord, norWord = doc.WordOf("neither"), doc.WordOf("nor")
	orWord, denyWord     = doc.WordOf("or"), doc.WordOf("deny")
	untilWords           = doc.Words("until till")
	toWord               = doc.WordOf("to")
)

// wordBefore is the word before token i, or 0 at the start of the sentence.
func (r *Reader) wordBefore(i int32) doc.Word {
	if i <= r.sentence.Tokens.First {
		return 0
	}
	return r.token(i - 1).Word
}

// followsNeither reports whether "neither" or "nor" comes just before token i.
func (r *Reader) followsNeither(i int32) bool {
	before := r.wordBefore(i)
	return before == neitherWord || before == norWord
}

// isUnderNeither finds "neither [bought] nor [sold]" and "nor did it [sell]", given a verb and its first auxiliary.
func (r *Reader) isUnderNeither(v, auxiliary int32) bool {
	return r.followsNeither(v) || r.followsNeither(r.d.PhraseAt(v).Tokens.First) ||
		auxiliary != doc.None && r.followsNeither(auxiliary)
}

// isNeither reports whether a party to a clause is one of "neither A nor B".
func (r *Reader) isNeither(arg doc.Arg) bool {
	if arg.Role > doc.Recipient && (arg.Role != doc.Prepositional || arg.Preposition != toWord) {
		return false
	}
	return r.followsNeither(r.d.PhraseAt(arg.Head).Tokens.First) ||
		r.node(arg.Head).relation == conjunct && r.token(r.parent(arg.Head)).Word == norWord
}

// leavesOpen finds the "deny" of "would not confirm or deny", which admits nothing.
func (r *Reader) leavesOpen(i int32) bool {
	return r.token(i).Verb == denyWord && (r.followsNeither(i) || r.wordBefore(i) == orWord)
}

// readDelay reports whether the "not" of a clause only puts it off: "did not sell until Monday".
// That says that it sold on Monday, so the date is given that preposition.
func (r *Reader) readDelay(c *doc.Clause) bool {
	for i := r.sentence.Tokens.First; i < r.sentence.Tokens.End; i++ {
		if !untilWords.Has(r.token(i).Word) || r.verbAbove(r.d.PhraseAt(i).Head) != c.Predicate {
			continue
		}
		args := r.d.ArgsOf(c)
		k := slices.IndexFunc(args, func(arg doc.Arg) bool { return arg.Marker == i })
		if k >= 0 && r.isDate(args[k].Head) {
			args[k].Preposition = on
		}
		return true
	}
	return false
}

// verbAbove is the nearest verb that governs i, or None.
func (r *Reader) verbAbove(i int32) int32 {
	for {
		if i = r.governorOf(i); i == doc.None || r.isVerb(i) {
			return i
		}
	}
}
