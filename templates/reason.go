package templates

// A Reason says why a partial event joined an event, or why it did not.
type Reason uint8

// The reasons for a merge, then those for a refusal.
const (
	FirstMention Reason = iota
	SameTrigger
	SameSentence
	SharedFill
	RefersBack
	Detail
	AfterHeadline
	SameDayOrTown
	SameCenter
	Nearby
	Latest
	Likely

	Clash
	Conjuncts
	Guarded
	OtherStatus
	MarkedNew
	OtherFills
	TooFar
	MergingOff
	Shadowed
	NothingToAttachTo
	Unlikely
)

var reasonTexts = [...]string{
	FirstMention:  "it is the first mention of the event",
	SameTrigger:   "the same word triggers both",
	SameSentence:  "they are in one sentence",
	SharedFill:    "they share a participant",
	RefersBack:    "it refers back to an event already told of",
	Detail:        "it only adds detail",
	AfterHeadline: "the headline announced it",
	SameDayOrTown: "they give the same day or town",
	SameCenter:    "the story has kept its centre",
	Nearby:        "nothing marks a new event",
	Latest:        "it is the latest compatible event",
	Likely:        "the pack's weights find it likely",

	Clash:             "their values clash in a single slot",
	Conjuncts:         "they are conjuncts in a single slot",
	Guarded:           "the template's merge_when forbids it",
	OtherStatus:       "their statuses differ",
	MarkedNew:         "the text marks a new event",
	OtherFills:        "they have different participants",
	TooFar:            "the story has moved on",
	MergingOff:        "the template does not merge",
	Shadowed:          "a pattern that ranks higher has taken its trigger",
	NothingToAttachTo: "there is no event to add the detail to",
	Unlikely:          "the pack's weights find it unlikely",
}

func (r Reason) String() string { return reasonTexts[r] }

// Merges reports whether the reason is one for merging.
func (r Reason) Merges() bool { return r < Clash }

// A Decision is one merge, or one refusal.
type Decision struct {
	Partial *Partial
	With    *Partial // the first part of the event that it was weighed against; nil if there was none
	Reason  Reason
	Slot    string // of a Clash
}
