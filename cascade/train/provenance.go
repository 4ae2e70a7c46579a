package train

import (
	"crypto/sha256"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/sluice-ie/sluice/corpora/input"
)

// A provenance says what a model was made from, so that a stale one is found without training it again.
type provenance struct {
	File      string `json:"file"`      // the hash of the model
	Inputs    string `json:"inputs"`    // of the data, and of the models before it
	Rehearsal string `json:"rehearsal"` // of the model that the same code makes from a sample of the data
}

const provenanceName = "provenance.json"

// A rehearsal trains on one in so many sentences, stories and vectors.
const rehearsalShare = 20

// sources are the files and folders of the data that models learn from.
var sources = []string{
	"coref/gap/gap-development.tsv", "lexical/geo", "lexical/glove", "lexical/names", "lexical/propbank-frames.tar.gz",
	"muc4/dev", "muc4/task", "names", "treebanks",
	"taught/briefs.conllu.gz", "taught/voa.conllu.gz", "taught/wikinews.conllu.gz",
}

// Check reports each model in the output folder that is not what today's code and data would build.
func Check(options Options) error {
	recorded, err := readProvenance(options.Out)
	if err != nil {
		return err
	}
	actual, err := (&job{Options: options}).provenance()
	if err != nil {
		return err
	}
	var faults []error
	for _, name := range Models() {
		if why := recorded[name].difference(actual[name]); why != "" {
			faults = append(faults, fmt.Errorf("%s is stale: %s", name, why))
		}
	}
	return errors.Join(faults...)
}

func (p provenance) difference(now provenance) string {
	switch {
	case p.File != now.File:
		return "sluice train did not write this file"
	case p.Inputs != now.Inputs:
		return "its data, or a model before it, has changed"
	case p.Rehearsal != now.Rehearsal:
		return "the code now trains it differently"
	}
	return ""
}

func readProvenance(folder string) (map[string]provenance, error) {
	recorded := map[string]provenance{}
	file, err := os.ReadFile(filepath.Join(folder, provenanceName))
	if errors.Is(err, fs.ErrNotExist) {
		return recorded, nil
	}
	if err == nil {
		err = json.Unmarshal(file, &recorded)
	}
	return recorded, err
}

// record notes the provenance of the models that the job has made.
func (j *job) record() error {
	recorded, err := readProvenance(j.Out)
	if err != nil {
		return err
	}
	actual, err := j.provenance()
	if err != nil {
		return err
	}
	for _, s := range j.steps() {
		recorded[s.name] = actual[s.name]
	}
	file, err := json.Marshal(recorded, json.Deterministic(true), jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	return save(filepath.Join(j.Out, provenanceName), append(file, '\n'))
}

// provenance describes the models that the output folder has, by today's code and data.
func (j *job) provenance() (map[string]provenance, error) {
	inputs, err := j.hashOfData()
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "sluice-rehearsal")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	rehearsal := &job{Options: Options{Data: j.Data, WordNet: j.WordNet, Out: folder, Log: io.Discard}, rehearsing: true}
	if err := rehearsal.build(); err != nil {
		return nil, err
	}
	all := map[string]provenance{}
	for _, name := range Models() {
		file, _ := j.model(name) // one that is missing has the hash of nothing
		sample, _ := rehearsal.model(name)
		all[name] = provenance{hashOf(file), inputs, hashOf(sample)}
		inputs = hashOf([]byte(inputs + all[name].File))
	}
	return all, nil
}

func (j *job) hashOfData() (string, error) {
	paths := []string{filepath.Join(j.WordNet, "data.noun"), filepath.Join(j.WordNet, "data.verb")}
	for _, source := range sources {
		paths = append(paths, j.path(source))
	}
	var hashes []byte
	for _, source := range input.List(paths...) {
		file, err := os.ReadFile(source.Path)
		if err != nil {
			return "", err
		}
		hashes = append(hashes, hashOf(file)...)
	}
	return hashOf(hashes), nil
}

func hashOf(file []byte) string { return fmt.Sprintf("%.12x", sha256.Sum256(file)) }

// sample gives all of some items, or in a rehearsal its share of them.
func (j *job) sample[T any](items []T) []T {
	if !j.rehearsing {
		return items
	}
	var kept []T
	for i := 0; i < len(items); i += rehearsalShare {
		kept = append(kept, items[i])
	}
	return kept
}
