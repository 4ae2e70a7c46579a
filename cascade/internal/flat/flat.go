// Package flat lays slices of plain structs end to end in a file, and reads
// them back in place, so that opening a model costs nothing.
//
// The bytes are those of memory: element types must hold no pointers and no
// hidden padding, and the machine must be little-endian.
package flat

import (
	"encoding/binary"
	"unsafe"
)

// Sections start on cache-line boundaries, so that a row of weights spans no
// more lines than it must.
const alignment = 64

// Append adds items to file as its next section.
func Append[T any](file []byte, items []T) []byte {
	var item T
	size := len(items) * int(unsafe.Sizeof(item))
	file = pad(binary.LittleEndian.AppendUint64(file, uint64(size)))
	return pad(append(file, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), size)...))
}

// Cut takes the next section off the front of file, without copying it.
func Cut[T any](file *[]byte) []T {
	var item T
	size := int(binary.LittleEndian.Uint64(*file))
	section := (*file)[alignment : alignment+size]
	*file = (*file)[alignment+size+gap(size):]
	if size == 0 {
		return nil
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&section[0])), size/int(unsafe.Sizeof(item)))
}

// CutText is Cut for a section of bytes, in a file that never changes.
func CutText(file *[]byte) string {
	text := Cut[byte](file)
	return unsafe.String(unsafe.SliceData(text), len(text))
}

func pad(file []byte) []byte { return append(file, make([]byte, gap(len(file)))...) }

func gap(size int) int { return -size & (alignment - 1) }
