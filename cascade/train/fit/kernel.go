package fit

// A table is a matrix whose width is a multiple of classifier.Lane.
//
// The vector kernels round as the portable ones here do, step for step, so every machine trains the same weights.
// Each product is converted to float32, which forbids the compiler to fuse it with the sum.
type table struct {
	cells []float32
	width int
}

func newTable(rows, width int) table { return table{make([]float32, rows*width), width} }

func (t table) row(i int) []float32 { return t.cells[i*t.width:][:t.width] }

// sumRowsPortable sets sum, which is whole lanes, to the sum of the starts of some rows, each times its scale.
func sumRowsPortable(sum []float32, t table, rows []uint32, scales []float32) {
	clear(sum)
	for k, row := range rows {
		for i, cell := range t.cells[int(row)*t.width:][:len(sum)] {
			sum[i] += float32(scales[k] * cell)
		}
	}
}

// addToRowsPortable adds a vector to some rows, times the scale of each.
func addToRowsPortable(vector []float32, t table, rows []uint32, scales []float32) {
	for k, row := range rows {
		cells := t.row(int(row))
		for i, v := range vector {
			cells[i] += float32(scales[k] * v)
		}
	}
}
