package database

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/corpora/news"
)

// format1Weights are the hashes of no weights, and of those that the last release in format 1 had built in.
var format1Weights = []string{"e3b0c44298fc1c14", "60a70160147b3e09"}

// A format1Row is a document that was stored with no hash of its text. Its digest covers the text, along
// with things that the row has or that take few values, so it can still tell whether a text is the same.
type format1Row struct {
	earlier
	version, packHash, date, title, meta string
	text                                 sql.NullString
}

// findInFormat1 is findSame for the rows that came through the migration.
func (d *Database) findInFormat1(document *news.Document) (found earlier) {
	for _, id := range spellingsOf(document) {
		d.each(func(rows *sql.Rows) error {
			var r format1Row
			err := rows.Scan(&r.row, &r.id, &r.copy, &r.digest, &r.version, &r.packHash, &r.date, &r.title, &r.meta, &r.text)
			if err == nil && found.row == 0 && r.holds(document, d.WeightsHash) {
				found = r.earlier
			}
			return err
		}, `SELECT document, id, copy, digest, version, pack_hash,
			coalesce(date, ''), coalesce(title, ''), coalesce(meta, ''), text FROM documents JOIN runs USING (run)
			WHERE documents.pack = ? AND id = ? AND text_hash IS NULL AND error IS NULL`, d.Pack, id)
	}
	return found
}

// spellingsOf gives the ids that a document may have had, which for a path are its usual spellings.
func spellingsOf(d *news.Document) []string {
	ids := []string{d.ID}
	here, err := os.Getwd()
	if err != nil || !isPath(d.ID, d.File) {
		return ids
	}
	absolute, _ := filepath.Abs(d.File) // it needs only the working folder
	paths := []string{absolute}
	if relative, err := filepath.Rel(here, absolute); err == nil {
		paths = append(paths, relative, "./"+relative)
	}
	for _, path := range paths {
		if id := filepath.ToSlash(path) + strings.TrimPrefix(d.ID, d.File); id != d.ID {
			ids = append(ids, id)
		}
	}
	return ids
}

func (r *format1Row) holds(d *news.Document, weightsHash string) bool {
	if r.text.Valid {
		return bodyOf(r.text.String, r.title) == bodyOf(d.Text, d.Title)
	}
	stored, _ := news.ParseDate(r.date) // it may be the dateline's, where the digest has none
	for _, date := range []news.Date{stored, {}} {
		for _, weights := range slices.Concat(format1Weights, []string{weightsHash}) {
			for _, flags := range []string{"false false", "true false", "false true", "true true"} {
				heading := fmt.Sprintf("%q %q %q false %q %q %v %q ",
					r.version, r.packHash, weights+flags, r.id, r.title, date, r.meta)
				if digest := hashOf(heading, d.Text); string(digest[:]) == string(r.digest) {
					return true
				}
			}
		}
	}
	return false
}
