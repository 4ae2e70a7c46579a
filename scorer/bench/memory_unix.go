//go:build unix

package bench

import (
	"runtime"
	"syscall"
)

// peakMemory is the most memory that the process has held, in bytes; 0 if unknown.
func peakMemory() uint64 {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return 0
	}
	if runtime.GOOS == "darwin" {
		return uint64(usage.Maxrss)
	}
	return uint64(usage.Maxrss) * 1024
}
