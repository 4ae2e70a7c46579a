package xlsx

import (
	"encoding/xml"
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// mostColumns is Excel's limit: column XFD.
const mostColumns = 16384

// A Row has its cells up to the last that is filled.
type Row struct {
	Number int // from 1
	Cells  []string
}

// Rows yields the rows that have something in them. An error is the last thing that it yields.
func (w *Workbook) Rows(sheet Sheet) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		err := w.parse(sheet.part, func(decoder *xml.Decoder) error {
			for number := 0; ; {
				token, err := decoder.Token()
				if err != nil {
					return err
				}
				start, ok := token.(xml.StartElement)
				if !ok || start.Name.Local != "row" {
					continue
				}
				declared, _ := strconv.Atoi(attribute(start, "r")) // it may be left out
				number = max(declared, number+1)
				cells, err := w.readRow(decoder)
				if err != nil {
					return fmt.Errorf("row %d: %w", number, err)
				}
				if len(cells) > 0 && !yield(Row{number, cells}, nil) {
					return nil
				}
			}
		})
		if err != nil {
			yield(Row{}, err)
		}
	}
}

func (w *Workbook) readRow(decoder *xml.Decoder) (cells []string, err error) {
	for column := 0; ; {
		token, err := decoder.Token()
		if _, ended := token.(xml.EndElement); ended || err != nil {
			return cells, err
		}
		start, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		column = max(columnOf(attribute(start, "r")), column+1)
		text, err := w.readCell(decoder, start)
		switch {
		case err != nil:
			return nil, err
		case text == "":
		case column > mostColumns:
			return nil, fmt.Errorf("it has more than %d columns", mostColumns)
		default:
			cells = append(append(cells, make([]string, column-1-len(cells))...), text)
		}
	}
}

// columnOf gives 2 for B7, and 0 for no reference.
func columnOf(reference string) (column int) {
	for _, letter := range reference {
		if letter < 'A' || letter > 'Z' || column > mostColumns {
			break
		}
		column = column*26 + int(letter-'A') + 1
	}
	return column
}

// readCell gives a formula's last result, and a number with no regard to its format unless that makes it a date.
func (w *Workbook) readCell(decoder *xml.Decoder, cell xml.StartElement) (string, error) {
	value, err := textOf(decoder)
	if value == "" || err != nil {
		return "", err
	}
	switch attribute(cell, "t") {
	case "s":
		index, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || index < 0 || index >= len(w.strings) {
			return "", fmt.Errorf("there is no shared string %.20q", value)
		}
		return w.strings[index], nil
	case "b":
		return strings.ToUpper(strconv.FormatBool(value != "0")), nil
	case "", "n":
		style, _ := strconv.Atoi(attribute(cell, "s")) // it is left out for the first
		return w.spellNumber(value, style), nil
	}
	return value, nil
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// textOf reads to the end of a cell or a string. It joins the runs of rich text, less any formula or phonetic guide.
func textOf(decoder *xml.Decoder) (string, error) {
	var text strings.Builder
	isText := false
	for depth := 1; depth > 0; {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			if token.Name.Local == "rPh" {
				err = decoder.Skip()
				break
			}
			depth, isText = depth+1, token.Name.Local == "t" || token.Name.Local == "v"
		case xml.EndElement:
			depth, isText = depth-1, false
		case xml.CharData:
			if isText {
				text.Write(token)
			}
		}
		if err != nil {
			return "", err
		}
	}
	return unescape(text.String()), nil
}

var escape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`) })

// unescape reads _x000D_ and its like, and makes every line end a \n.
func unescape(text string) string {
	if strings.Contains(text, "_x") {
		text = escape().ReplaceAllStringFunc(text, func(code string) string {
			character, _ := strconv.ParseUint(code[2:6], 16, 16) // the pattern has checked it
			return string(rune(character))
		})
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
