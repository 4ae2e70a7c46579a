// Sluice-beam fills a pack's templates from many files, as an Apache Beam job.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/io/filesystem"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/x/beamx"

	"github.com/sluice-ie/sluice/cmd/sluice-beam/sluiceio"
)

type job struct {
	pack, input, output string
	shards              int
	sluiceio.ReadOptions
}

func main() {
	var j job
	flag.StringVar(&j.pack, "pack", "", "the `NAME|PATH` of the pack")
	flag.StringVar(&j.input, "input", "", "a `GLOB` of the files to read")
	flag.StringVar(&j.output, "output", "", "a new `FOLDER` for events-N.jsonl and failed-N.jsonl")
	flag.IntVar(&j.shards, "shards", 16, "write the records in `N` files")
	flag.StringVar(&j.Format, "input-format", "", "read every file as this `FORMAT`")
	flag.StringVar(&j.TextField, "text-field", "", "the `NAME` of the field or column with the text")
	flag.StringVar(&j.IDField, "id-field", "", "the `NAME` of the field or column with the id")
	flag.StringVar(&j.DateField, "date-field", "", "the `NAME` of the field or column with the date")
	flag.StringVar(&j.DateOrder, "date-order", "", "`dmy` or mdy, for a date such as 03/04/2024")
	flag.StringVar(&j.Encoding, "encoding", "utf-8", "the `NAME` of the encoding of files that declare none")
	flag.Parse()
	beam.Init()

	ctx := context.Background()
	pipeline, err := j.build(ctx)
	exitOn(err, 2)
	counts, err := run(ctx, pipeline)
	exitOn(err, 1)
	if len(counts) > 0 {
		fmt.Fprintf(os.Stderr, "sluice-beam: %d events from %d documents; %d could not be read\n", counts["events"], counts["extracted"], counts["failed"])
	}
	if counts["failed"] > 0 {
		os.Exit(1)
	}
}

func exitOn(err error, status int) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "sluice-beam:", err)
		os.Exit(status)
	}
}

func (j *job) build(ctx context.Context) (*beam.Pipeline, error) {
	if err := j.check(ctx); err != nil {
		return nil, err
	}
	pack, err := sluiceio.LoadPack(j.pack)
	if err != nil {
		return nil, err
	}
	pipeline, s := beam.NewPipelineWithRoot()
	records, failures := sluiceio.Extract(s, sluiceio.Read(s, j.input, j.ReadOptions), pack)
	sluiceio.Write(s, records, j.output+"/events", j.shards)
	sluiceio.Write(s, failures, j.output+"/failed", 1)
	return pipeline, nil
}

func (j *job) check(ctx context.Context) error {
	j.output = strings.TrimSuffix(j.output, "/")
	if j.pack == "" || j.input == "" || j.output == "" || j.shards < 1 || flag.NArg() > 0 {
		return errors.New("usage: sluice-beam --pack NAME|PATH --input 'GLOB' --output FOLDER; put the glob in quotes")
	}
	if err := j.Check(); err != nil {
		return err
	}
	for _, path := range []string{j.input, j.output} {
		if scheme, _, remote := strings.Cut(path, "://"); remote && scheme != "gs" {
			return fmt.Errorf("%s: sluice-beam has no %s:// storage; it takes local paths and gs://", path, scheme)
		}
	}
	if inputs, err := list(ctx, j.input); err != nil || len(inputs) == 0 {
		return errors.Join(fmt.Errorf("no file matches %s", j.input), err)
	}
	// A file that is there would be overwritten, or would pass for part of this run.
	old, err := list(ctx, j.output+"/*")
	if len(old) > 0 {
		return fmt.Errorf("%s is not empty; write to a new folder", j.output)
	}
	return err
}

func list(ctx context.Context, glob string) ([]string, error) {
	files, err := filesystem.New(ctx, glob)
	if err != nil {
		return nil, err
	}
	defer files.Close()
	return files.List(ctx, glob)
}

// run gives the counters, if the runner reports them.
func run(ctx context.Context, pipeline *beam.Pipeline) (map[string]int64, error) {
	result, err := beamx.RunWithMetrics(ctx, pipeline)
	if err != nil || result == nil {
		return nil, err
	}
	counts := map[string]int64{}
	for _, counter := range result.Metrics().AllMetrics().Counters() {
		if counter.Namespace() == sluiceio.Namespace {
			counts[counter.Name()] += counter.Result()
		}
	}
	return counts, nil
}
