package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cmd/sluice-beam/sluiceio"
	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/shareddata"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/templates/output"
)

func TestMain(m *testing.M) {
	beam.Init()
	m.Run()
}

func write(t *testing.T, path, content string) {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
}

func linesOf(t *testing.T, glob string) (lines []string) {
	paths, err := filepath.Glob(glob)
	require.NoError(t, err)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		lines = slices.AppendSeq(lines, strings.Lines(string(data)))
	}
	slices.Sort(lines)
	return lines
}

// checkJob runs on Prism, which is Beam's default runner, and compares with what extract gives for the folder "in".
func checkJob(t *testing.T, packPath string, onceBuilt func()) map[string]int64 {
	pack, err := engine.Load(packPath)
	require.NoError(t, err)
	want, events := map[bool][]string{}, 0
	for d := range (news.Reader{}).Documents(input.List("in")) {
		result := pack.NewExtractor().Extract(d)
		want[d.Err != nil], events = append(want[d.Err != nil], string(new(output.JSONLines).Append(nil, result))), events+len(result.Events)
	}
	j := job{pack: packPath, input: "in/*", output: "out", shards: 3}
	pipeline, err := j.build(t.Context())
	require.NoError(t, err)
	onceBuilt()
	counts, err := run(t.Context(), pipeline)
	require.NoError(t, err)
	assert.Equal(t, slices.Sorted(slices.Values(want[false])), linesOf(t, "out/events-*"))
	assert.Equal(t, slices.Sorted(slices.Values(want[true])), linesOf(t, "out/failed-*"))
	assert.Equal(t, map[string]int64{"extracted": int64(len(want[false])), "failed": int64(len(want[true])), "events": int64(events)}, counts)
	_, err = j.build(t.Context())
	assert.ErrorContains(t, err, "out is not empty")
	return counts
}

func TestAPackTravelsWithTheJob(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "packs/base.toml", "extends = ['deals']")
	write(t, "packs/mine/pack.toml", "extends = ['../base.toml']")
	write(t, "in/a.jsonl", `{"id":"a","date":"2024-03-06","text":"Norvik AS bought Delta Marine Ltd on Monday.","desk":"oslo"}`+"\nbroken\n")
	write(t, "in/b.html", "<title>Sold</title><article><p>Halden Group bought Tarn Foods Inc.</p></article>")
	write(t, "in/c.pdf", "%PDF-1.7")
	require.NoError(t, os.Mkdir("in/folder", 0o755))
	counts := checkJob(t, "packs/mine", func() { require.NoError(t, os.RemoveAll("packs")) })
	assert.Equal(t, map[string]int64{"extracted": 2, "failed": 2, "events": 2}, counts)
}

func TestBadOptionsAreRefusedBeforeTheJobStarts(t *testing.T) {
	for want, options := range map[string]sluiceio.ReadOptions{
		"the input format is one of": {Format: "pdf"}, "dmy or mdy": {DateOrder: "ymd"}, "unknown encoding": {Encoding: "morse"},
	} {
		j := job{pack: "deals", input: "in/*", output: "out", shards: 1, ReadOptions: options}
		_, err := j.build(t.Context())
		assert.ErrorContains(t, err, want)
	}
}

func TestAbsentStorageIsNamed(t *testing.T) {
	for _, j := range []job{{input: "s3://news/*", output: "out"}, {input: "*.go", output: "s3://news/out"}} {
		j.pack, j.shards = "deals", 1
		_, err := j.build(t.Context())
		assert.ErrorContains(t, err, "has no s3:// storage")
	}
}

func TestRealNewsWithBrokenDocuments(t *testing.T) {
	data, err := os.ReadFile(shareddata.Path(t, "data/measure-only/news/bbc-2004-2005.jsonl"))
	require.NoError(t, err)
	t.Chdir(t.TempDir())
	shards := 0
	for shard := range slices.Chunk(slices.Collect(bytes.Lines(data)), 500) {
		shards++
		write(t, fmt.Sprintf("in/%d.jsonl", shards), string(bytes.Join(slices.Insert(shard, 7, []byte("{\"text\":\"cut\n{\"text\":\"\xe9\"}\n")), nil)))
	}
	counts := checkJob(t, "deals", func() {})
	assert.Equal(t, []int64{2225, int64(2 * shards)}, []int64{counts["extracted"], counts["failed"]})
}
