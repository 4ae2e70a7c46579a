package classifier

import "golang.org/x/sys/cpu"

func activate(hidden []uint8, rows []int8, features []uint32) {
	if cpu.X86.HasAVX2 {
		activateAVX2(hidden, rows, features)
	} else {
		activatePortable(hidden, rows, features)
	}
}

func project(scores []int32, classes []int8, hidden []uint8) {
	if cpu.X86.HasAVX2 {
		projectAVX2(scores, classes, hidden)
	} else {
		projectPortable(scores, classes, hidden)
	}
}

func addBias(scores, bias []int32) int32 {
	whole := len(bias) &^ 7 // the kernel takes eight at a time
	if whole == 0 || !cpu.X86.HasAVX2 {
		return addBiasPortable(scores, bias)
	}
	return max(addBiasAVX2(scores, bias[:whole]), addBiasPortable(scores[whole:], bias[whole:]))
}

func atLeast(scores []int32, floor int32) uint64 {
	if !cpu.X86.HasAVX2 || cap(scores) < (len(scores)+7)&^7 { // the kernel reads eight at a time
		return atLeastPortable(scores, floor)
	}
	return atLeastAVX2(scores, floor) & (1<<len(scores) - 1)
}

//go:noescape
func atLeastAVX2(scores []int32, floor int32) uint64

//go:noescape
func fetch(rows []int8, width int, features []uint32)

//go:noescape
func addBiasAVX2(scores, bias []int32) int32

//go:noescape
func activateAVX2(hidden []uint8, rows []int8, features []uint32)

//go:noescape
func projectAVX2(scores []int32, classes []int8, hidden []uint8)
