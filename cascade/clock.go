package cascade

import "time"

// A Stage is a part of the work on a document that a Clock times.
type Stage uint8

// The stages, in the order that a document meets them.
const (
	Idle Stage = iota
	Words
	Names
	Phrases
	LTAG
	Clauses
	Centering
	Patterns
	Merging
	NumStages
)

var stageNames = [NumStages]string{"idle", "words", "names", "phrases", "ltag", "clauses", "centering", "patterns", "merging"}

func (s Stage) String() string { return stageNames[s] }

// A Clock adds up the time spent in each stage. Stages call on one another, and each moment goes to the innermost.
type Clock struct {
	Spent [NumStages]time.Duration
	stage Stage
	since time.Time
}

// Enter turns to a stage and gives the one to return to. A nil clock does nothing.
func (c *Clock) Enter(stage Stage) (previous Stage) {
	if c == nil {
		return Idle
	}
	now := time.Now()
	if c.stage != Idle {
		c.Spent[c.stage] += now.Sub(c.since)
	}
	previous, c.stage, c.since = c.stage, stage, now
	return previous
}
