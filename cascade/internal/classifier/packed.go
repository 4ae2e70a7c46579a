package classifier

import (
	"math/bits"
	"slices"
	"unsafe"
)

// packed is a model's rows as they are stored. A third of them are all zeros
// and take no room, and most others fit in four bits a weight.
type packed struct {
	width, count int
	groups       []group
	weights      []int8
}

// A group locates groupSize rows. Each has a bit in wide or in narrow, unless it is all zeros.
type group struct {
	wide, narrow uint64
	start        uint64 // in weights
}

const groupSize = 64

func pack(width int, rows []int8) packed {
	p := packed{width: width, count: len(rows) / width}
	for i := range p.count {
		if i%groupSize == 0 {
			p.groups = append(p.groups, group{start: uint64(len(p.weights))})
		}
		g, row := &p.groups[i/groupSize], rows[i*width:][:width]
		switch least, most := slices.Min(row), slices.Max(row); {
		case least < -8 || most > 7:
			g.wide, p.weights = g.wide|1<<(i%groupSize), append(p.weights, row...)
		case least != 0 || most != 0:
			g.narrow |= 1 << (i % groupSize)
			for k, low := range row[:width/2] {
				p.weights = append(p.weights, low&0xF|row[width/2+k]<<4)
			}
		}
	}
	return p
}

// unpack writes one row.
func (p *packed) unpack(row []int8, i uint32) {
	g, bit := &p.groups[i/groupSize], uint64(1)<<(i%groupSize)
	halves := 2*bits.OnesCount64(g.wide&(bit-1)) + bits.OnesCount64(g.narrow&(bit-1))
	stored := p.weights[int(g.start)+halves*p.width/2:]
	switch {
	case g.wide&bit != 0:
		copy(row, stored)
	case g.narrow&bit != 0:
		low, high := row[:len(row)/2], row[len(row)/2:]
		high = high[:len(low)]
		for k, both := range stored[:len(low)] {
			low[k], high[k] = both<<4>>4, both>>4
		}
	default:
		clear(row)
	}
}

// aligned gives some memory from its first boundary on.
func aligned(memory []byte, boundary uintptr) []int8 {
	memory = memory[-uintptr(unsafe.Pointer(&memory[0]))%boundary:]
	return unsafe.Slice((*int8)(unsafe.Pointer(&memory[0])), len(memory))
}

// unpackAll puts each row on a cache line of its own, which the linker does not do for an embedded file.
func (p *packed) unpackAll() []int8 {
	rows := allocate(p.count * p.width)[:p.count*p.width]
	for i := range p.count {
		p.unpack(rows[i*p.width:][:p.width], uint32(i))
	}
	return rows
}
