//go:build !unix

package bench

import "runtime"

// peakMemory is what the runtime has taken from the system, in bytes. It leaves out the embedded models.
func peakMemory() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Sys
}
