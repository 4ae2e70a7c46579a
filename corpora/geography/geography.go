// Package geography reads the tables of countries, regions and towns.
//
// This package is not stable for other modules.
package geography

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"encoding/json/v2"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// World is the source of the gazetteer.
type World struct {
	Countries []Country
	Regions   []Area
	Towns     []Town
}

// A Country is a state or territory under its ISO 3166 two-letter code.
type Country struct {
	Code, Name, OfficialName string
	Demonyms, Capitals       []string
	OtherNames               []string // in any language
}

// An Area is a town or a first-level region, with its GeoNames codes.
type Area struct{ Name, Country, Region string }

// A Town has its coordinates in degrees, and its population, which is 0 where unknown.
type Town struct {
	Area
	Latitude, Longitude float64
	Population          int
}

// Read reads countries.tsv, admin1.json, cities.tsv and coordinates.tsv from a folder.
func Read(folder string) (World, error) {
	var g World
	err := readRows(filepath.Join(folder, "countries.tsv"), 6, func(row []string) {
		g.Countries = append(g.Countries, Country{
			Code: row[0], Name: row[1], OfficialName: row[2],
			Demonyms: strings.Split(row[3], ", "), Capitals: strings.Split(row[4], "|"),
			OtherNames: strings.Split(row[5], "|"),
		})
	})
	if err != nil {
		return g, err
	}
	if g.Regions, err = readRegions(filepath.Join(folder, "admin1.json")); err != nil {
		return g, err
	}
	g.Towns, err = readTowns(folder)
	return g, err
}

// readTowns joins two files that go line by line with each other.
func readTowns(folder string) ([]Town, error) {
	var towns []Town
	err := readRows(filepath.Join(folder, "cities.tsv"), 3, func(row []string) {
		towns = append(towns, Town{Area: Area{row[0], row[1], row[2]}})
	})
	if err != nil {
		return nil, err
	}
	var rows [][]string
	path := filepath.Join(folder, "coordinates.tsv")
	if err := readRows(path, 3, func(row []string) { rows = append(rows, row) }); err != nil {
		return nil, err
	}
	if len(rows) != len(towns) {
		return nil, fmt.Errorf("%s: %d rows for %d towns", path, len(rows), len(towns))
	}
	for i, row := range rows {
		town, figures := &towns[i], row[0]+" "+row[1]+" "+cmp.Or(row[2], "0")
		if _, err := fmt.Sscan(figures, &town.Latitude, &town.Longitude, &town.Population); err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", path, i+2, err)
		}
	}
	return towns, nil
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
