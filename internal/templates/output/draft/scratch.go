package draft

import "os"

// A Scratch is a private folder for the parts of a draft, which an interrupt removes too.
type Scratch string

// NewScratch makes one among the system's temporary files.
func NewScratch() (Scratch, error) {
	unfinished.Lock()
	defer unfinished.Unlock()
	path, err := os.MkdirTemp("", "sluice-")
	if err == nil {
		unfinished.folders[Scratch(path)] = true
	}
	return Scratch(path), err
}

// Remove removes the folder and all that is in it.
func (s Scratch) Remove() {
	unfinished.Lock()
	defer unfinished.Unlock()
	os.RemoveAll(string(s))
	delete(unfinished.folders, s)
}
