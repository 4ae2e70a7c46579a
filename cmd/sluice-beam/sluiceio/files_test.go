package sluiceio

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/apache/beam/sdks/v2/go/pkg/beam/io/fileio"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/io/filesystem"
	"github.com/stretchr/testify/assert"
)

var errReset = errors.New("connection reset")

// flaky is a file system whose files break off after one record.
type flaky struct{ filesystem.Interface }

func (flaky) Close() error { return nil }

func (flaky) OpenRead(context.Context, string) (io.ReadCloser, error) {
	return io.NopCloser(io.MultiReader(strings.NewReader(`{"text":"One."}`+"\n"), iotest.ErrReader(errReset))), nil
}

func init() {
	filesystem.Register("flaky", func(context.Context) filesystem.Interface { return flaky{} })
}

func TestAFailureOfStorageFailsTheBundle(t *testing.T) {
	file := fileio.ReadableFile{Metadata: fileio.FileMetadata{Path: "flaky://news.jsonl"}}
	err := new(readFn).ProcessElement(t.Context(), file, func(s Story) { assert.Empty(t, s.Error) })
	assert.ErrorIs(t, err, errReset)
}
