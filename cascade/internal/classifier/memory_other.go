//go:build !linux

package classifier

const cacheLine = 64

func allocate(size int) []int8 { return aligned(make([]byte, size+cacheLine), cacheLine) }
