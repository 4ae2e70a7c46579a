// Package train rebuilds the embedded models from public corpora. The same
// data gives the same bytes. Extraction does not import it.
//
// This package is not stable for other modules.
package train

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

// Options say where to read and write.
type Options struct {
	Data    string // the folder of corpora
	WordNet string // the folder of WordNet's database files
	Out     string // where the models go; a model that is not rebuilt is read from here
	Only    []string
	Log     io.Writer
}

// A step makes one model file, and may use those of the steps before it.
type step struct {
	name  string
	build func(*job) ([]byte, error)
}

var steps = []step{
	{"lexicon", buildLexicon},
	{"tagger", trainTagger},
	{"places", buildPlaces},
	{"names", trainNames},
	{"grammar", buildGrammar},
	{"supertagger", trainSupertagger},
	{"parser", trainParser},
	{"wordtagger", trainWordTagger},
	{"estimates", countEstimates},
	{"pronouns", trainPronouns},
}

// Models names the models, in the order they are made.
func Models() []string {
	var names []string
	for _, s := range steps {
		names = append(names, s.name)
	}
	return names
}

// Run makes the models named in Only, or all of them.
func Run(options Options) error {
	for _, name := range options.Only {
		if !slices.Contains(Models(), name) {
			return fmt.Errorf("there is no model %q; the models are %v", name, Models())
		}
	}
	if err := os.MkdirAll(options.Out, 0o777); err != nil {
		return err
	}
	j := &job{Options: options}
	if err := j.build(); err != nil {
		return err
	}
	return j.record()
}

// steps lists those that the job is asked for.
func (j *job) steps() []step {
	return slices.DeleteFunc(slices.Clone(steps), func(s step) bool {
		return len(j.Only) > 0 && !slices.Contains(j.Only, s.name)
	})
}

func (j *job) build() error {
	for _, s := range j.steps() {
		start := time.Now()
		file, err := s.build(j)
		if err == nil {
			err = save(j.modelPath(s.name), file)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		j.logf("%s: wrote %.1f MB in %.0f s", s.name, float64(len(file))/1e6, time.Since(start).Seconds())
	}
	return nil
}

// A job is one run of the trainer, with the corpora it has read so far.
type job struct {
	Options
	rehearsing bool // it trains on a sample, only to see what the code makes of it
	splits     map[string]*treebankSplit
	news       []taughtSentence
	lessons    *school
}

func (j *job) logf(format string, args ...any) { _, _ = fmt.Fprintf(j.Log, format+"\n", args...) }

// path joins a slash-separated name to the data folder.
func (j *job) path(name string) string { return filepath.Join(j.Data, filepath.FromSlash(name)) }

func (j *job) modelPath(name string) string { return filepath.Join(j.Out, name+".bin") }

// save replaces a file whole, so that an interrupted run leaves the old one.
func save(path string, file []byte) error {
	if err := os.WriteFile(path+".new", file, 0o666); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// model reads the file that an earlier step made.
func (j *job) model(name string) ([]byte, error) { return os.ReadFile(j.modelPath(name)) }

func (j *job) models(names ...string) (files map[string][]byte, err error) {
	files = map[string][]byte{}
	for _, name := range names {
		if files[name], err = j.model(name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (j *job) lexicon() (*lexicon.Lexicon, error) {
	file, err := j.model("lexicon")
	if err != nil {
		return nil, err
	}
	return lexicon.Open(file), nil
}

func percent(right, all int) float64 { return 100 * float64(right) / float64(max(all, 1)) }
