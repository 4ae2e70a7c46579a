package engine

import (
	"slices"

	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
)

// definitions are templates or patterns, in the order that they were first defined.
type definitions struct {
	names []string
	named map[string]*definition
}

type definition struct {
	*tomlfile.Value
	layer *layer
}

// define lays the templates and patterns of a layer over those before it.
func (l *loader) define(top *layer) {
	for _, file := range top.files {
		if drop := file.Get("drop"); l.table(drop, "templates", "patterns") {
			l.drop(&l.patterns, "pattern", drop.Get("patterns"))
			l.drop(&l.templates, "template", drop.Get("templates"))
		}
	}
	for _, file := range top.files {
		for _, table := range l.items(file.Get("templates"), tomlfile.Table) {
			if l.is(table, tomlfile.Table) {
				l.put(&l.templates, "template", table.Key, definition{table, top})
			}
		}
		for _, table := range l.items(file.Get("patterns"), tomlfile.List) {
			if !l.is(table, tomlfile.Table) {
				continue
			}
			if name := l.need(table, "pattern", "name"); name != nil {
				l.put(&l.patterns, "pattern", name.Text, definition{table, top})
			}
		}
	}
}

func (l *loader) drop(all *definitions, what string, names *tomlfile.Value) {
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
			old.Items = slices.DeleteFunc(old.Items, func(item *tomlfile.Value) bool { return item.Key == "examples" })
		}
		overlay(old.Value, d.Value)
		old.layer = d.layer
	case old.layer == d.layer:
		l.fail(d.Place(), "%s %q is already defined at %s", what, name, old.Place())
	default:
		*old = d
	}
}

// overlay gives a table the keys of another, and does the same for the tables in both.
func overlay(table, changes *tomlfile.Value) {
	for _, change := range changes.Items {
		switch old := table.Get(change.Key); {
		case old == nil:
			table.Items = append(table.Items, change)
		case old.Kind == tomlfile.Table && change.Kind == tomlfile.Table:
			overlay(old, change)
		default:
			*old = *change
		}
	}
}
