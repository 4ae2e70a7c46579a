package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/corpora/wordlist"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/match"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
)

func (l *loader) compileClasses() {
	var lists []declaration
	for _, layer := range l.layers {
		for _, table := range layer.all("classes") {
			for _, list := range l.items(table, tomlfile.Table) {
				lists = append(lists, declaration{list, layer, l.classes.Declare(list.Key)})
			}
		}
	}
	l.declarePhrases()
	for _, list := range lists {
		if list.Kind != tomlfile.Table {
			l.addMembers(list, list.Value, "")
			continue
		}
		for _, members := range list.Items {
			l.addMembers(list, members, members.Key)
		}
	}
	l.compilePlaces()
	for _, list := range lists {
		if cycle := list.class.Link(); cycle != nil {
			l.fail(list.KeyPlace(), "classes include one another: %s", strings.Join(cycle, " > "))
		}
		if list.layer == l.layers[len(l.layers)-1] {
			l.pack.declared = append(l.pack.declared, list)
		}
	}
}

// A declaration is one place where a class is given members.
type declaration struct {
	*tomlfile.Value
	layer *layer
	class *classes.Class
}

func (l *loader) addMembers(to declaration, list *tomlfile.Value, value string) {
	for _, item := range l.items(list, tomlfile.List) {
		if item.Kind == tomlfile.String {
			l.failIn(item, l.classes.Add(to.class, notation.Term{Text: item.Text}, value))
			continue
		}
		l.eachRow(item, to.layer, func(row wordlist.Row) error { return to.class.AddWords(row.Text, cmp.Or(row.Value, value)) })
	}
}

// eachRow visits the entries of the file that an item of a list names, until one is refused.
func (l *loader) eachRow(item *tomlfile.Value, from *layer, add func(wordlist.Row) error) {
	if item.Kind != tomlfile.Table {
		l.is(item, tomlfile.String)
		return
	}
	l.table(item, "file", "column", "value")
	name := l.need(item, "table", "file")
	if name == nil {
		return
	}
	path, data, err := from.read(name.Text)
	var rows []wordlist.Row
	if err == nil {
		l.pack.lists = append(l.pack.lists, listFile{path, data, from.isBuiltIn()})
		rows, err = wordlist.Read(path, data, l.text(item.Get("column")), l.text(item.Get("value")))
	}
	for i := 0; err == nil && i < len(rows); i++ {
		if err = add(rows[i]); err != nil {
			err = fmt.Errorf("%s:%d: %s", path, rows[i].Line, err.Error())
		}
	}
	if err != nil {
		l.fail(name.Place(), "%v", err)
	}
}

func (l *loader) compilePlaces() {
	for _, layer := range l.layers {
		for _, table := range layer.all("places") {
			for _, list := range l.items(table, tomlfile.Table) {
				l.addPlaces(list, layer)
			}
		}
	}
}

func (l *loader) addPlaces(list *tomlfile.Value, from *layer) {
	own, container := &l.pack.places, l.placeNamed(list)
	if own.Names == nil {
		own.Names, own.Within = l.classes.New(""), map[string][]doc.PlaceID{}
		for _, builtIn := range []string{"location", "name.location", "name.any"} {
			l.classes.Declare(builtIn).Include(own.Names)
		}
	}
	add := func(row wordlist.Row) error {
		name := cmp.Or(row.Value, row.Text)
		if !slices.Contains(own.Within[name], container) {
			own.Within[name] = append(own.Within[name], container)
		}
		return own.Names.AddWords(row.Text, name)
	}
	for _, item := range l.items(list, tomlfile.List) {
		if item.Kind == tomlfile.String {
			l.failIn(item, add(wordlist.Row{Text: item.Text}))
		} else {
			l.eachRow(item, from, add)
		}
	}
}

// placeNamed finds the place that a key such as "Lima, Peru" names.
func (l *loader) placeNamed(list *tomlfile.Value) doc.PlaceID {
	lookUp := func(name string) places.Match {
		tokens := cascade.Tokens(name)
		if found := places.Lookup(tokens); found.Len == len(tokens) {
			return found
		}
		return places.Match{}
	}
	name, outer, narrowed := strings.Cut(list.Key, ",")
	place, container := lookUp(name).Choose(places.Hints{Inside: lookUp(outer)})
	if place == 0 || narrowed && container == 0 {
		l.fail(list.KeyPlace(), `the gazetteer has no place %q; name a country, or a region or town as in "Lima, Peru"`, list.Key)
	}
	return place
}

func (l *loader) compileThrough() {
	nouns := map[string]*classes.Class{}
	for _, list := range l.all("through") {
		for _, entry := range l.texts(list) {
			noun, preposition, found := strings.CutLast(entry.Text, " ")
			if !found {
				l.fail(entry.Place(), `expected a noun and a preposition, as in "group of"`)
				continue
			}
			if nouns[preposition] == nil {
				nouns[preposition] = l.classes.New("")
				class, err := l.classes.Union([]notation.Term{{Text: preposition, At: len(noun) + 1}})
				l.failIn(entry, err)
				l.pack.through = append(l.pack.through, match.Through{Nouns: nouns[preposition], Prepositions: class})
			}
			l.failIn(entry, l.classes.Add(nouns[preposition], notation.Term{Text: noun}, ""))
		}
	}
	for _, through := range l.pack.through {
		through.Nouns.Link()
	}
}
