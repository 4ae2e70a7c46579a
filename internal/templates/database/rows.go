package database

import (
	"cmp"
	"crypto/sha256"
	"database/sql"
	"fmt"
	"io"
	"time"

	"github.com/sluice-ie/sluice/internal/cascade/jsonout"
	"github.com/sluice-ie/sluice/internal/corpora"
	"github.com/sluice-ie/sluice/internal/templates"
	"github.com/sluice-ie/sluice/internal/templates/output"
)

// A batch is the transaction in hand. Its first error sticks, and undoes it, so the file only ever has whole documents.
type batch struct {
	tx         *sql.Tx
	statements map[string]*sql.Stmt
	started    time.Time
	err        error
	offsets    jsonout.Offsets
}

// batchTime is about as much work as a kill can lose.
const batchTime = 500 * time.Millisecond

func (d *Database) begin() bool {
	if d.tx == nil && d.err == nil {
		d.tx, d.err = d.db.Begin()
		d.statements, d.started = map[string]*sql.Stmt{}, time.Now()
	}
	return d.err == nil
}

func (b *batch) commit() error {
	if b.tx != nil && b.err == nil {
		b.err = b.tx.Commit()
	} else if b.tx != nil {
		_ = b.tx.Rollback() // the error that led here says more
	}
	b.tx = nil
	return b.err
}

func (b *batch) statement(query string) *sql.Stmt {
	if b.statements[query] == nil && b.err == nil {
		b.statements[query], b.err = b.tx.Prepare(query)
	}
	return b.statements[query]
}

// exec gives the number of the row that it inserts.
func (b *batch) exec(query string, arguments ...any) (row int64) {
	if statement := b.statement(query); b.err == nil {
		var result sql.Result
		if result, b.err = statement.Exec(arguments...); b.err == nil {
			row, b.err = result.LastInsertId()
		}
	}
	return row
}

// A Digest stands for a document with all that its rows depend on.
type Digest [16]byte

// Digest may be called from any goroutine.
func (r *Run) Digest(d *corpora.Document) Digest {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q %q %q %v %q %q %v %q ", output.Version(), r.PackHash, r.Options, r.WithText, d.ID, d.Title, d.Date, d.Meta)
	_, _ = io.WriteString(hash, d.Text) // a hash takes anything
	return Digest(hash.Sum(nil))
}

// Stored gives the digests of the pack's documents that the file has.
func (d *Database) Stored() (map[Digest]bool, error) {
	rows, err := d.db.Query(`SELECT digest FROM documents WHERE pack = ? AND length(digest) = 16`, d.Pack)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	stored := map[Digest]bool{}
	for rows.Next() {
		var digest []byte
		if err := rows.Scan(&digest); err != nil {
			return nil, err
		}
		stored[Digest(digest)] = true
	}
	return stored, rows.Err()
}

// An earlier is the row that a document would replace, if there is one.
type earlier struct {
	copy   int
	row    sql.NullInt64
	digest []byte // nil if it could not be read
}

func (d *Database) find(id string) (e earlier) {
	statement := d.statement(`SELECT n, document, digest FROM (SELECT count(*) + 1 AS n FROM documents WHERE pack = ?1 AND id = ?2 AND run = ?3)
		LEFT JOIN documents ON pack = ?1 AND id = ?2 AND copy = n`)
	if d.err == nil {
		d.err = statement.QueryRow(d.Pack, id, d.run).Scan(&e.copy, &e.row, &e.digest)
	}
	return e
}

// Put stores a document's rows in place of any from an earlier run. It asks for the result only if those are not known to be the same,
// and reports whether it did. One that could not be read leaves good rows as they are.
func (d *Database) Put(document *corpora.Document, resume bool, result func() *templates.Result) (written bool, err error) {
	if !d.begin() {
		return false, d.err
	}
	old, digest := d.find(document.ID), d.Digest(document)
	switch {
	case old.digest != nil && document.Err != nil:
	case resume && string(old.digest) == string(digest[:]):
		d.exec(`UPDATE documents SET run = ?, source = ? WHERE document = ?`, d.run, document.Source(), old.row)
	default:
		if old.row.Valid {
			d.exec(`DELETE FROM documents WHERE document = ?`, old.row)
		}
		d.insert(result(), old.copy, digest[:])
		written = true
	}
	if d.err != nil || time.Since(d.started) > batchTime {
		return written, d.commit()
	}
	return written, nil
}

// orNull stores nothing for a zero value.
func orNull[T comparable](value T) sql.Null[T] { return sql.Null[T]{V: value, Valid: value != *new(T)} }

func (d *Database) insert(r *templates.Result, copyNumber int, digest []byte) {
	source := &r.Document
	var text, failure string
	if source.Err != nil {
		failure, digest = source.Err.Error(), nil
	} else if d.WithText || source.Rendered {
		text = source.Text
	}
	document := d.exec(`INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`, d.Pack, source.ID, copyNumber, d.run,
		source.Source(), orNull(r.Date.String()), orNull(source.Title), !r.Foreign, orNull(failure), orNull(string(source.Meta)), orNull(text), digest)
	d.offsets.Reset(source.Text)
	for i := range r.Events {
		e := &r.Events[i]
		event := d.exec(`INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)`,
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
	d.exec(`INSERT INTO fills VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`, event, slot, position, orNull(r.Text(f.Span)), start, end,
		orNull(cmp.Or(v.Text, v.Date.String())), orNull(v.Until.String()), sql.NullFloat64{Float64: v.Amount.Value, Valid: v.Kind == templates.NumberValue},
		orNull(v.Amount.Upto), orNull(v.Amount.Unit), orNull(v.Amount.Qualifier), orNull(v.Amount.Per), orNull(int64(f.Entity)), orNull(r.Text(f.Mention)), orNull(about), f.Pattern)
}
