// Package tables writes the table of events in the formats whose rows cannot be appended as bytes:
// workbooks and Parquet.
//
// This package is not stable for other modules.
package tables

import (
	"math"
	"strconv"

	"github.com/sluice-ie/sluice/templates"
)

// A Writer takes results in order, from one goroutine.
type Writer interface {
	Add(r *templates.Result) error
	// Finish writes what is left.
	Finish() error
}

// application is how a file says what made it.
const application = "Sluice"

// numberIn reads a numeric cell. It may be empty, or have several numbers, or one that is not finite.
func numberIn(cell string) (number float64, ok bool) {
	if cell == "" {
		return 0, false
	}
	number, err := strconv.ParseFloat(cell, 64)
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}
