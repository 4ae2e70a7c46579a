package main

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/sluice-ie/sluice/corpora/input"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func takesColour(file *os.File) bool {
	return isTerminal(file) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// A progress counts the bytes written to it on a bar, and keeps messages clear of the bar.
type progress struct {
	mutex sync.Mutex
	bar   *progressbar.ProgressBar // nil if none is shown
}

// newProgress shows no bar where results or typed input share the terminal with it.
func newProgress(inputs []input.File, onTerminal bool) *progress {
	if !isTerminal(os.Stderr) || onTerminal || os.Getenv("TERM") == "dumb" {
		return &progress{}
	}
	var total int64
	for _, file := range inputs {
		switch {
		case file.Path == input.Standard && isTerminal(os.Stdin):
			return &progress{}
		case file.Info == nil, total < 0:
		case file.Info.Mode().IsRegular():
			total += file.Info.Size()
		default:
			total = -1 // a pipe has no size, so the bar spins
		}
	}
	if total == 0 {
		return &progress{}
	}
	return &progress{bar: progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionShowBytes(true),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionClearOnFinish(),
	)}
}

// counter is nil when there is no bar to count for.
func (p *progress) counter() io.Writer {
	if p.bar == nil {
		return nil
	}
	return p
}

func (p *progress) Write(read []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	_ = p.bar.Add(len(read)) // a file that has grown overruns the bar, which is no reason to stop
	return len(read), nil
}

func (p *progress) complain(message string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.clear()
	complain(os.Stderr, message)
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear() // standard error is the last place to report to
	}
}
