package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/templates/output/destination"
)

// A forceFlag belongs to each command that writes files.
type forceFlag struct{ force bool }

func (f *forceFlag) addForceFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.force, "force", false, "replace a file even if it is not an earlier output of the same kind")
}

var watchInterrupts = sync.OnceFunc(func() { onInterrupt(destination.Interrupt) })

// openDestination opens path, or standard output. It refuses a file that is one of the inputs, even by force.
func (f *forceFlag) openDestination(
	path string, kind destination.Kind, inputs []input.File,
) (*destination.Destination, error) {
	watchInterrupts()
	if err := refuseInput(statOutput(path), inputs); err != nil {
		return nil, err
	}
	out, err := destination.Open(path, kind, f.force)
	if errors.As(err, new(destination.Refusal)) {
		return nil, usageError{err}
	}
	return out, err
}

// openIfNamed is openDestination for a file that may not be wanted, whose bytes then go nowhere.
func (f *forceFlag) openIfNamed(
	path string, kind destination.Kind, inputs []input.File,
) (*destination.Destination, error) {
	if path == "" {
		return destination.Nowhere(), nil
	}
	return f.openDestination(path, kind, inputs)
}

// statOutput is nil if there is no such file. Writing will report any other failure.
func statOutput(path string) (info fs.FileInfo) {
	if destination.IsStandardOutput(path) {
		info, _ = os.Stdout.Stat()
	} else {
		info, _ = os.Stat(path)
	}
	return info
}

func refuseInput(output fs.FileInfo, inputs []input.File) error {
	if output == nil || !output.Mode().IsRegular() {
		return nil
	}
	for _, input := range inputs {
		if os.SameFile(output, input.Info) {
			return usageError{fmt.Errorf("the output would overwrite %s, which is an input; write somewhere else", input.Name())}
		}
	}
	return nil
}

// isNamedJSON reports whether a file's name asks for what --json gives.
func isNamedJSON(path string) bool { return destination.NameOf(path).Format == destination.JSON }

// commitAll makes what write gives the whole of a destination.
func commitAll(out *destination.Destination, write func(io.Writer) error) error {
	buffered := bufio.NewWriter(out)
	if err := cmp.Or(write(buffered), buffered.Flush()); err != nil {
		return err
	}
	return out.Commit()
}

// commitBytes makes data the whole of a destination.
func commitBytes(out *destination.Destination, data []byte) error {
	return commitAll(out, func(w io.Writer) error { _, err := w.Write(data); return err })
}
