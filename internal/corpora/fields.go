package corpora

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrNoText is the cause when none of a record's fields has a usual name for the text.
var ErrNoText = errors.New("no text")

// Fields name the members of a JSON object, or the columns of a table. One that is empty is found by its usual names.
type Fields struct{ Text, ID, Date string }

// The parts that a field can play.
const (
	textField = iota
	idField
	dateField
	titleField
	numFields
)

// usualNames are fieldKeys, the likeliest first.
var usualNames = [numFields][]string{
	textField: strings.Fields(`text fulltext articletext bodytext maintext storytext plaintext articlebody body content article story
		description summary abstract`),
	idField: strings.Fields("id docid documentid articleid storyid newsid uuid guid"),
	dateField: strings.Fields(`date published publishedat pubdate publishdate publisheddate publicationdate datepublished datepublish publishedon
		publishtime datetime timestamp created createdat`),
	titleField: strings.Fields("title headline heading"),
}

var fieldFlags = [...]string{textField: "--text-field", idField: "--id-field", dateField: "--date-field"}

// A layout gives the place of each part among a record's fields, or -1.
type layout [numFields]int

// fieldKey is what a field is known by: "Published At" and "published_at" are one.
func fieldKey(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" _-.\t\u00a0\u200b\ufeff", r) {
			return -1
		}
		return r
	}, strings.ToLower(name))
}

// columnOf finds a field by its name, or else by its key.
func columnOf(names []string, name string) int {
	if exact := slices.Index(names, name); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(names, func(other string) bool { return fieldKey(other) == fieldKey(name) })
}

// find lays out some fields. With no text field, a title will do for one.
func (f Fields) find(names []string) (l layout, err error) {
	given := [numFields]string{f.Text, f.ID, f.Date}
	for part := range l {
		l[part] = -1
		candidates := usualNames[part]
		if given[part] != "" {
			candidates = given[part : part+1]
		}
		for i := 0; i < len(candidates) && l[part] < 0; i++ {
			l[part] = columnOf(names, candidates[i])
		}
		if l[part] < 0 && given[part] != "" && err == nil {
			err = fmt.Errorf("%s names %q, but there are only %s", fieldFlags[part], given[part], listOf(names))
		}
	}
	if err == nil && l[textField] < 0 && (l[titleField] < 0 || len(names) > l.size()) {
		return l, fmt.Errorf("%w among %s; name it with --text-field", ErrNoText, listOf(names))
	} else if err == nil && l[textField] < 0 {
		l[textField] = l[titleField]
	}
	return l, err
}

func (f Fields) isHeader(cells []string) bool {
	_, unfit := f.find(cells)
	return unfit == nil
}

func (l layout) size() (n int) {
	for _, at := range l {
		n += min(at+1, 1)
	}
	return n
}

// isMeta reports whether a field goes under meta. A title does, as well as being the title.
func (l layout) isMeta(field int) bool { return !slices.Contains(l[:titleField], field) }

const mostListed = 30

func listOf(names []string) string {
	var quoted []string
	for _, name := range names[:min(len(names), mostListed)] {
		quoted = append(quoted, fmt.Sprintf("%.40q", name))
	}
	return "the fields [" + strings.Join(quoted, ", ") + "]"
}

// document makes one of a record, given the text of each field. It keeps what it can of one that fails.
func (f *file) document(l layout, field func(at int) string) (d Document, err error) {
	var parts [numFields]string
	for part, at := range l {
		if at >= 0 {
			parts[part] = field(at)
		}
	}
	d = Document{ID: strings.TrimSpace(parts[idField]), Text: parts[textField], Title: strings.TrimSpace(parts[titleField])}
	if f.WithTitles || strings.TrimSpace(d.Text) == "" {
		d.putTitleInText()
	}
	if date := strings.TrimSpace(parts[dateField]); date != "" {
		d.Date, err = f.DateOrder.Parse(date)
	}
	return d, err
}
