package tables

import (
	"fmt"
	"strings"
)

// The parts of a workbook, by ECMA-376. They are written here because excelize, which the tests read them with,
// would add 8 MB to the program and 3 ms to the start of every command.

const (
	mainSpace    = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	officeSchema = "http://schemas.openxmlformats.org/officeDocument/2006/"
	officeType   = "application/vnd.openxmlformats-officedocument."

	propertiesPart = "docProps/app.xml"

	// A sheet's first row stays in view. Its columns are wide, since at the default a billion shows as 1E+09.
	sheetStart = `<worksheet ` + mainSpace + `><sheetViews><sheetView workbookViewId="0">` +
		`<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>` +
		`<cols><col min="1" max="%d" width="20" customWidth="1"/></cols><sheetData>`
	sheetEnd = `</sheetData></worksheet>`

	plainStyle, boldStyle = 0, 1

	styles = `<styleSheet ` + mainSpace + `><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>` +
		`<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>` +
		`<fills count="2"><fill><patternFill patternType="none"/></fill>` +
		`<fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border/></borders>` +
		`<cellStyleXfs count="1"><xf/></cellStyleXfs>` +
		`<cellXfs count="2"><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1"/></cellXfs>` +
		`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`
)

// A part is a file of the archive, and what its kind is called where it is listed.
type part struct{ name, contentType, relation, content string }

func sheetPart(number int) part {
	name := fmt.Sprintf("xl/worksheets/sheet%d.xml", number)
	return part{name: name, contentType: "spreadsheetml.worksheet", relation: "worksheet"}
}

// partsBeside gives all the parts but the sheets, which are already written.
func partsBeside(sheets int) []part {
	var inBook []part
	var list strings.Builder
	for number := 1; number <= sheets; number++ {
		name := strings.TrimSuffix(fmt.Sprint("events ", number), " 1")
		fmt.Fprintf(&list, `<sheet name="%s" sheetId="%d" r:id="rId%[2]d"/>`, name, number)
		inBook = append(inBook, sheetPart(number))
	}
	style := part{"xl/styles.xml", "spreadsheetml.styles", "styles", styles}
	inBook = append(inBook, style)
	book := part{"xl/workbook.xml", "spreadsheetml.sheet.main", "officeDocument",
		`<workbook ` + mainSpace + ` xmlns:r="` + officeSchema + `relationships">` +
			`<bookViews><workbookView/></bookViews><sheets>` + list.String() + `</sheets></workbook>`}
	properties := part{propertiesPart, "extended-properties", "extended-properties",
		`<Properties xmlns="` + officeSchema + `extended-properties"><Application>` + application +
			`</Application></Properties>`}
	return []part{
		style, book, properties,
		{name: "xl/_rels/workbook.xml.rels", content: relationsTo("xl/", inBook...)},
		{name: "_rels/.rels", content: relationsTo("", book, properties)},
		{name: "[Content_Types].xml", content: typesOf(append(inBook, book, properties))},
	}
}

func relationsTo(folder string, parts ...part) string {
	var list strings.Builder
	for i, p := range parts {
		fmt.Fprintf(&list, `<Relationship Id="rId%d" Type="%srelationships/%s" Target="%s"/>`,
			i+1, officeSchema, p.relation, strings.TrimPrefix(p.name, folder))
	}
	return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
		list.String() + `</Relationships>`
}

func typesOf(parts []part) string {
	var list strings.Builder
	for _, p := range parts {
		fmt.Fprintf(&list, `<Override PartName="/%s" ContentType="%s%s+xml"/>`, p.name, officeType, p.contentType)
	}
	return `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">` +
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
		`<Default Extension="xml" ContentType="application/xml"/>` + list.String() + `</Types>`
}
