package database

import (
	"database/sql"
	"errors"
	"sync"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// batchTime is about as much work as a kill can lose.
const batchTime = 250 * time.Millisecond

// A batch is the transaction in hand. Its first error sticks, and undoes it, so the file only ever has whole documents.
type batch struct {
	db      *sql.DB
	waiting func()

	mutex      sync.Mutex // held while a document is written, so that the timer commits between documents
	tx         *sql.Tx
	statements map[string]*sql.Stmt
	timer      *time.Timer
	err        error
}

// whenFree tries until no other program holds a lock that is in the way. Each try waits for SQLite's busy timeout.
func (b *batch) whenFree(try func() error) error {
	for {
		err := try()
		failure, ok := errors.AsType[*sqlite.Error](err)
		if !ok || failure.Code()&0xff != codes.SQLITE_BUSY { // the high bits give the detail
			return err
		}
		b.waiting()
		time.Sleep(batchTime) // SQLite skips the timeout where waiting could deadlock
	}
}

// begin opens a transaction unless there is one. A timer commits it, since the next document may be long in coming.
func (b *batch) begin() bool {
	if b.tx != nil || b.err != nil {
		return b.err == nil
	}
	b.err = b.whenFree(func() (err error) {
		b.tx, err = b.db.Begin()
		return err
	})
	b.statements = map[string]*sql.Stmt{}
	b.timer = time.AfterFunc(batchTime, func() {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		b.commit()
	})
	return b.err == nil
}

func (b *batch) commit() {
	if b.tx == nil {
		return
	}
	b.timer.Stop()
	if b.err == nil {
		b.err = b.tx.Commit()
	} else {
		_ = b.tx.Rollback() // the error that led here says more
	}
	b.tx = nil
}

func (b *batch) statement(query string) *sql.Stmt {
	if b.statements[query] == nil && b.err == nil {
		b.statements[query], b.err = b.tx.Prepare(query)
	}
	return b.statements[query]
}

// exec gives the number of the row that it inserts, and how many rows it changes.
func (b *batch) exec(query string, arguments ...any) (row, changed int64) {
	statement := b.statement(query)
	if b.err != nil {
		return 0, 0
	}
	result, err := statement.Exec(arguments...)
	if err != nil {
		b.err = err
		return 0, 0
	}
	row, _ = result.LastInsertId() // this driver has both at hand
	changed, _ = result.RowsAffected()
	return row, changed
}

// each calls scan for the rows of a query.
func (b *batch) each(scan func(*sql.Rows) error, query string, arguments ...any) {
	statement := b.statement(query)
	if b.err != nil {
		return
	}
	rows, err := statement.Query(arguments...)
	if err != nil {
		b.err = err
		return
	}
	for b.err == nil && rows.Next() {
		b.err = scan(rows)
	}
	b.err = errors.Join(b.err, rows.Err(), rows.Close())
}
