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

//go:noescape
func activateAVX2(hidden []uint8, rows []int8, features []uint32)

//go:noescape
func projectAVX2(scores []int32, classes []int8, hidden []uint8)
