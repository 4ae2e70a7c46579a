// Package geography reads the tables of countries, regions and towns.
//
// This package is not stable for other modules.
package geography

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"encoding/json/v2"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// World is the source of the gazetteer.
type World struct {
	Countries      []Country
	Regions, Towns []Area
}

// A Country is a state or territory under its ISO 3166 two-letter code.
type Country struct {
	Code, Name, OfficialName string
	Demonyms, Capitals       []string
}

// An Area is a town or a first-level region, with its GeoNames codes.
type Area struct{ Name, Country, Region string }

// Read reads countries.tsv, admin1.json and cities.tsv from a folder.
func Read(folder string) (World, error) {
	var g World
	err := readRows(filepath.Join(folder, "countries.tsv"), 5, func(row []string) {
		g.Countries = append(g.Countries, Country{row[0], row[1], row[2], strings.Split(row[3], ", "), strings.Split(row[4], "|")})
	})
	if err != nil {
		return g, err
	}
	if g.Regions, err = readRegions(filepath.Join(folder, "admin1.json")); err != nil {
		return g, err
	}
	err = readRows(filepath.Join(folder, "cities.tsv"), 3, func(row []string) {
		g.Towns = append(g.Towns, Area{row[0], row[1], row[2]})
	})
	return g, err
}

func readRegions(path string) ([]Area, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var rows []struct {
		Code string `json:"code"`
		Name string `json:"name"`
	}
	if err := json.Unmarshal(data, &rows); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	regions := make([]Area, len(rows))
	for i, row := range rows {
		country, region, _ := strings.Cut(row.Code, ".")
		regions[i] = Area{row.Name, country, region}
	}
	return regions, nil
}

// readRows visits the rows that follow the header of a tab-separated file.
func readRows(path string, columns int, visit func(row []string)) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	for number, line := range textfile.NumberedLines(f, &err) {
		row := strings.Split(line, "\t")
		if len(row) < columns {
			return fmt.Errorf("%s: line %d: %d columns, not %d", path, number, len(row), columns)
		}
		if number > 1 {
			visit(row)
		}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
