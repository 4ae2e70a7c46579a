package keyfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

var (
	// ErrConflict refuses an edit of a record that is no longer as the editor saw it.
	ErrConflict = errors.New("another tab or program has changed this story in the key")
	// ErrBadEdit refuses an edit that would not leave a key.
	ErrBadEdit = errors.New("the edit does not fit a key")
)

// An Entry is a story's record.
type Entry struct {
	Record string  `json:"record"` // its JSON, byte for byte
	Stored bool    `json:"stored"` // or else it is only proposed
	Place  int     `json:"place"`  // among the records, where it is or would go
	Events []Event `json:"events"`
}

// An Edit replaces one record. The edit that undoes it has the two records the other way round.
type Edit struct {
	Was    string `json:"was"`    // the record in the file; empty to add one
	Record string `json:"record"` // what takes its place, once changed; empty to remove it
	Change Change `json:"change"`
	Place  *int   `json:"place"` // of a record that is put back; a new one goes last
}

// Look gives the key's record of the story that a proposed record is about, or else the proposal, ready to be added.
func (f *File) Look(proposal string) (Entry, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.read(); err != nil {
		return Entry{}, err
	}
	return f.look(proposal)
}

func (f *File) look(proposal string) (Entry, error) {
	who, err := identify(proposal, f.reader)
	if err != nil {
		return Entry{}, fmt.Errorf("%w: %w", ErrBadEdit, err)
	}
	if place, found := f.find(who); found {
		return f.entryAt(place)
	}
	entry := Entry{Place: len(f.records.items)}
	if entry.Record, err = f.index.withFreeID(proposal, who.id); err != nil {
		return Entry{}, err
	}
	entry.Events, err = eventsOf(entry.Record)
	return entry, err
}

func (f *File) entryAt(place int) (Entry, error) {
	record := f.records.items[place].value
	events, err := eventsOf(record)
	return Entry{record, true, place, events}, err
}

func (f *File) placeOf(record string) int {
	return slices.IndexFunc(f.records.items, func(each item) bool { return each.value == record })
}

// Edit makes an edit and saves the file. It gives the new entry, which is empty for a record that was removed.
func (f *File) Edit(e Edit) (Entry, error) {
	record, who, err := f.outcomeOf(e)
	if err != nil {
		return Entry{}, fmt.Errorf("%w: %w", ErrBadEdit, err)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.read(); err != nil {
		return Entry{}, err
	}
	if place := f.placeOf(record); place >= 0 { // as when an edit is sent again because its answer was lost
		return f.entryAt(place)
	}
	place := f.placeOf(e.Was)
	_, known := f.find(who)
	idTaken := who.id != "" && f.index.ids[who.id]
	switch {
	case e.Was == "" && (known || idTaken), e.Was != "" && place < 0:
		return Entry{}, ErrConflict
	case e.Was == "":
		place = len(f.records.items)
		if e.Place != nil {
			place = min(max(*e.Place, 0), place)
		}
		f.insert(place, record)
	case record == "":
		f.records.remove(place)
		return Entry{Place: place}, f.write()
	case who.id != f.identities[e.Was].id:
		return Entry{}, fmt.Errorf("%w: a record keeps its id", ErrBadEdit)
	default:
		f.records.items[place].value = record
	}
	if err := f.write(); err != nil {
		return Entry{}, err
	}
	return f.entryAt(place)
}

func (f *File) outcomeOf(e Edit) (record string, who identity, err error) {
	if e.Record == "" && e.Was != "" {
		return "", who, nil
	}
	if record, err = e.Change.apply(strings.TrimSpace(e.Record)); err != nil {
		return "", who, err
	}
	who, err = identify(record, f.reader)
	return record, who, err
}

// TakeIn adds the records of stories that the key lacks, and gives back the others.
func (f *File) TakeIn(records []string) (left []string, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.read(); err != nil {
		return nil, err
	}
	defer func() { f.index = nil }() // it has records that may not reach the file
	for _, record := range records {
		entry, err := f.look(record)
		if err != nil || entry.Stored {
			left = append(left, record)
			continue
		}
		who, err := identify(entry.Record, f.reader)
		if err != nil {
			return nil, err
		}
		f.insert(entry.Place, entry.Record)
		f.note(who, entry.Place)
	}
	if len(left) == len(records) {
		return left, nil
	}
	return left, f.write()
}

// Text is the whole file.
func (f *File) Text() (string, error) { return f.onDisk() }
