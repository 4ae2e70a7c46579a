package database

import (
	"cmp"
	"database/sql"

	"github.com/sluice-ie/sluice/templates"
	"github.com/sluice-ie/sluice/templates/output"
)

// orNull stores nothing for a zero value.
func orNull[T comparable](value T) sql.Null[T] { return sql.Null[T]{V: value, Valid: value != *new(T)} }

// insert adds a document's rows. It keeps the number of the copy that it replaces, if the id is the same.
func (d *Database) insert(entry *Entry, old earlier) {
	r, source := entry.result, &entry.result.Document
	digest, textHash, recordHash := entry.digest[:], entry.text[:], entry.record
	var text, failure string
	if source.Err != nil {
		failure, digest, textHash, recordHash = source.Err.Error(), nil, nil, nil
	} else if d.WithText || source.Rendered {
		text = source.Text
	}
	document, _ := d.exec(`INSERT INTO documents VALUES (NULL, ?1, ?2,
		coalesce(?3, (SELECT max(copy) + 1 FROM documents WHERE pack = ?1 AND id = ?2), 1), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		d.Pack, source.ID, sql.Null[int]{V: old.copy, Valid: old.row != 0 && old.id == source.ID}, d.run,
		source.Source(), orNull(r.Date.String()), orNull(source.Title), !r.Foreign, orNull(failure),
		orNull(string(source.Meta)), orNull(text), digest, textHash, recordHash)
	d.offsets.Reset(source.Text)
	for i := range r.Events {
		e := &r.Events[i]
		event, _ := d.exec(`INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)`,
			document, output.EventID(r, i), e.Schema.Name, e.Status.String(), orNull(e.Confidence), orNull(r.Text(e.Source)))
		for _, evidence := range e.Evidence {
			d.exec(`INSERT INTO evidence VALUES (?, ?, ?, ?, ?)`,
				event, d.offsets.At(evidence.Sentence.Start), d.offsets.At(evidence.Sentence.End), r.Text(evidence.Sentence), r.Text(evidence.Trigger))
		}
		for slot, fills := range e.Slots {
			for k := range fills {
				d.insertFill(r, event, e.Schema.Slots[slot].Name, k+1, &fills[k])
			}
		}
	}
}

func (d *Database) insertFill(r *templates.Result, event int64, slot string, position int, f *templates.Fill) {
	var start, end sql.NullInt32
	if !f.Span.IsZero() {
		start, end = sql.NullInt32{Int32: d.offsets.At(f.Span.Start), Valid: true}, sql.NullInt32{Int32: d.offsets.At(f.Span.End), Valid: true}
	}
	v, about := &f.Value, ""
	if f.Of != nil {
		about = cmp.Or(r.Text(f.Of.Span), f.Of.Value.String())
	}
	where := v.Whereabouts()
	d.exec(`INSERT INTO fills VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		event, slot, position, orNull(r.Text(f.Span)), start, end,
		orNull(cmp.Or(v.Text, v.Date.String())), orNull(v.Until.String()), sql.NullFloat64{Float64: v.Amount.Value, Valid: v.Kind == templates.NumberValue},
		orNull(v.Amount.Upto), orNull(v.Amount.Unit), orNull(v.Amount.Qualifier), orNull(v.Amount.Per),
		orNull(int64(f.Entity)), orNull(r.Text(f.Mention)), orNull(about), f.Pattern,
		orNull(where.Country), orNull(where.CountryCode), orNull(where.Region),
		sql.NullFloat64{Float64: where.Latitude, Valid: where.HasPoint},
		sql.NullFloat64{Float64: where.Longitude, Valid: where.HasPoint})
}
