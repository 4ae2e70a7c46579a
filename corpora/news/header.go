package news

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/corpora/internal/delimited"
)

// headerAmong finds the header among the first rows of a table, or gives -1.
// A word such as "Story" does not make one by itself: it may be a title above the header, or a cell below it.
func (f Fields) headerAmong(sample [][]string) int {
	oneColumn, widestAbove := -1, 0
	for at, cells := range sample[:min(len(sample), delimited.MostTitleRows+1)] {
		l, unfit := f.find(cells)
		width := delimited.Filled(cells)
		switch {
		case unfit != nil:
		case width == 1 && oneColumn < 0 && (widestAbove <= 1 || f.Text != ""):
			oneColumn = at
		case width > 1 && (at == 0 || l.size() > 1 || f.Text != "" && oneColumn < 0):
			return at
		case width > 1 && headsRows(cells, sample[at+1:], l.at[textField], width > widestAbove):
			return at
		}
		widestAbove = max(widestAbove, width)
	}
	return oneColumn
}

// mostWordsInAName tells the name of a column from a piece of a story.
const mostWordsInAName = 5

// headsRows reports whether some cells read as names, and a row below has a text where they say.
func headsRows(cells []string, below [][]string, textAt int, isWidest bool) bool {
	if slices.ContainsFunc(cells, func(cell string) bool { return strings.Count(cell, " ") > mostWordsInAName }) {
		return false
	}
	return slices.ContainsFunc(below, func(other []string) bool {
		text := delimited.CellAt(other, textAt)
		return len(other) <= len(cells) && text != "" && (isWidest || strings.Contains(text, " "))
	})
}
