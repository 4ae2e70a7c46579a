package doc

// Transition is how an utterance's centre follows from the one before.
type Transition uint8

// The transitions of centering theory.
const (
	NoCenter Transition = iota // it mentions nothing from the utterance before
	Continue
	Retain
	SmoothShift
	RoughShift
)

var transitionNames = [...]string{"none", "continue", "retain", "smooth shift", "rough shift"}

func (t Transition) String() string { return transitionNames[t] }

// An Utterance is a sentence as centering sees it.
type Utterance struct {
	Forward    []int32 // Cf: the heads of its mentions, one per entity, most salient first
	Backward   int32   // Cb: the mention among them that links it to the utterance before, or None
	Transition Transition
}
