// Package clauses reads predicates and their logical arguments off a
// derivation. A verb's tree says where its subject and object sit, or that
// they are unspoken; the derivation around it says what they then stand for.
package clauses

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

// A Reader holds scratch space, so each worker has its own.
type Reader struct {
	grammar *ltag.Grammar
	lexicon *lexicon.Lexicon

	d        *doc.Document
	sentence *doc.Sentence
	nodes    []node // by token of the sentence
}

// NewReader makes a reader for derivations in a grammar.
func NewReader(lex *lexicon.Lexicon, g *ltag.Grammar) *Reader {
	return &Reader{grammar: g, lexicon: lex}
}

// Read gives sentence s, which has its derivation, its clauses.
func (r *Reader) Read(d *doc.Document, s int) {
	r.d, r.sentence = d, &d.Sentences[s]
	phrases := d.PhrasesOf(s)
	r.link(phrases)
	r.sentence.Clauses.First = int32(len(d.Clauses))
	for i := range phrases {
		if p := &phrases[i]; p.Kind == doc.NounGroup || p.Kind == doc.VerbGroup {
			d.Links[p.Head].Clause = int32(len(d.Clauses))
			d.Clauses = append(d.Clauses, r.clauseOf(p))
		}
	}
	r.sentence.Clauses.End = int32(len(d.Clauses))

	clauses := d.ClausesOf(s)
	for i := range clauses {
		c := &clauses[i]
		c.Governor = r.governorOf(c.Predicate)
		if c.Form != doc.Nominal {
			r.readVerbGroup(c)
		}
	}
	for i := range clauses {
		c := &clauses[i]
		c.Args.First = int32(len(d.Args))
		if c.Form == doc.Nominal {
			r.addNounArguments(c)
		} else {
			r.addVerbArguments(c)
		}
		c.Args.End = int32(len(d.Args))
	}
	for i := range clauses {
		r.judge(&clauses[i])
	}
}

func (r *Reader) clauseOf(p *doc.Phrase) doc.Clause {
	t := r.token(p.Head)
	c := doc.Clause{Predicate: p.Head, Lemma: t.Lemma(), Source: doc.None}
	switch {
	case p.Kind == doc.VerbGroup:
		c.Verb = c.Lemma
	case r.lexicon.Of(t).Flags&lexicon.Action != 0 && r.d.Links[p.Head].Name == doc.None:
		c.Verb, c.Form = t.Verb, doc.Nominal
	default:
		c.Form = doc.Nominal
	}
	return c
}

// governorOf is the nearest predicate above i in the derivation that is not coordinated with it.
func (r *Reader) governorOf(i int32) int32 {
	for {
		if i = r.parent(r.firstConjunct(i)); i == doc.None || r.d.Links[i].Clause != doc.None && r.node(i).top != ltag.SBAR {
			return i
		}
	}
}

// add gives the clause in hand an argument for a head and for each of its conjuncts.
func (r *Reader) add(role doc.Role, head int32) {
	r.addConjuncts(doc.Arg{Role: role, Marker: doc.None}, head)
}

func (r *Reader) addConjuncts(arg doc.Arg, head int32) {
	if head == doc.None {
		return
	}
	if named := r.holderOfTitle(head); named != doc.None {
		head = named
	}
	if named := r.nameAfter(head); named != doc.None && arg.Role <= doc.Prepositional {
		r.addConjuncts(arg, named)
	} else if !r.isRuledOut(head) {
		r.addConjunct(arg, head)
	}
	arg.Conjunct = arg.Conjunct || !r.isRuledOut(head)
	for c := range r.children(head) {
		r.addConjuncts(arg, r.conjunctIn(c))
	}
}

func (r *Reader) addConjunct(arg doc.Arg, head int32) {
	if filler := r.filler(head); r.token(head).Word == with && filler != doc.None && r.startsWithTo(filler) {
		// In "a venture with [Orme] to make boats", the infinitive's subject is also the preposition's object.
		r.addConjuncts(doc.Arg{Role: doc.Prepositional, Preposition: with, Marker: head}, r.child(filler, subject))
	}
	// A question word leads on to a clause, but may itself be a subject or an object.
	if r.isLink(head) && r.filler(head) != doc.None && (arg.Role > doc.Prepositional || r.d.PhraseAt(head).Kind != doc.NounGroup) {
		r.addLinked(arg, head)
	} else {
		arg.Head = head
		if r.node(head).anchor == ltag.Poss && r.filler(head) != doc.None {
			arg.Head = r.filler(head)
		}
		r.d.Args = append(r.d.Args, arg)
	}
}

var that = doc.WordOf("that")

// addLinked adds what a preposition or a complementiser leads on to.
func (r *Reader) addLinked(arg doc.Arg, link int32) {
	filler, top := r.filler(link), r.node(link).top
	if word := r.wordsOf(link); word != that && arg.Role != doc.Relative {
		// "according to" and "out of" may be parsed as one preposition under another.
		if arg.Marker != doc.None && arg.Marker+1 == link && r.node(arg.Marker).anchor != ltag.P {
			word = arg.Preposition.Then(word)
		}
		arg.Preposition, arg.Marker = word, link
	}
	switch clausal := !r.isNominal(filler) && r.isVerb(filler); {
	case arg.Role == doc.Relative || arg.Role == doc.Adverbial && top == ltag.SBAR:
	case clausal:
		arg.Role = doc.Complement
	case top != ltag.SBAR:
		arg.Role = doc.Prepositional
	}
	r.addConjuncts(arg, filler)
	// The parser may hang on a preposition what belongs beside it: from Lima to Cusco.
	for c := range r.children(link) {
		if r.node(c).relation == modifier && r.node(c).top == ltag.PP {
			r.add(doc.Prepositional, c)
		}
	}
}

// wordsOf hashes all the words of the phrase that i heads.
func (r *Reader) wordsOf(i int32) doc.Word {
	tokens := r.d.PhraseAt(i).Tokens
	word := r.token(tokens.First).Word
	for k := tokens.First + 1; k < tokens.End; k++ {
		word = word.Then(r.token(k).Word)
	}
	return word
}

// argument is the head of the first argument of a finished clause in a role, or None.
func (r *Reader) argument(c *doc.Clause, role doc.Role) int32 {
	for _, arg := range r.d.ArgsOf(c) {
		if arg.Role == role {
			return arg.Head
		}
	}
	return doc.None
}

// senseOf is the broad meaning of the noun group that i heads.
func (r *Reader) senseOf(i int32) doc.Sense {
	if name := r.d.NameAt(i); name != nil {
		return name.Kind.Sense()
	}
	return r.lexicon.Of(r.token(i)).Sense
}
