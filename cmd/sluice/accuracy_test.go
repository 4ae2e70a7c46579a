package main

import (
	"encoding/json/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/shareddata"
)

// The figures here are those of docs/benchmarks.md. A test fails when one falls by more than this.
const slack = 0.5

type figures map[string]float64

func (want figures) hold(t *testing.T, got figures) {
	t.Helper()
	for name, figure := range want {
		t.Logf("%s: %.1f", name, got[name])
		assert.GreaterOrEqual(t, got[name], figure-slack, name)
	}
}

func outputOf(t *testing.T, command ...string) []byte {
	t.Helper()
	if testing.Short() {
		t.Skip("it reads a whole corpus")
	}
	out, err := exec.CommandContext(t.Context(), command[0], command[1:]...).Output()
	require.NoError(t, err, command)
	return out
}

func scoreOf(t *testing.T, metric, response string, keys ...string) float64 {
	command := []string{"sluice", "score", "--json", "--metric", metric, "--response", response}
	for _, key := range keys {
		command = append(command, "--key", shareddata.Path(t, "data/"+key))
	}
	var total struct {
		F      float64 `json:"f"`
		ExactF float64 `json:"exact_f"`
	}
	require.NoError(t, json.Unmarshal(outputOf(t, command...), &total))
	if metric == "muc" {
		return total.ExactF
	}
	return total.F
}

func TestAccuracyOfThePacks(t *testing.T) {
	for _, c := range []struct {
		pack, key string
		f         float64
	}{
		{"attacks", "wire/attacks-dev.jsonl", 52.6},
		{"attacks", "briefs/attacks-dev.jsonl", 58.1},
		{"attacks", "shootings/dev.jsonl", 50.9},
		{"deals", "wire/deals-dev.jsonl", 61.2},
		{"deals", "briefs/deals-dev.jsonl", 81.3},
		{"deals", "acquisitions/dev.jsonl", 59.2},
		{"outbreaks", "briefs/outbreaks-dev.jsonl", 86.3},
		{"outbreaks", "outbreaks/dev.jsonl", 78.5},
	} {
		t.Run(c.key, func(t *testing.T) {
			run := filepath.Join(t.TempDir(), "run.jsonl")
			outputOf(t, "sluice", "extract", "--pack", c.pack, shareddata.Path(t, "data/"+c.key), "-o", run)
			figures{"slots": c.f}.hold(t, figures{"slots": scoreOf(t, "slots", run, c.key)})
		})
	}
}

func TestAccuracyOfMUC4(t *testing.T) {
	data, run := shareddata.Path(t, "data/muc4"), filepath.Join(t.TempDir(), "run.muc")
	outputOf(t, "sluice", "extract", "--pack", "muc4", data+"/tst1/tst1-muc3", data+"/tst2/tst2-muc4", "-o", run)
	figures{"muc": 46.8, "gtt": 50.9}.hold(t, figures{
		"muc": scoreOf(t, "muc", run, "muc4/tst1/key-tst1.v7", "muc4/tst2/key-tst2.v4"),
		"gtt": scoreOf(t, "gtt", run, "muc4/gtt/tst1-tst2.jsonl"),
	})
}

// inCapitals copies a treebank or a file of names, with its text and its words in capitals.
func inCapitals(t *testing.T, path string) string {
	labelled, err := os.ReadFile(path)
	require.NoError(t, err)
	text := regexp.MustCompile(`(?m)^(# text = .*|\d+\t[^\t]*)`).ReplaceAllStringFunc(string(labelled), strings.ToUpper)
	path = filepath.Join(t.TempDir(), filepath.Base(path))
	require.NoError(t, os.WriteFile(path, []byte(strings.ReplaceAll(text, "# TEXT = ", "# text = ")), 0o644))
	return path
}

func TestAccuracyOfTheAnalysis(t *testing.T) {
	for _, c := range []struct {
		script, file   string
		want, capitals figures
	}{
		{"accuracy", "treebanks/gum/dev.conllu",
			figures{"tags": 96.8, "arguments": 95.8}, figures{"tags": 96.0, "arguments": 95.8}},
		{"accuracy", "names/uner-ewt/en_ewt-ud-dev.iob2", figures{"names": 77.3}, figures{"names": 75.9}},
		{"accuracy", "measure-only/worldwide-names.iob2", figures{"names": 80.2}, nil},
		{"accuracy", "coref/gap/gap-validation.tsv", figures{"pronouns": 76.8}, nil},
		{"agreement", "taught/dev.conllu.gz",
			figures{"verbs": 99.4, "arguments": 93.9, "lists": 75.5, "names": 92.4}, nil},
	} {
		t.Run(c.file, func(t *testing.T) {
			measure := func(path string) (got figures) {
				out := outputOf(t, "python3", shareddata.Path(t, "peers/"+c.script), "sluice", path)
				require.NoError(t, json.Unmarshal(out, &got))
				return got
			}
			path := shareddata.Path(t, "data/"+c.file)
			c.want.hold(t, measure(path))
			if c.capitals != nil {
				c.capitals.hold(t, measure(inCapitals(t, path)))
			}
		})
	}
}
