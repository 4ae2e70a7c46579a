// Package stored refuses a stored file whose format is newer than the program.
//
// This package is not stable for other modules.
package stored

import "fmt"

// RefuseNewer is the error for a stored file whose format is past the latest
// that this program knows, and otherwise nil. Subject starts the message, as in
// "the pack is". Ask it first, since a newer file may look damaged.
func RefuseNewer(subject string, format, latest int) error {
	if format <= latest {
		return nil
	}
	return fmt.Errorf("%s in format %d, and this program reads up to format %d; use a newer Sluice", subject, format, latest)
}
