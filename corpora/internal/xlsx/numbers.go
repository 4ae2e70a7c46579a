package xlsx

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/nfp"
)

func (w *Workbook) readStyles(part string) error {
	type numberFormat struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	}
	var styles struct {
		Custom []numberFormat `xml:"numFmts>numFmt"`
		Cells  []numberFormat `xml:"cellXfs>xf"`
	}
	err := w.decode(part, &styles)
	custom := map[int]string{}
	for _, format := range styles.Custom {
		custom[format.ID] = layoutOf(format.Code)
	}
	for _, style := range styles.Cells {
		layout, isCustom := custom[style.ID]
		if !isCustom {
			layout = builtInLayout(style.ID)
		}
		w.layouts = append(w.layouts, layout)
	}
	return err
}

// builtInLayout knows the dates and times of section 18.8.30, East Asian and Thai ones included.
func builtInLayout(id int) string {
	switch {
	case id == 22, id == 77:
		return time.DateTime
	case id >= 14 && id <= 17, id >= 27 && id <= 31, id == 36, id >= 50 && id <= 58, id >= 71 && id <= 74, id == 81:
		return time.DateOnly
	case id >= 18 && id <= 21:
		return time.TimeOnly
	}
	return ""
}

// layoutOf is always ISO, since 03/04/24 loses what the cell knows: its century, and which is the month.
func layoutOf(formatCode string) string {
	var shown strings.Builder
	parser := nfp.NumberFormatParser()
	for _, section := range parser.Parse(formatCode) {
		for _, token := range section.Items {
			if token.TType == nfp.TokenTypeDateTimes {
				shown.WriteString(strings.ToLower(token.TValue))
			}
		}
	}
	switch hasDay, hasTime := strings.ContainsAny(shown.String(), "dy"), strings.Contains(shown.String(), "h"); {
	case hasDay && hasTime:
		return time.DateTime
	case hasDay:
		return time.DateOnly
	case hasTime:
		return time.TimeOnly
	}
	return ""
}

// lastDay is the serial number of 31 December 9999.
const lastDay = 2958465

func (w *Workbook) spellNumber(value string, style int) string {
	number, err := strconv.ParseFloat(value, 64)
	isTime := style >= 0 && style < len(w.layouts) && w.layouts[style] != ""
	switch {
	case err == nil && isTime && number >= 0 && number <= lastDay:
		return w.timeOf(number).Format(w.layouts[style])
	case err == nil && strings.ContainsAny(value, ".eE"): // Excel stores 1.1 as 1.1000000000000001
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return value
}

func (w *Workbook) timeOf(serial float64) time.Time {
	dayZero := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	switch {
	case w.from1904:
		dayZero = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	case serial < 61: // Excel counts a 29 February 1900
		dayZero = dayZero.AddDate(0, 0, 1)
	}
	return time.Unix(dayZero.Unix()+int64(math.Round(serial*24*60*60)), 0).UTC()
}
