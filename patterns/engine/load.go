package engine

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/formula"
)

// Load reads the built-in pack with a name, or else the TOML file or folder at
// a path. Each mistake in the pack is a *tomlfile.Fault, on its own line of the error.
func Load(nameOrPath string) (*Pack, error) { return load(nameOrPath, true) }

// LoadRules is Load without the pack's weights.
func LoadRules(nameOrPath string) (*Pack, error) { return load(nameOrPath, false) }

func load(nameOrPath string, withWeights bool) (*Pack, error) {
	top, err := readLayer(nameOrPath, "")
	if err != nil {
		return nil, err
	}
	return loadLayer(top, withWeights)
}

// Parse loads a pack of one file from its text. Its relative paths start from the working folder.
func Parse(name, text string) (*Pack, error) {
	file, err := tomlfile.Read(name, strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	return loadLayer(&layer{id: name + " in memory", name: name, folder: ".", files: []*tomlfile.Value{file}}, false)
}

func loadLayer(top *layer, withWeights bool) (*Pack, error) {
	l := loader{classes: classes.NewTable(), pack: &Pack{}, taken: map[string]bool{}}
	l.pack.vocabulary.Classes = l.classes
	if err := l.stack(top, nil); err != nil {
		return nil, errors.Join(l.err(), err)
	}
	l.pack.layers = l.layers
	var weights errgroup.Group // they take as long to read as the rules take to compile
	if withWeights {
		weights.Go(l.pack.loadWeights)
	}
	l.compile(top)
	if err := cmp.Or(l.err(), weights.Wait()); err != nil {
		return nil, err
	}
	l.pack.index = l.classes.Index()
	return l.pack, nil
}

// A loader lays packs over those that they extend, and compiles the outcome.
type loader struct {
	decoder
	pack    *Pack
	classes *classes.Table

	layers              []*layer // each after those that it extends
	templates, patterns definitions
	levels              []level
	taken               map[string]bool // for each capture of a phrase's rule, whether any pattern has a use for it
}

// stack adds a layer after those that it extends. Its error is one that ends the loading.
func (l *loader) stack(top *layer, below []string) error {
	if err := l.checkFormat(top); err != nil {
		return err
	}
	below = append(below, top.id)
	for _, file := range top.files {
		l.table(file, "format", "name", "description", "extends", "drop", "through", "classes", "places", "phrases", "templates", "patterns", "examples")
		for _, name := range l.texts(file.Get("extends")) {
			base, err := readLayer(name.Text, top.folder)
			switch {
			case errors.As(err, new(*tomlfile.Fault)):
			case err != nil:
				err = &tomlfile.Fault{Place: name.Place(), Cause: err.Error()}
			case slices.Contains(below, base.id):
				err = &tomlfile.Fault{Place: name.Place(), Cause: "this pack extends itself by way of " + name.Text}
			case !slices.ContainsFunc(l.layers, func(known *layer) bool { return known.id == base.id }):
				err = l.stack(base, below)
			}
			if err != nil {
				return err
			}
		}
	}
	l.layers = append(l.layers, top)
	l.define(top)
	return nil
}

// all lists the values of a key in every file of every layer.
func (l *loader) all(key string) (values []*tomlfile.Value) {
	for _, layer := range l.layers {
		values = append(values, layer.all(key)...)
	}
	return values
}

// only gives a string that at most one file of a pack may have.
func (l *loader) only(top *layer, key string) string {
	values := top.all(key)
	if len(values) == 0 {
		return ""
	}
	for _, again := range values[1:] {
		if again.Text != values[0].Text {
			l.fail(again.KeyPlace(), "the pack already has its %s at %s", key, values[0].KeyPlace())
		}
	}
	return l.text(values[0])
}

func (l *loader) compile(top *layer) {
	p := l.pack
	p.Name, p.Description = cmp.Or(l.only(top, "name"), top.name), l.only(top, "description")
	l.compileClasses()
	l.compileThrough()
	l.compilePhrases()
	p.formulas = formula.NewCompiler(l.classes)
	for _, name := range l.templates.names {
		l.compileTemplate(l.templates.named[name].Value)
	}
	if len(l.templates.names) == 0 {
		l.fail(top.files[0].Place(), "the pack has no template; declare one as [templates.NAME.slots]")
	}
	for _, name := range l.patterns.names {
		d := l.patterns.named[name]
		if compiled := l.compilePattern(name, d.Value); compiled != nil {
			p.patterns = append(p.patterns, compiled)
			if d.layer == top {
				l.compileExamples(d.Get("examples"), compiled)
			}
		}
	}
	for _, examples := range top.all("examples") {
		l.compileExamples(examples, nil)
	}
	l.checkPhraseCaptures()
	p.anchors.index(p.patterns)
}
