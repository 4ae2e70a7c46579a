package doc

import "strings"

// A Clause is a predicate with its arguments in canonical form: the subject
// and object are the logical ones, whatever the voice and word order.
//
// The head of every verb group and of every noun group has one. A noun's
// clause holds what hangs on the noun, which is how "Acme's takeover of Delta"
// and "310 cases of dengue" reach the same patterns as verbs do.
type Clause struct {
	Predicate int32 // the main verb, or the head noun
	Lemma     Word  // the predicate's lemma
	Verb      Word  // Lemma for a verb; for a noun that names an action, its verb; else 0
	Particle  Word  // "up" in "blow up", else 0
	Args      Range

	Governor int32 // the predicate of the clause that this one is an argument or modifier of, or None
	Source   int32 // the head of whoever reports this clause, or None
	Form     Form
	Tense    Tense
	Status   Status
}

// Form is the surface form that a clause was read from.
type Form uint8

// The forms of a clause.
const (
	Active Form = iota
	Passive
	Nominal
)

// Tense places a clause in time.
type Tense uint8

// The tenses. The perfect counts as past; a non-finite verb has none.
const (
	NoTense Tense = iota
	Past
	Present
	Future
)

// Status says whether the text presents an event as having happened.
type Status uint8

// The statuses.
const (
	Occurred Status = iota
	Attempted
	Planned
	Cancelled
	Possible
	Negated
	NumStatuses
)

var statusNames = [NumStatuses]string{"occurred", "attempted", "planned", "cancelled", "possible", "negated"}

func (s Status) String() string { return statusNames[s] }

// Role is the part that an argument plays in its clause.
type Role uint8

// The roles. Conjuncts each get an argument of their own with the same role,
// and a relative pronoun or a gap is replaced by what it stands for.
const (
	Subject       Role = iota // also the agent of a passive, and a noun's "by" phrase
	Object                    // also the subject of a passive, and the "of" phrase of a noun that names an action
	Recipient                 // the first of two objects
	Prepositional             // under Arg.Preposition; a noun's "of" and "by" phrases are listed this way too
	Result                    // what is said of the subject or object: "shot dead", "is a judge", "left 12 wounded"
	Complement                // a clause that completes this one: "said [it sold]", "agreed [to buy]", "accused him of [killing]"
	Adverbial                 // a clause, bare noun group or adverb that modifies this one: "when [it exploded]", "yesterday"
	Possessor                 // of a noun: "Delta's", "its"
	Modifier                  // of a noun, inside its group: a name, noun, number or adjective
	Apposition                // of a noun, in both directions: "Eva Solano, a judge"
	Relative                  // of a noun: a relative clause or participle that describes it
	NumRoles
)

var roleNames = [NumRoles]string{
	"subject", "object", "recipient", "prepositional", "result", "complement", "adverbial", "possessor", "modifier", "apposition", "relative",
}

func (r Role) String() string { return roleNames[r] }

// An Arg is one argument of a clause.
type Arg struct {
	Preposition Word  // the word that introduces it, else 0; a multiword's words are joined by Word.Then
	Marker      int32 // the last token of that preposition, or None
	Head        int32 // its head token; for a clause, its predicate
	Role        Role
	Conjunct    bool // it is coordinated with the argument before it
}

// RoleOf spells an argument's role for a reader: the word or fixed expression that introduces it, if there is one.
func (d *Document) RoleOf(arg Arg) string {
	if arg.Marker == None {
		return arg.Role.String()
	}
	if name := d.NameAt(arg.Marker); name != nil && name.Kind == Multiword {
		return strings.Join(strings.Fields(Fold(d.TextOf(name.Tokens))), " ")
	}
	return Fold(d.TokenText(arg.Marker))
}
