package classifier

import "golang.org/x/sys/unix"

const hugePage = 2 << 20

// allocate gives zeroed memory that is never freed. Rows are read at random, so it asks for huge pages, which are fewer to look up.
func allocate(size int) []int8 {
	size = (size + hugePage - 1) &^ (hugePage - 1)
	memory, err := unix.Mmap(-1, 0, size+hugePage, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		panic("classifier: out of memory: " + err.Error())
	}
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE) // only advice
	return aligned(memory, hugePage)
}
