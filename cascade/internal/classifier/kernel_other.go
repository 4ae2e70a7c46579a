//go:build !amd64

package classifier

func activate(hidden []uint8, rows []int8, features []uint32) {
	activatePortable(hidden, rows, features)
}

func project(scores []int32, classes []int8, hidden []uint8) {
	projectPortable(scores, classes, hidden)
}

func addBias(scores, bias []int32) int32 { return addBiasPortable(scores, bias) }

func atLeast(scores []int32, floor int32) uint64 { return atLeastPortable(scores, floor) }

func fetch([]int8, int, []uint32) {}
