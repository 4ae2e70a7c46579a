package notation

import (
	"fmt"
	"strings"
)

// An Error is a mistake at a byte offset in a string of a pack.
type Error struct {
	At    int
	Cause string
}

func (e *Error) Error() string { return e.Cause }

// Errorf makes an Error.
func Errorf(at int, format string, args ...any) *Error {
	return &Error{at, fmt.Sprintf(format, args...)}
}

// maxListed is the most names that a message lists.
const maxListed = 13

// Unknown words the complaint about a name that is not among the known ones.
func Unknown(what, name string, known []string) string {
	complaint := fmt.Sprintf("unknown %s %q", what, name)
	nearest, least := "", min(3, len(name)/3+1)+1
	for _, candidate := range known {
		if d := distance(strings.ToLower(name), strings.ToLower(candidate)); d < least {
			nearest, least = candidate, d
		}
	}
	switch {
	case nearest != "":
		return fmt.Sprintf("%s; did you mean %q?", complaint, nearest)
	case 0 < len(known) && len(known) <= maxListed:
		return complaint + "; expected one of: " + strings.Join(known, ", ")
	}
	return complaint
}

// distance is the number of bytes to add, drop or change to turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
