package news

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/corpora/internal/delimited"
)

// ErrNoText is the cause when none of a record's fields has a usual name for the text.
var ErrNoText = errors.New("no text")

// Fields name the members of a JSON object, or the columns of a table. One that is empty is found by its usual names.
// A member of a member has a dotted path for its name.
type Fields struct {
	Text, ID, Date string
}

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
	textField: strings.Fields(`text fulltext articletext bodytext maintext storytext plaintext articlebody body content
		article story contenttext contenthtml bodyhtml paragraphs`),
	idField: strings.Fields("id docid documentid articleid storyid newsid uuid guid"),
	dateField: strings.Fields(`date published publishedat pubdate publishdate publisheddate publicationdate datepublished datepublish publishedon
		webpublicationdate firstpublicationdate publishtime datetime timestamp created createdat`),
	titleField: strings.Fields("title headline heading webtitle"),
}

var (
	// summaryNames stand in for a text that is absent or blank.
	summaryNames = strings.Fields("leadparagraph description summary abstract excerpt snippet standfirst trailtext")
	// holderNames are those of objects that hold a record's own fields, as in _source.text.
	holderNames = strings.Fields(`source fields row attributes properties data doc document article story post item
		record node payload result response content`)
	// valueNames are those under which an object has its one value, as in title.rendered.
	valueNames = strings.Fields("rendered main text plain value html raw $t #text $oid $date $numberlong")
)

func (f Fields) given() [numFields]string { return [numFields]string{f.Text, f.ID, f.Date} }

var fieldFlags = [...]string{textField: "--text-field", idField: "--id-field", dateField: "--date-field"}

// A layout says which of a record's fields play the parts.
type layout struct {
	at      [numFields]int // the place of each part, or -1
	spares  []int          // the places to try when the text is blank
	hasBody bool           // the text is no mere summary or title

	lacksOnlyDate bool // which the user has named
}

func isUsualKey(key string) bool {
	return slices.Contains(summaryNames, key) ||
		slices.ContainsFunc(usualNames[:], func(names []string) bool { return slices.Contains(names, key) })
}

// A fieldPath is a name taken apart: fields.title.rendered is the "title" of the holder "fields.".
type fieldPath struct{ holder, key string }

func pathOf(name string) fieldPath {
	steps, key := strings.Split(name, "."), delimited.FieldKey(name)
	if isUsualKey(key) && !isUsualHolder(steps[0]) || strings.Contains(name, ". ") { // pub.date, or prose
		return fieldPath{key: key}
	}
	last := len(steps) - 1
	for last > 0 && slices.Contains(valueNames, delimited.FieldKey(steps[last])) {
		last--
	}
	// In article.text the article is a holder, with an id and a date beside its text.
	key = delimited.FieldKey(steps[last])
	if !isUsualKey(key) || slices.Contains(holderNames, key) && delimited.FieldKey(steps[len(steps)-1]) == "text" {
		last = len(steps) - 1
	}
	return fieldPath{strings.Join(append(steps[:last:last], ""), "."), delimited.FieldKey(steps[last])}
}

func isUsualHolder(holder string) bool {
	for step := range strings.SplitSeq(holder, ".") {
		if step != "" && !slices.Contains(holderNames, delimited.FieldKey(step)) {
			return false
		}
	}
	return true
}

// placesOf lists the fields that have one of some keys and a fit holder, by the order of the keys, outermost first.
func placesOf(paths []fieldPath, keys []string, fit func(holder string) bool) (places []int) {
	for _, key := range keys {
		first := len(places)
		for at, path := range paths {
			if path.key == key && fit(path.holder) {
				places = append(places, at)
			}
		}
		slices.SortStableFunc(places[first:], func(a, b int) int { return len(paths[a].holder) - len(paths[b].holder) })
	}
	return places
}

func anyHolder(string) bool { return true }

// usualTexts lists the fields that may have the text, the likeliest first.
func usualTexts(paths []fieldPath) (places []int, hasBody bool) {
	bodies := placesOf(paths, usualNames[textField], isUsualHolder)
	places = slices.Concat(bodies, placesOf(paths, summaryNames, isUsualHolder))
	if len(places) == 0 {
		bodies = placesOf(paths, usualNames[textField], anyHolder)
		// Of texts under several unknown names, to read one would be to lose the others.
		if !slices.ContainsFunc(bodies, func(at int) bool { return paths[at].holder != paths[bodies[0]].holder }) {
			places = bodies
		}
	}
	return places, len(places) > 0 && len(bodies) > 0
}

// placeOfGiven finds a field that the user has named, by its whole path or else by the last step.
func placeOfGiven(names []string, paths []fieldPath, name string) int {
	if at := delimited.ColumnOf(names, name); at >= 0 {
		return at
	}
	return firstPlace(placesOf(paths, []string{delimited.FieldKey(name)}, isUsualHolder))
}

func firstPlace(places []int) int {
	if len(places) == 0 {
		return -1
	}
	return places[0]
}

// find lays out some fields. With no text field, a title will do for one.
func (f Fields) find(names []string) (l layout, err error) {
	paths := make([]fieldPath, len(names))
	for i, name := range names {
		paths[i] = pathOf(name)
	}
	holder := "" // of the text. The other parts are beside it or above it, since user.id is not the story's
	for part, given := range f.given() {
		switch {
		case given != "":
			l.at[part] = placeOfGiven(names, paths, given)
			l.hasBody = l.hasBody || part == textField && l.at[part] >= 0
		case part == textField:
			l.spares, l.hasBody = usualTexts(paths)
			l.at[part] = firstPlace(l.spares)
		default:
			isAbove := func(other string) bool { return strings.HasPrefix(holder, other) }
			l.at[part] = firstPlace(placesOf(paths, usualNames[part], isAbove))
		}
		if l.at[part] < 0 && given != "" && err == nil {
			err = fmt.Errorf("%s names %q, but there are only %s", fieldFlags[part], given, listOf(names))
			l.lacksOnlyDate = part == dateField && l.at[textField] >= 0
		} else if l.at[part] >= 0 && part == textField {
			holder = paths[l.at[part]].holder
		}
	}
	if err == nil && l.at[textField] < 0 && (l.at[titleField] < 0 || len(names) > l.size()) {
		return l, fmt.Errorf("%w among %s; name it with --text-field", ErrNoText, listOf(names))
	} else if err == nil && l.at[textField] < 0 {
		l.at[textField] = l.at[titleField]
	}
	return l, err
}

func (l layout) size() (n int) {
	for _, at := range l.at {
		n += min(at+1, 1)
	}
	return n
}

const mostListed = 30

func listOf(names []string) string {
	var quoted []string
	for _, name := range names[:min(len(names), mostListed)] {
		quoted = append(quoted, fmt.Sprintf("%.40q", name))
	}
	return "the fields [" + strings.Join(quoted, ", ") + "]"
}
