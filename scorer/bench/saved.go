package bench

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/stored"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/templates/output"
)

// runVersion is the version of the format that runs are saved in.
const runVersion = 1

// A Saved run holds all that a comparison needs, and none of the texts.
type Saved struct {
	Version   int             `json:"sluice_run"`
	Program   string          `json:"program,omitempty"`
	Pack      string          `json:"pack,omitempty"`
	PackHash  string          `json:"pack_hash,omitempty"`
	Metric    string          `json:"metric"`
	KeyHash   string          `json:"key_hash"`
	Slots     []string        `json:"slots"`
	Templates []string        `json:"templates,omitempty"` // if the documents have counts for them
	Timing    *Timing         `json:"timing,omitempty"`
	Documents []SavedDocument `json:"documents"`
}

// A SavedDocument is one document's score.
type SavedDocument struct {
	ID       string      `json:"id"`
	Counts   [][5]int    `json:"counts"`             // by slot: right, given, found, wanted, half
	Found    []SavedFill `json:"found,omitempty"`    // the key's fills that got full credit
	Spurious []SavedFill `json:"spurious,omitempty"` // the response's that got none

	Templates map[string][5]int `json:"templates,omitempty"` // the same counts, by template
}

// A SavedFill is a fill of the key or the response. One of the key is known by its place there.
type SavedFill struct {
	Slot  int    `json:"slot"`
	Text  string `json:"text"`
	Place [2]int `json:"place,omitzero"` // the numbers of its event and of itself, from 1
}

func packed(c scorer.Counts) [5]int { return [5]int{c.Right, c.Given, c.Found, c.Wanted, c.Half} }

func unpacked(c [5]int) scorer.Counts {
	return scorer.Counts{Right: c[0], Given: c[1], Found: c[2], Wanted: c[3], Half: c[4]}
}

// Ledger records a scored response as a run with no pack.
func Ledger(metric *scorer.Metric, report *scorer.Report, key, response *keys.Answers) *Saved {
	saved, judge := &Saved{Version: runVersion, Metric: report.Metric, Slots: report.Slots}, metric.NewJudge(key)
	sheets := func(answers *keys.Answers) map[string][]scorer.Sheet {
		byID := map[string][]scorer.Sheet{}
		for _, answer := range answers.Documents {
			byID[answer.ID] = judge.Sheets(answer)
		}
		return byID
	}
	wanted, given := sheets(key), sheets(response)
	saved.KeyHash = hashOf(key, wanted)
	for _, row := range report.Rows().Templates {
		saved.Templates = append(saved.Templates, row.Name)
	}
	for _, score := range report.Documents {
		saved.Documents = append(saved.Documents, savedDocument(score, wanted[score.ID], given[score.ID]))
	}
	return saved
}

// hashOf changes with what a key wants. Stored runs have it, so the bytes that are hashed must stay as they are.
func hashOf(key *keys.Answers, wanted map[string][]scorer.Sheet) string {
	hash := sha256.New()
	// Neither the hash nor these types can fail.
	_ = writeLine(hash, wanted, json.FormatNilSliceAsNull(true), jsontext.EscapeForHTML(true), jsontext.EscapeForJS(true))
	optional := map[string][]int{}
	for _, d := range key.Documents {
		for i, e := range d.Events {
			if e.Optional {
				optional[d.ID] = append(optional[d.ID], i)
			}
		}
	}
	if len(optional) > 0 {
		_ = writeLine(hash, optional)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

func savedDocument(score scorer.DocumentScore, key, response []scorer.Sheet) SavedDocument {
	d := SavedDocument{ID: score.ID, Templates: map[string][5]int{}}
	for _, c := range score.Slots {
		d.Counts = append(d.Counts, packed(c))
	}
	for template, c := range score.ByTemplate() {
		d.Templates[template] = packed(c)
	}
	for _, pair := range score.Pairs {
		for _, f := range pair.Fills {
			switch f.Outcome {
			case scorer.Correct:
				if found := (SavedFill{f.Slot, key[pair.Key][f.Slot][f.Key].String(), [2]int{pair.Key + 1, f.Key + 1}}); !slices.Contains(d.Found, found) {
					d.Found = append(d.Found, found)
				}
			case scorer.Spurious, scorer.Incorrect:
				d.Spurious = append(d.Spurious, SavedFill{Slot: f.Slot, Text: response[pair.Response][f.Slot][f.Response].String()})
			}
		}
	}
	return d
}

// Save gives the run as it is stored.
func (r *Result) Save() *Saved {
	saved := Ledger(r.Metric, r.Report, r.Key, r.Response)
	saved.Program, saved.Pack, saved.PackHash, saved.Timing = output.Version(), r.Pack.Name, r.Pack.Hash(), &r.Timing
	return saved
}

// Write stores the run as one line of JSON.
func (s *Saved) Write(w io.Writer) error { return writeLine(w, s) }

// IsSaved reports whether a file holds a saved run rather than a response.
func IsSaved(file []byte) bool {
	return bytes.Contains(file[:min(len(file), 64)], []byte(`"sluice_run"`))
}

// ReadSaved reads what Write wrote.
func ReadSaved(file []byte) (*Saved, error) {
	var s Saved
	switch err := json.Unmarshal([]byte(strings.TrimPrefix(string(file), "\ufeff")), &s); {
	case s.Version > runVersion:
		return nil, stored.RefuseNewer("the run is", s.Version, runVersion)
	case err != nil:
		return nil, fmt.Errorf("the saved run is damaged: %w", err)
	case s.Version < 1:
		return nil, errors.New("the saved run is damaged: it has no format")
	}
	for _, d := range s.Documents {
		outside := func(f SavedFill) bool { return f.Slot < 0 || f.Slot >= len(s.Slots) }
		if len(d.Counts) != len(s.Slots) || slices.ContainsFunc(slices.Concat(d.Found, d.Spurious), outside) {
			return nil, fmt.Errorf("the saved run is damaged: document %q does not have its slots", d.ID)
		}
	}
	return &s, nil
}
