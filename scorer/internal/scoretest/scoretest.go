// Package scoretest has what the tests of the metrics share.
//
// This package is not stable for other modules.
package scoretest

import (
	"encoding/json/v2"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
)

// ExpectedIn reads a reference scorer's figures for each system.
func ExpectedIn[T any](t *testing.T, folder string) (systems map[string]T) {
	data, err := os.ReadFile(folder + "expected.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &systems))
	return systems
}

// BySlot gives the counts of each slot.
func BySlot(report *scorer.Report) map[string]scorer.Counts {
	counts := map[string]scorer.Counts{}
	for i, slot := range report.Slots {
		counts[slot] = report.Slot(i)
	}
	return counts
}

// AnswersIn reads a key or a response as if from a file.
func AnswersIn(t *testing.T, content string) *keys.Answers {
	path := filepath.Join(t.TempDir(), "answers")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
	answers, err := keys.Read(path)
	require.NoError(t, err)
	return answers
}

// EachPairing visits every partial one-to-one pairing, in GTT's order.
func EachPairing(rows, columns int, partners []int, visit func([]int)) {
	if len(partners) == rows {
		visit(partners)
		return
	}
	for column := range columns {
		if !slices.Contains(partners, column) {
			EachPairing(rows, columns, append(partners, column), visit)
		}
	}
	EachPairing(rows, columns, append(partners, scorer.Unpaired), visit)
}

// RandomAnswers is one document whose fills come from a few words, so that they often clash.
func RandomAnswers(random *rand.Rand, form keys.Form, events, words, mentions int) *keys.Answers {
	answer := keys.Answer{ID: "d"}
	for range events {
		e := keys.Event{Template: []string{"x", "x", "y"}[random.IntN(3)], Slots: map[string][]keys.Fill{}}
		for _, slot := range keys.GTTRoles {
			e.Slots[slot] = make([]keys.Fill, random.IntN(4))
			for i := range e.Slots[slot] {
				for range 1 + random.IntN(mentions) {
					e.Slots[slot][i] = append(e.Slots[slot][i], fmt.Sprint("w", random.IntN(words)))
				}
			}
		}
		answer.Events = append(answer.Events, e)
	}
	return &keys.Answers{Form: form, Documents: []keys.Answer{answer}}
}

// Counts are the terms of precision and of recall.
func Counts(right, given, found, wanted int) scorer.Counts {
	return scorer.Counts{Right: right, Given: given, Found: found, Wanted: wanted}
}

// Verdict is what became of a fill.
func Verdict(slot, key, response int, outcome scorer.Outcome) scorer.FillPair {
	return scorer.FillPair{Slot: slot, Key: key, Response: response, Outcome: outcome}
}
