package fit

import "golang.org/x/sys/cpu"

var sumRows, addToRows, multiply = sumRowsPortable, addToRowsPortable, multiplyPortable

func init() {
	if cpu.X86.HasAVX2 {
		sumRows, addToRows, multiply = sumRowsAVX2, addToRowsAVX2, multiplyAVX2
	}
}

//go:noescape
func sumRowsAVX2(sum []float32, t table, rows []uint32, scales []float32)

//go:noescape
func addToRowsAVX2(vector []float32, t table, rows []uint32, scales []float32)

//go:noescape
func multiplyAVX2(products, cells, vector []float32)
