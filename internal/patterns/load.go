package patterns

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/internal/corpora"
	"github.com/sluice-ie/sluice/internal/patterns/classes"
	"github.com/sluice-ie/sluice/internal/patterns/formula"
	"github.com/sluice-ie/sluice/internal/patterns/notation"
)

// Load reads the built-in pack with a name, or else the TOML file or folder at
// a path. Each mistake in the pack is a *corpora.Fault, on its own line of the error.
func Load(nameOrPath string) (*Pack, error) {
	pack, err := LoadRules(nameOrPath)
	if err != nil {
		return nil, err
	}
	if err := pack.loadWeights(); err != nil {
		return nil, err
	}
	return pack, nil
}

// LoadRules is Load without the pack's weights.
func LoadRules(nameOrPath string) (*Pack, error) {
	top, err := readLayer(nameOrPath, "")
	if err != nil {
		return nil, err
	}
	return loadLayer(top)
}

// Parse loads a pack of one file from its text. Its relative paths start from the working folder.
func Parse(name, text string) (*Pack, error) {
	file, err := corpora.ReadTOML(name, strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	return loadLayer(&layer{id: name + " in memory", name: name, folder: ".", files: []*corpora.TOML{file}})
}

func loadLayer(top *layer) (*Pack, error) {
	l := loader{classes: classes.NewTable(), pack: &Pack{}, taken: map[string]bool{}}
	l.pack.vocabulary.Classes = l.classes
	if err := l.stack(top, nil); err != nil {
		return nil, errors.Join(l.err(), err)
	}
	l.compile(top)
	if err := l.err(); err != nil {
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
			case errors.As(err, new(*corpora.Fault)):
			case err != nil:
				err = &corpora.Fault{Place: name.Place(), Cause: err.Error()}
			case slices.Contains(below, base.id):
				err = &corpora.Fault{Place: name.Place(), Cause: "this pack extends itself by way of " + name.Text}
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

// definitions are templates or patterns, in the order that they were first defined.
type definitions struct {
	names []string
	named map[string]*definition
}

type definition struct {
	*corpora.TOML
	layer *layer
}

func (l *loader) define(top *layer) {
	for _, file := range top.files {
		if drop := file.Get("drop"); l.table(drop, "templates", "patterns") {
			l.drop(&l.patterns, "pattern", drop.Get("patterns"))
			l.drop(&l.templates, "template", drop.Get("templates"))
		}
	}
	for _, file := range top.files {
		for _, table := range l.items(file.Get("templates"), corpora.TOMLTable) {
			if l.is(table, corpora.TOMLTable) {
				l.put(&l.templates, "template", table.Key, definition{table, top})
			}
		}
		for _, table := range l.items(file.Get("patterns"), corpora.TOMLList) {
			if !l.is(table, corpora.TOMLTable) {
				continue
			}
			if name := l.need(table, "pattern", "name"); name != nil {
				l.put(&l.patterns, "pattern", name.Text, definition{table, top})
			}
		}
	}
}

func (l *loader) drop(all *definitions, what string, names *corpora.TOML) {
	for _, name := range l.texts(names) {
		if l.oneOf(name, what, all.names) < 0 {
			continue
		}
		all.remove(name.Text)
		for _, pattern := range slices.Clone(l.patterns.names) {
			if template := l.patterns.named[pattern].Get("template"); what == "template" && template != nil && template.Text == name.Text {
				l.patterns.remove(pattern)
			}
		}
	}
}

func (all *definitions) remove(name string) {
	delete(all.named, name)
	all.names = slices.DeleteFunc(all.names, func(known string) bool { return known == name })
}

func (l *loader) put(all *definitions, what, name string, d definition) {
	switch old, amend := all.named[name], l.flag(d.Get("amend")); {
	case old == nil && amend:
		l.fail(d.Place(), "nothing to amend: %s", notation.Unknown(what, name, all.names))
	case old == nil:
		if all.named == nil {
			all.named = map[string]*definition{}
		}
		all.names, all.named[name] = append(all.names, name), &d
	case amend:
		if old.layer != d.layer {
			old.Items = slices.DeleteFunc(old.Items, func(item *corpora.TOML) bool { return item.Key == "examples" })
		}
		overlay(old.TOML, d.TOML)
		old.layer = d.layer
	case old.layer == d.layer:
		l.fail(d.Place(), "%s %q is already defined at %s", what, name, old.Place())
	default:
		*old = d
	}
}

// overlay gives a table the keys of another, and does the same for the tables in both.
func overlay(table, changes *corpora.TOML) {
	for _, change := range changes.Items {
		switch old := table.Get(change.Key); {
		case old == nil:
			table.Items = append(table.Items, change)
		case old.Kind == corpora.TOMLTable && change.Kind == corpora.TOMLTable:
			overlay(old, change)
		default:
			*old = *change
		}
	}
}

// all lists the values of a key in every file of every layer.
func (l *loader) all(key string) (values []*corpora.TOML) {
	for _, layer := range l.layers {
		values = append(values, layer.all(key)...)
	}
	return values
}

func (l *layer) all(key string) (values []*corpora.TOML) {
	for _, file := range l.files {
		if value := file.Get(key); value != nil {
			values = append(values, value)
		}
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
	for _, layer := range l.layers {
		p.files = append(p.files, layer.files...)
	}
	p.layers = l.layers
	l.compileClasses()
	l.compileThrough()
	l.compilePhrases()
	p.formulas = formula.NewCompiler(l.classes)
	for _, name := range l.templates.names {
		l.compileTemplate(l.templates.named[name].TOML)
	}
	if len(l.templates.names) == 0 {
		l.fail(top.files[0].Place(), "the pack has no template; declare one as [templates.NAME.slots]")
	}
	for _, name := range l.patterns.names {
		d := l.patterns.named[name]
		if compiled := l.compilePattern(name, d.TOML); compiled != nil {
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
