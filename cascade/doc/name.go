package doc

// Kind is what a name names.
type Kind uint8

// The kinds of name.
const (
	NoKind Kind = iota
	Person
	Organization
	Location
	Nationality // Peruvian; its Place is the country
	OtherName   // a proper name of any other sort
	DateName
	Time // of day
	Money
	Percent
	Number
	Multiword // a fixed expression that acts as one word: according to
	NumKinds
)

var kindNames = [NumKinds]string{
	"", "person", "organization", "location", "nationality", "other", "date", "time", "money", "percent", "number", "multiword",
}

func (k Kind) String() string { return kindNames[k] }

// IsProper reports whether the kind is a proper name rather than a value.
func (k Kind) IsProper() bool { return Person <= k && k <= OtherName }

// A Name is a run of tokens that the later stages treat as one word. A
// person's name leaves out the title, and an organisation's the article.
type Name struct {
	Tokens Range
	Kind   Kind
	Second Kind    // of a proper name whose kind is in doubt: the next likeliest
	Place  PlaceID // of a Location or Nationality that the gazetteer knows
	Amount Amount  // of Money, a Percent or a Number
	Date   Date    // of a DateName that could be resolved
	Until  Date    // the end of a range of dates
}

// A PlaceID is a town, region or country of the gazetteer; 0 is none.
type PlaceID uint32

// An Amount is a number with what the text says about it.
type Amount struct {
	Known     bool // false for "dozens" and "an undisclosed sum"
	Value     float64
	Upto      float64 // the end of a range, else 0
	Unit      string  // an ISO 4217 code, or "%"
	Qualifier string  // "about", "at least", "more than", "at most" or "less than"
	Per       string  // "share" in "$12 a share"
}
