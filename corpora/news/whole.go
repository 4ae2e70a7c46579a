package news

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
)

// readWhole is for a format that has its index at the end. Buffered is the same bytes as source, which it has begun on.
func (f *file) readWhole(source io.Reader, buffered *bufio.Reader, read func(*io.SectionReader) error) error {
	disk, ok := source.(interface {
		io.ReaderAt
		io.Seeker
	})
	if !ok {
		return withCopy(buffered, read)
	}
	position, err := disk.Seek(0, io.SeekCurrent)
	if err != nil { // a pipe
		return withCopy(buffered, read)
	}
	end, err := disk.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	first := position - int64(buffered.Buffered())
	f.budget.packed.Bytes = end - first
	whole := &reported{ReaderAt: disk, progress: cmp.Or(f.Progress, io.Discard), left: end - position}
	return read(io.NewSectionReader(whole, first, end-first))
}

// withCopy holds a short stream in memory, and a long one in a temporary file.
func withCopy(stream io.Reader, read func(*io.SectionReader) error) error {
	first, err := io.ReadAll(io.LimitReader(stream, mostHeld))
	if err != nil {
		return err
	}
	if len(first) < mostHeld {
		return read(io.NewSectionReader(bytes.NewReader(first), 0, int64(len(first))))
	}
	spool, err := os.CreateTemp("", "sluice-input-")
	if err != nil {
		return fmt.Errorf("cannot make a temporary copy of it: %s", err.Error())
	}
	// Where an open file can be removed, not even a kill leaves it behind.
	if os.Remove(spool.Name()) != nil {
		defer os.Remove(spool.Name())
	}
	defer spool.Close()
	size, err := io.Copy(spool, io.MultiReader(bytes.NewReader(first), stream))
	if err != nil {
		return err
	}
	return read(io.NewSectionReader(spool, 0, size))
}

const mostHeld = 8 << 20

// A reported file copies to a Reader's Progress what is read from it, up to its size.
type reported struct {
	io.ReaderAt
	progress io.Writer
	left     int64
}

func (r *reported) ReadAt(p []byte, offset int64) (int, error) {
	n, err := r.ReaderAt.ReadAt(p, offset)
	fresh := min(int64(n), r.left)
	r.left -= fresh
	_, _ = r.progress.Write(p[:fresh]) // a display that fails costs no document
	return n, err
}
