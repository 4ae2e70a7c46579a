// Package database writes results into SQLite. docs/formats.md describes the tables.
//
// This package is not stable for other modules.
package database

import (
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"sync"

	"github.com/sluice-ie/sluice/cascade/jsonout"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/stored"
	"github.com/sluice-ie/sluice/templates"
	"github.com/sluice-ie/sluice/templates/output"
)

// applicationID spells "Slce".
const applicationID = 0x536c6365

var (
	//go:embed format1.sql
	format1 string
	//go:embed format2.sql
	format2 string
)

// migrations has at index n what takes a file from format n, which is its user_version, to the next.
var migrations = []string{format1, format2}

// Options are the choices that change a document's events.
type Options struct{ AllStatuses, Accurate bool }

// An Extractor gives a document's result. It is never called from two goroutines at once.
type Extractor func(news.Document) *templates.Result

// A Run says what is being stored, and how.
type Run struct {
	Pack, PackHash, WeightsHash string
	Templates                   []*templates.Schema
	Options                     Options
	NewExtractor                func() Extractor

	WithText    bool
	Resume      bool   // skips the documents that are stored with nothing changed
	ReplaceByID bool   // lets a document replace the others that earlier runs stored under its id
	OnWait      func() // if set, it is called the first time that another program's lock holds up the run
}

// A Database takes the results of one run.
type Database struct {
	Run
	Counts
	batch

	run            int64
	hasFormat1Rows bool
	digests        map[hash]bool // of the documents that the file had, if the run resumes
	spareExtractor func() Extractor
	offsets        jsonout.Offsets
}

// Open opens a file of results, or makes it. It changes nothing in a file that is anything else.
func Open(path string, run Run) (*Database, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// As a URI, a name with a "?" in it stays a name. A checkpoint after each commit leaves little in the log at a kill.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: "_pragma=foreign_keys(1)&_pragma=busy_timeout(1000)&_pragma=wal_autocheckpoint(1)&_txlock=immediate"}
	d := &Database{Run: run, spareExtractor: sync.OnceValue(run.NewExtractor)}
	d.waiting = sync.OnceFunc(func() {
		if run.OnWait != nil {
			run.OnWait()
		}
	})
	if d.db, err = sql.Open("sqlite", uri.String()); err != nil {
		return nil, err
	}
	d.db.SetMaxOpenConns(1)
	if err := d.prepare(); err != nil {
		d.db.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return d, nil
}

const describeFile = `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
	FROM pragma_application_id, pragma_user_version`

// formatOf reads the row of describeFile. An empty database is in format 0.
func formatOf(row *sql.Row) (int, error) {
	var id, format, objects int
	switch err := row.Scan(&id, &format, &objects); {
	case err != nil || objects == 0:
		return 0, err
	case id != applicationID:
		return 0, errors.New("this database was not made by Sluice; write to a new file, and ATTACH it")
	case format < 1:
		return 0, errors.New("this database is damaged: it has no format")
	}
	return format, stored.RefuseNewer("this database is", format, len(migrations))
}

// useLog turns on the write-ahead log, with which no reader holds up a writer.
func (d *Database) useLog() error {
	if _, err := formatOf(d.db.QueryRow(describeFile)); err != nil {
		return err
	}
	_, err := d.db.Exec(`PRAGMA journal_mode = WAL`)
	return err
}

func (d *Database) prepare() error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.err = d.whenFree(d.useLog); !d.begin() {
		return d.err
	}
	d.err = d.migrate()
	d.run, _ = d.exec(`INSERT INTO runs (pack, pack_hash, version) VALUES (?, ?, ?)`, d.Pack, d.PackHash, output.Version())
	d.each(func(rows *sql.Rows) error { return rows.Scan(&d.hasFormat1Rows) },
		`SELECT EXISTS (SELECT 1 FROM documents WHERE pack = ? AND text_hash IS NULL AND error IS NULL)`, d.Pack)
	if d.Resume {
		d.readDigests()
	}
	d.commit()
	return d.err
}

// migrate brings the tables up to the latest format, and the views up to the run's templates.
func (d *Database) migrate() error {
	format, err := formatOf(d.tx.QueryRow(describeFile)) // another run may have come first
	if err != nil {
		return err
	}
	script := strings.Join(migrations[format:], "")
	script += fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, len(migrations))
	for _, template := range d.Templates {
		script += viewOf(template)
	}
	_, err = d.tx.Exec(script)
	return err
}

// Close commits what is in hand, and reports any failure of the run.
func (d *Database) Close() error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.close()
}

// Abandon is Close for a program that is about to exit. It may be called from any goroutine, and holds up all others.
func (d *Database) Abandon() {
	d.mutex.Lock()
	_ = d.close() // what it fails to commit is undone
}

func (d *Database) close() error {
	d.commit()
	return errors.Join(d.err, d.db.Close())
}
