package database

import (
	"database/sql"

	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/templates"
)

// Counts say what a run has done with the documents that the file had.
type Counts struct {
	Skipped      int // were stored already, with nothing changed
	Replaced     int // had the same text
	ReplacedByID int // had only the same id
}

// An Entry is a document on its way into the file.
type Entry struct {
	identity
	document news.Document
	result   *templates.Result // nil if the document seems to be stored already
}

// NewWorker makes a worker for a pipeline, whose entries go to Put. It may be called from any goroutine.
func (d *Database) NewWorker() pipeline.Worker[*Entry] {
	extract := d.NewExtractor()
	return func(dst []byte, document news.Document) ([]byte, *Entry) {
		e := &Entry{identity: d.identityOf(&document), document: document}
		if document.Err != nil || !d.digests[e.digest] {
			e.result = extract(document)
		}
		return dst, e
	}
}

func (d *Database) readDigests() {
	d.digests = map[hash]bool{}
	d.each(func(rows *sql.Rows) error {
		var digest []byte
		err := rows.Scan(&digest)
		if len(digest) == len(hash{}) {
			d.digests[hash(digest)] = true
		}
		return err
	}, `SELECT digest FROM documents WHERE pack = ?`, d.Pack)
}

// Put stores a document in place of the same story from another run, and gives its result.
// That is nil if it is stored already, or if the database has failed, which Write and Close report.
func (d *Database) Put(e *Entry) *templates.Result {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if !d.begin() {
		return nil
	}
	// Whatever stands in a place now, the failure that another run met there is out of date.
	d.exec(`DELETE FROM documents WHERE pack = ? AND source = ? AND error IS NOT NULL AND run < ?`,
		d.Pack, e.document.Source(), d.run)
	if e.document.Err != nil {
		d.insert(e, earlier{})
		return e.result
	}
	result := d.replace(e, d.findSame(e))
	if d.ReplaceByID {
		_, removed := d.exec(`DELETE FROM documents INDEXED BY documents_by_text WHERE pack = ? AND id = ? AND run < ?`,
			d.Pack, e.document.ID, d.run)
		d.ReplacedByID += int(removed)
	}
	return result
}

func (d *Database) replace(e *Entry, old earlier) *templates.Result {
	if d.Resume && string(old.digest) == string(e.digest[:]) {
		d.exec(`UPDATE documents SET run = ?, source = ? WHERE document = ?`, d.run, e.document.Source(), old.row)
		d.Skipped++
		return nil
	}
	if old.row != 0 {
		d.exec(`DELETE FROM documents WHERE document = ?`, old.row)
		d.Replaced++
	}
	if e.result == nil { // the file has it less often than the input does
		e.result = d.spareExtractor()(e.document)
	}
	d.insert(e, old)
	return e.result
}

// Write takes nothing. It lets a database stand as the writer of a pipeline, which stops when the database fails.
func (d *Database) Write(p []byte) (int, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return len(p), d.err
}
