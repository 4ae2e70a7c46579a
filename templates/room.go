package templates

// A Room holds the fills of events that do not outlive their document, and is used again for the next.
// A nil Room, or a full one, leaves them to the heap.
type Room struct{ fills []Fill }

// roomFills is enough for nearly any news story.
const roomFills = 1024

// NewRoom makes an empty room.
func NewRoom() *Room { return &Room{make([]Fill, 0, roomFills)} }

// Reset frees all that the room holds.
func (r *Room) Reset() { r.fills = r.fills[:0] }

// Append is the built-in append.
func (r *Room) Append(fills []Fill, f *Fill) []Fill {
	if size := max(1, 2*len(fills)); r != nil && len(fills) == cap(fills) && len(r.fills)+size <= cap(r.fills) {
		at := len(r.fills)
		fills, r.fills = append(r.fills[at:at:at+size], fills...), r.fills[:at+size]
	}
	return append(fills, *f)
}
