// Package xlsx streams the cells of an Excel workbook as text. It follows ECMA-376, part 1, section 18.
// It stands in for excelize, whose tables would add 3 ms to the start of every command.
package xlsx

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"golang.org/x/net/html/charset"
)

// MainPart is the member that tells a workbook from any other ZIP file.
const MainPart = "xl/workbook.xml"

// A Workbook holds what its sheets share.
type Workbook struct {
	Sheets []Sheet

	parts    map[string]*zip.File
	strings  []string
	layouts  []string // for each style, how its numbers are written as times; empty if they are numbers
	from1904 bool
}

// A Sheet is a worksheet. Charts are left out.
type Sheet struct {
	Name string
	part string
}

// Open reads all but the sheets themselves.
func Open(archive *zip.Reader) (*Workbook, error) {
	w := &Workbook{parts: map[string]*zip.File{}}
	for _, part := range archive.File {
		w.parts[partName(part.Name)] = part
	}
	var links struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Type   string `xml:",attr"`
			Target string `xml:",attr"`
		}
	}
	if err := w.decode("xl/_rels/workbook.xml.rels", &links); err != nil {
		return nil, err
	}
	worksheets := map[string]string{}
	for _, link := range links.Relationship {
		target := link.Target
		if !path.IsAbs(target) {
			target = "xl/" + target
		}
		var err error
		switch path.Base(link.Type) {
		case "worksheet":
			worksheets[link.ID] = target
		case "sharedStrings":
			err = w.readSharedStrings(target)
		case "styles":
			err = w.readStyles(target)
		}
		if err != nil {
			return nil, err
		}
	}
	return w, w.listSheets(worksheets)
}

func (w *Workbook) listSheets(partsByID map[string]string) error {
	var book struct {
		Properties struct {
			Date1904 bool `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Sheets []struct {
			Name string `xml:"name,attr"`
			ID   string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	err := w.decode(MainPart, &book)
	w.from1904 = book.Properties.Date1904
	for _, sheet := range book.Sheets {
		if part, found := partsByID[sheet.ID]; found {
			w.Sheets = append(w.Sheets, Sheet{sheet.Name, part})
			delete(partsByID, sheet.ID)
		}
	}
	return err
}

// partName is what a part is known by, whatever its case.
func partName(name string) string {
	return strings.ToLower(path.Clean("/" + strings.ReplaceAll(name, `\`, "/")))
}

// parse gives read the XML of a part.
func (w *Workbook) parse(name string, read func(*xml.Decoder) error) error {
	part, found := w.parts[partName(name)]
	if !found {
		return fmt.Errorf("it has no part %s", name)
	}
	source, err := part.Open()
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	defer source.Close()
	decoder := xml.NewDecoder(source)
	decoder.CharsetReader = charset.NewReaderLabel
	if err := read(decoder); err != nil && !errors.Is(err, io.EOF) {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (w *Workbook) decode(name string, into any) error {
	return w.parse(name, func(decoder *xml.Decoder) error { return decoder.Decode(into) })
}

func (w *Workbook) readSharedStrings(part string) error {
	return w.parse(part, func(decoder *xml.Decoder) error {
		for {
			token, err := decoder.Token()
			if start, ok := token.(xml.StartElement); ok && start.Name.Local == "si" {
				var text string
				text, err = textOf(decoder)
				w.strings = append(w.strings, text)
			}
			if err != nil {
				return err
			}
		}
	})
}
