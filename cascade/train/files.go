package train

import (
	"io"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// eachRow calls visit with the blank-separated fields of every line of a file.
func eachRow(path string, visit func(fields []string)) error {
	file, err := os.ReadFile(path)
	for line := range strings.Lines(string(file)) {
		if fields := strings.Fields(line); len(fields) > 0 && line[0] != ' ' { // WordNet indents its licence
			visit(fields)
		}
	}
	return err
}

// read gives what a streaming reader finds in a file of the data, or a rehearsal's sample of it.
func (j *job) read[T any](name string, read func(io.Reader) iter.Seq2[T, error]) ([]T, error) {
	all, err := readAll(j.path(name), read)
	return j.sample(all), err
}

// readAll gathers everything that a streaming reader finds in a file.
func readAll[T any](path string, read func(io.Reader) iter.Seq2[T, error]) ([]T, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var all []T
	for item, err := range read(file) {
		if err != nil {
			return nil, &os.PathError{Op: "read", Path: path, Err: err}
		}
		all = append(all, item)
	}
	return all, nil
}

// splitDocuments lists the documents that a table puts in a split.
func splitDocuments(table, split string) ([]treebanks.SplitEntry, error) {
	file, err := os.Open(table)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	splits, err := treebanks.ReadSplits(file)
	return splits[split], err
}

func readSplit[T any](table, split, folder, extension string, read func(io.Reader) iter.Seq2[T, error]) ([]T, error) {
	documents, err := splitDocuments(table, split)
	if err != nil {
		return nil, err
	}
	var all []T
	for _, d := range documents {
		items, err := readAll(filepath.Join(folder, d.Doc+extension), read)
		if err != nil {
			return nil, err
		}
		all = append(all, items...)
	}
	return all, nil
}

// lazyRegexp compiles on first use, so that only training pays for it.
func lazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
