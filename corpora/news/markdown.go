package news

import (
	"bytes"
	"cmp"
	"encoding/json/v2"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"
	"go.yaml.in/yaml/v3"

	"github.com/sluice-ie/sluice/corpora/internal/delimited"
	"github.com/sluice-ie/sluice/corpora/internal/textfile"
	"github.com/sluice-ie/sluice/corpora/tomlfile"
)

// giveMarkdown gives what a reader sees of the page, under its title.
func (f *file) giveMarkdown(source []byte) {
	d := Document{ID: f.name, Rendered: true}
	if err := textfile.CheckText(source); err != nil {
		d.Line = textfile.FirstBadLine(source)
		f.give(d, err)
		return
	}
	matter, body, err := cutFrontMatter(source)
	if err != nil {
		f.Notes.add("with front matter that is not valid, and is read as text", f.name)
	}
	f.applyFrontMatter(&d, matter)
	text, heading, err := renderMarkdown(body)
	d.Text, d.Title = text, cmp.Or(d.Title, heading)
	d.putTitleInText()
	f.give(d, err)
}

// renderMarkdown also gives the heading that the text starts with, if any.
func renderMarkdown(source []byte) (text, heading string, err error) {
	extensions := []parser.Extension{extension.NewStrikethroughParser(), extension.NewFootnoteParser()}
	if mostTableCells(source) <= max(len(source), 100_000) {
		extensions = append(extensions, extension.NewTableParser())
	}
	tree := parser.New(parser.WithExtensions(extensions...)).Parse(source)
	// Raw HTML is let through since only its text is kept.
	renderer := html.New(html.WithUnsafe(), html.WithExtensions(
		extension.NewTableHTMLRenderer(), extension.NewStrikethroughHTMLRenderer(),
		extension.NewFootnoteHTMLRenderer()))
	var page bytes.Buffer
	if err := renderer.Render(&page, source, tree); err != nil {
		return "", "", err
	}
	text, err = textOfHTML(page.String())
	if _, isHeading := tree.FirstChild().(*ast.Heading); isHeading {
		heading, _, _ = strings.Cut(text, "\n")
	}
	return text, heading, err
}

// mostTableCells allows for short rows being filled out to the width of their header, which could square the size.
func mostTableCells(source []byte) (cells int) {
	width := 0
	for line := range bytes.Lines(source) {
		width = max(width, bytes.Count(line, []byte("|")))
		if len(bytes.Trim(line, " \t\n")) == 0 {
			width = 0
		}
		cells += width
	}
	return cells
}

// cutFrontMatter takes YAML between lines of ---, or TOML between lines of +++. It takes nothing if that fails.
func cutFrontMatter(source []byte) (matter map[string]any, body []byte, err error) {
	first, rest, _ := bytes.Cut(bytes.TrimLeft(source, "\n"), []byte("\n"))
	fence, decode := string(bytes.TrimSpace(first)), decodeYAML
	if fence == "+++" {
		decode = decodeTOML
	} else if fence != "---" {
		return nil, source, nil
	}
	end := 0
	for line := range bytes.Lines(rest[:min(len(rest), textfile.BufferSize)]) {
		if closing := string(bytes.TrimRight(line, " \t\n")); closing != fence && closing != "..." {
			end += len(line)
			continue
		}
		if matter, err = decode(rest[:end]); err != nil || matter == nil {
			return nil, source, err
		}
		return matter, rest[end+len(line):], nil
	}
	return nil, source, nil
}

func decodeYAML(data []byte) (matter map[string]any, err error) {
	err = yaml.Unmarshal(data, &matter)
	return matter, err
}

func decodeTOML(data []byte) (map[string]any, error) {
	table, err := tomlfile.Parse("front matter", data)
	if err != nil {
		return nil, err
	}
	return table.Map(), nil
}

// applyFrontMatter finds the title and the date by their usual names. The rest is meta.
func (f *file) applyFrontMatter(d *Document, matter map[string]any) {
	names := slices.Sorted(maps.Keys(matter))
	find := func(candidates []string) (name, value string) {
		for _, candidate := range candidates {
			if at := delimited.ColumnOf(names, candidate); candidate != "" && at >= 0 && matter[names[at]] != nil {
				return names[at], spellValue(matter[names[at]])
			}
		}
		return "", ""
	}
	_, title := find(usualNames[titleField])
	dateName, date := find(append([]string{f.Fields.Date}, usualNames[dateField]...))
	d.Title = oneLine(title)
	if err := d.takeDate(date, f.DateOrder); err != nil {
		dateName = "" // so that it comes back under meta
		f.Notes.add(undatedBecause(err), f.name)
	}
	for _, name := range names {
		// YAML has values that JSON has not, such as a map with lists for keys.
		if value, err := json.Marshal(matter[name], json.Deterministic(true)); err == nil && name != dateName {
			d.Meta = append(appendMember(d.Meta, name), value...)
		}
	}
	d.Meta = closeObject(d.Meta)
}

func spellValue(value any) string {
	if t, ok := value.(time.Time); ok {
		return t.Format(time.DateOnly)
	}
	return fmt.Sprint(value)
}
