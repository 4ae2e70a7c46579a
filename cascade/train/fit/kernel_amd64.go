package fit

import "golang.org/x/sys/cpu"

var sumRows, addToRows = sumRowsPortable, addToRowsPortable

func init() {
	if cpu.X86.HasAVX2 {
		sumRows, addToRows = sumRowsAVX2, addToRowsAVX2
	}
}

//go:noescape
func sumRowsAVX2(sum []float32, t table, rows []uint32, scales []float32)

//go:noescape
func addToRowsAVX2(vector []float32, t table, rows []uint32, scales []float32)
