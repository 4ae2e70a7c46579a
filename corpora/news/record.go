package news

import (
	"cmp"
	"errors"
	"strings"
)

// A record is a row of a table or a JSON object.
type record interface {
	// scalar gives a field as it is written, or nothing if it is null.
	scalar(at int) string
	// prose gives a field as text to be read, and says whether that differs from what is written.
	prose(at int) (text string, rendered bool, err error)
	// meta gives the fields at all but some places as a JSON object.
	meta(except usedPlaces) []byte
}

// usedPlaces are those of the first text, the text that was taken, the id and the date, or -1.
type usedPlaces [4]int

// giveFields hands on the document of a record. It keeps what it can of one that has failed already.
func (f *file) giveFields(r record, l layout, line int, failure error) bool {
	d := Document{File: f.name, Line: line}
	textAt, textErr := d.takeText(r, l)
	if at := l.at[idField]; at >= 0 {
		d.ID = strings.TrimSpace(r.scalar(at))
	}
	if at := l.at[titleField]; at >= 0 {
		title, _, _ := r.prose(at) // a story can do without one
		d.Title = strings.TrimSpace(title)
	}
	if f.WithTitles || isBlank(d.Text) {
		d.putTitleInText()
	}
	if errors.Is(textErr, errNull) && d.Text != "" {
		textErr = nil
	}
	failure = cmp.Or(failure, textErr)
	used := usedPlaces{l.at[textField], textAt, l.at[idField], l.at[dateField]}
	if at := l.at[dateField]; at >= 0 {
		if err := d.takeDate(r.scalar(at), f.DateOrder); err != nil {
			used[len(used)-1] = -1 // so that it comes back under meta
			f.Notes.add(undatedBecause(err), d.Source())
		}
	}
	d.Meta = r.meta(used)
	return f.giveRecord(d, failure)
}

// takeText takes the first of the layout's texts that is not blank, and gives its place.
func (d *Document) takeText(r record, l layout) (at int, err error) {
	if at = l.at[textField]; at < 0 {
		return at, nil
	}
	d.Text, d.Rendered, err = r.prose(at)
	if !isBlank(d.Text) || err != nil && !errors.Is(err, errNull) {
		return at, err
	}
	for _, spare := range l.spares {
		if text, rendered, unread := r.prose(spare); unread == nil && !isBlank(text) {
			d.Text, d.Rendered = text, rendered
			return spare, nil
		}
	}
	return at, err
}

// A year outside these is some other number, or stands for "never", as 9999 does.
const firstYear, lastYear = 1000, 2200

func (d *Document) takeDate(text string, order DateOrder) error {
	if text = strings.TrimSpace(text); text == "" {
		return nil
	}
	if date, ok := parseSerial(text); ok {
		d.Date = date
		return nil
	}
	date, err := order.Parse(text)
	switch {
	case err != nil || isZeroDate(date):
		return err
	case date.Year < firstYear || date.Year > lastYear:
		return errNotADay(text)
	}
	d.Date = date
	return nil
}

// undatedBecause words the note for a date that was passed over.
func undatedBecause(err error) string {
	switch {
	case errors.Is(err, errDateInDoubt):
		return "read with no date: the day or the month could be first (give --date-order dmy or mdy)"
	case errors.Is(err, errDateOutOfOrder):
		return "read with no date: it is no day in the order of --date-order"
	}
	return "read with no date: it cannot be read"
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
