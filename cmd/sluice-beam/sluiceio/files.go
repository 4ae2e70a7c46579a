package sluiceio

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/io/fileio"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/io/filesystem"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/register"

	"github.com/sluice-ie/sluice/corpora/news"
)

func init() {
	register.DoFn3x1[context.Context, fileio.ReadableFile, func(Story), error](&readFn{})
	register.DoFn1x2[string, int, string](&shardFn{})
	register.DoFn3x1[context.Context, int, func(*string) bool, error](&writeFn{})
	register.Emitter1[Story]()
	register.Iter1[string]()
}

// ReadOptions are those of sluice extract. The zero value has its defaults.
type ReadOptions struct {
	Format                        string // of every file, as for --input-format; if empty, each file's name or headers tell
	TextField, IDField, DateField string // of JSON and CSV, where their usual names will not do
	DateOrder                     string // "dmy" or "mdy", for a date such as 03/04/2024
	Encoding                      string // of files that declare none
}

// Check finds a mistake in the options before the job starts. Otherwise Read fails on the workers.
func (o ReadOptions) Check() error {
	_, err := o.reader()
	return err
}

func (o ReadOptions) reader() (news.Reader, error) {
	order := news.DateOrder(o.DateOrder)
	encoding, err := news.EncodingNamed(cmp.Or(o.Encoding, "utf-8"))
	switch {
	case o.Format != "" && !slices.Contains(news.Formats, o.Format):
		err = fmt.Errorf("the input format is one of %s", strings.Join(news.Formats, ", "))
	case order != "" && order != news.DayFirst && order != news.MonthFirst:
		err = errors.New("the date order is dmy or mdy")
	}
	fields := news.Fields{Text: o.TextField, ID: o.IDField, Date: o.DateField}
	return news.Reader{Format: news.Format(o.Format), Fields: fields, DateOrder: order, Encoding: encoding}, err
}

// Read gives each Story in the files that match a glob, in any format that Sluice reads. A file is the unit of work.
func Read(s beam.Scope, glob string, options ReadOptions) beam.PCollection {
	s = s.Scope("sluiceio.Read")
	matches := fileio.MatchFiles(s, glob, fileio.MatchEmptyDisallow())
	return beam.ParDo(s, &readFn{options}, fileio.ReadMatches(s, beam.Reshuffle(s, matches), fileio.ReadUncompressed()))
}

type readFn struct{ Options ReadOptions }

// ProcessElement fails for a file that will not open or that breaks off, so that the runner tries again.
func (f *readFn) ProcessElement(ctx context.Context, file fileio.ReadableFile, emit func(Story)) error {
	reader, err := f.Options.reader()
	if err != nil {
		return err
	}
	if info, err := os.Stat(file.Metadata.Path); err == nil && info.IsDir() {
		return nil // Beam knows a folder only by a slash at its end, which a local glob does not give
	}
	opened, err := file.Open(ctx)
	if err != nil {
		return err
	}
	defer opened.Close()
	source := &storage{source: opened}
	for d := range reader.Stream(file.Metadata.Path, source) {
		if source.err != nil {
			break
		}
		emit(storyOf(d))
	}
	if source.err != nil {
		return fmt.Errorf("%s: %w", file.Metadata.Path, source.err)
	}
	return nil
}

// storage keeps a failure to get a file's bytes apart from the faults in them, which a second try would not mend.
type storage struct {
	source io.Reader
	err    error
}

func (s *storage) Read(p []byte) (int, error) {
	n, err := s.source.Read(p)
	if err != nil && err != io.EOF {
		s.err = err
	}
	return n, err
}

// Write spreads lines over up to so many files, PREFIX-00000.jsonl and on, in no order.
func Write(s beam.Scope, lines beam.PCollection, prefix string, shards int) {
	s = s.Scope("sluiceio.Write")
	filesystem.ValidateScheme(prefix)
	beam.ParDo0(s, &writeFn{prefix}, beam.GroupByKey(s, beam.ParDo(s, &shardFn{shards}, lines)))
}

type shardFn struct{ Shards int }

func (f *shardFn) ProcessElement(line string) (int, string) {
	return int(crc32.ChecksumIEEE([]byte(line)) % uint32(f.Shards)), line
}

type writeFn struct{ Prefix string }

// ProcessElement writes a whole shard, so a second try replaces the first.
func (f *writeFn) ProcessElement(ctx context.Context, shard int, next func(*string) bool) error {
	files, err := filesystem.New(ctx, f.Prefix)
	if err != nil {
		return err
	}
	defer files.Close()
	file, err := files.OpenWrite(ctx, fmt.Sprintf("%s-%05d.jsonl", f.Prefix, shard))
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	for line := ""; next(&line); {
		fmt.Fprintln(out, line)
	}
	return errors.Join(out.Flush(), file.Close())
}
