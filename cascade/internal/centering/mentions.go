package centering

import (
	"sort"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

// A mention is a noun group, or a name or possessive pronoun inside one.
type mention struct {
	// Known from the basic phrases.
	sentence int
	head     int32
	words    doc.Range // the name without its title, else the group
	group    doc.Range
	form     form
	class    class
	kind     doc.Kind
	second   doc.Kind // of a name whose kind is in doubt
	sense    doc.Sense
	gender   gender
	position position
	plural   bool
	human    bool // it may be a person or people
	company  bool // it may be an organisation

	// Known from the parse.
	role     role
	governor int32    // the verb or noun that gives it its role, or doc.None
	apposed  *mention // the mention that it stands beside, and says more of

	// Found on demand.
	linked        [numPasses]bool
	entityGender  gender
	links         [numPasses]*mention
	pair          *mention // for a plural pronoun that means "A and B": A
	root, fullest *mention
	first         *mention  // of a root
	fullestName   *mention  // of a root
	rivals        doc.Range // of a pronoun: its other likely antecedents, in Resolver.rivals
}

type form uint8

const (
	pronoun form = iota
	named
	definite
	possessed
	indefinite
	bare
	numForms
)

// A position is what the neighbouring phrases suggest about a mention's role.
type position uint8

const (
	opening position = iota // the first group of its sentence, or the first after an opening phrase
	beforeVerb
	afterVerb
	owning
	afterPreposition
	afterComma
	afterConjunction
	inside // of another's group
	elsewhere
	numPositions
)

// fullness orders mentions by how well they would fill a slot.
func (m *mention) fullness() int32 {
	const anyName = 1 << 16
	switch m.form {
	case pronoun:
		return 0
	case named:
		return anyName + m.words.Len()
	case bare:
		return m.words.Len() + 1 // as if it had a determiner, like the rest
	}
	return m.words.Len()
}

// mentionAt is the mention that a token heads, or nil.
func (r *Resolver) mentionAt(head int32) *mention {
	if head < 0 || int(head) >= len(r.d.Tokens) {
		return nil
	}
	if m := r.mentionOver(head); m != nil && m.head == head {
		return m
	}
	return nil
}

// mentionOver is the smallest mention that token i is part of, or nil.
func (r *Resolver) mentionOver(i int32) *mention {
	mentions := r.chunked(r.d.SentenceOf(i))
	for k := firstFrom(mentions, i); k < len(mentions) && mentions[k].group.First <= i; k++ {
		if m := &mentions[k]; m.position != inside || m.words.Has(i) {
			return m
		}
	}
	return nil
}

// firstFrom counts the mentions whose heads come before token i.
func firstFrom(mentions []mention, i int32) int {
	return sort.Search(len(mentions), func(k int) bool { return mentions[k].head >= i })
}

// chunked lists the mentions of sentence s, without their syntax.
func (r *Resolver) chunked(s int) []mention {
	state := &r.sentences[s]
	if state.depth >= doc.Chunked {
		return state.mentions
	}
	r.stages.Chunk(s)
	if most := int(r.d.Sentences[s].Tokens.Len()); cap(r.spare)-len(r.spare) < most {
		r.spare = make([]mention, 0, 2*cap(r.spare)+most)
	}
	first, phrases, opened := len(r.spare), r.d.PhrasesOf(s), false
	for i, p := range phrases {
		at := positionOf(r.d, phrases, i)
		if !opened && p.Kind == doc.NounGroup && at != afterPreposition && at != owning && !r.isValue(p.Head) {
			at, opened = opening, true
		}
		opened = opened || p.Kind == doc.VerbGroup && at != elsewhere
		r.addMentions(s, p, at)
	}
	state.mentions, state.depth = r.spare[first:], doc.Chunked
	return state.mentions
}

func positionOf(d *doc.Document, phrases []doc.Phrase, i int) position {
	next := i + 1
	if next < len(phrases) && d.Tokens[phrases[next].Head].Tag.IsAdverb() {
		next++
	}
	verbNext := false
	if next < len(phrases) {
		tag := d.Tokens[phrases[next].Tokens.First].Tag
		if tag == doc.POS {
			return owning
		}
		verbNext = tag == doc.VBD || tag == doc.VBZ || tag == doc.VBP || tag == doc.MD
	}
	if i == 0 {
		return elsewhere
	}
	switch before := &phrases[i-1]; {
	case before.Kind == doc.Preposition && (!verbNext || !subordinators.Has(d.Tokens[before.Head].Word)):
		return afterPreposition
	case verbNext:
		return beforeVerb
	case before.Kind == doc.VerbGroup || before.Kind == doc.Particle:
		return afterVerb
	case before.Kind == doc.Conjunction:
		return afterConjunction
	case d.Tokens[before.Head].Tag == doc.Comma:
		return afterComma
	}
	return elsewhere
}

// isValue reports whether token i is part of a date, an amount or a fixed expression.
func (r *Resolver) isValue(i int32) bool {
	name := r.d.NameAt(i)
	return name != nil && !name.Kind.IsProper() && name.Kind != doc.Number
}

func (r *Resolver) addMentions(s int, p doc.Phrase, at position) {
	for i := p.Tokens.First; i < p.Tokens.End; i++ {
		t, name := &r.d.Tokens[i], r.d.NameAt(i)
		heads := i == p.Head && p.Kind == doc.NounGroup
		m := mention{sentence: s, head: i, words: doc.Range{First: i, End: i + 1}, group: p.Tokens, position: inside, governor: doc.None}
		if i == p.Head {
			m.position = at
		}
		switch {
		case name != nil && name.Kind.IsProper() && name.Kind != doc.Nationality:
			if i+1 < name.Tokens.End {
				continue
			}
			r.readName(&m, name.Tokens, name.Kind)
			m.second = name.Second
		case name == nil && (heads || t.Tag == doc.PRPS || t.Tag == doc.PRP) && pronouns.Of(t.Word).class != noClass:
			m.class = pronouns.Of(t.Word).class
			m.plural, m.human, m.gender = m.class == they || m.class == we, m.class != it, m.class.gender()
		case !heads || r.isValue(i) || t.Tag == doc.EX || t.Tag == doc.WDT || t.Tag == doc.WP:
			continue
		case name == nil && r.isUnlistedName(i):
			for m.words.First > p.Tokens.First && r.d.Tokens[m.words.First-1].Tag == doc.NNP && !r.isTitle(m.words.First-1) {
				m.words.First--
			}
			r.readName(&m, m.words, doc.OtherName)
		default:
			r.readDescription(&m)
		}
		r.spare = append(r.spare, m)
	}
}

// isUnlistedName holds for a proper noun that the names stage passed over, unless it is a title or the like.
func (r *Resolver) isUnlistedName(i int32) bool {
	t := &r.d.Tokens[i]
	entry := r.lexicon.Of(t)
	return t.Tag == doc.NNP && (entry.Readings&lexicon.Singular == 0 || t.Shape == doc.Capitalized && entry.Flags&lexicon.CommonName != 0 && !r.isTitle(i))
}

func (r *Resolver) isTitle(i int32) bool {
	t := &r.d.Tokens[i]
	entry := r.lexicon.Of(t)
	return genders.Of(t.Word) != noGender || entry.Sense == doc.PersonSense && entry.Flags&lexicon.CommonName == 0
}

func (r *Resolver) readName(m *mention, words doc.Range, kind doc.Kind) {
	m.form, m.words, m.kind, m.sense = named, words, kind, kind.Sense()
	m.human, m.company = kind == doc.Person, kind == doc.Organization
	m.plural = kind != doc.Person && (r.d.Tokens[m.head].Tag.IsPlural() || pluralWords.Has(r.d.Tokens[m.head].Word))
	if kind == doc.Organization || kind == doc.Location && words.Len() > 1 {
		return
	}
	for i := words.First; i >= max(m.group.First, words.First-2) && m.gender == noGender; i-- {
		if i < m.head {
			m.gender = genders.Of(r.d.Tokens[i].Word)
		}
	}
	if m.gender != noGender {
		return
	}
	// A name of one word is more often a surname, which says nothing.
	flags := r.lexicon.Of(&r.d.Tokens[words.First]).Flags
	if words.Len() == 1 && flags&lexicon.Surname != 0 {
		return
	}
	m.gender = genderOfFirstName(flags)
}

func genderOfFirstName(flags lexicon.Flags) gender {
	switch flags & (lexicon.MaleName | lexicon.FemaleName) {
	case lexicon.MaleName:
		return likelyMale
	case lexicon.FemaleName:
		return likelyFemale
	}
	return noGender
}

func (r *Resolver) readDescription(m *mention) {
	t, opener := &r.d.Tokens[m.head], &r.d.Tokens[m.group.First]
	entry := r.lexicon.Of(t)
	m.words, m.sense, m.gender = m.group, entry.Sense, genders.Of(t.Word)
	m.plural = t.Tag.IsPlural() || t.Tag == doc.CD && t.Word != one || pluralWords.Has(t.Word)
	m.human = m.sense == doc.PersonSense || entry.Flags&lexicon.MayBePerson != 0 || m.gender != noGender
	m.company = m.sense == doc.OrganizationSense || entry.Flags&lexicon.MayBeCompany != 0 || organizationNouns.Has(t.Noun)
	switch {
	case m.group.Len() > 1 && definiteOpeners.Has(opener.Word):
		m.form = definite
	case opener.Tag == doc.PRPS || m.group.First > r.d.Sentences[m.sentence].Tokens.First && r.d.Tokens[m.group.First-1].Tag == doc.POS:
		m.form = possessed
	case opener.Tag == doc.DT:
		m.form = indefinite
	default:
		m.form = bare
	}
}

// A search looks at no more than this many earlier uses of a word, which keeps
// time linear. Evidence from farther back arrives through their own links.
const maxRepeats = 16

// earlierUses lists the tokens before i that are the same word, nearest first, in room.
func (r *Resolver) earlierUses(i int32, room *[maxRepeats]int32) []int32 {
	uses := room[:0]
	for at := r.d.Earlier(i); at != doc.None && len(uses) < maxRepeats; at = r.d.Earlier(at) {
		uses = append(uses, at)
	}
	return uses
}

// wordAt is the word of token i, or 0 if that is outside m's sentence.
func (r *Resolver) wordAt(m *mention, i int32) doc.Word {
	if !r.d.Sentences[m.sentence].Tokens.Has(i) {
		return 0
	}
	return r.d.Tokens[i].Word
}

func (r *Resolver) wordBefore(m *mention) doc.Word { return r.wordAt(m, m.group.First-1) }

func (r *Resolver) wordAfter(m *mention) doc.Word { return r.wordAt(m, m.head+1) }
