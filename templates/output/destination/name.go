package destination

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// A Format is what a file's name can promise.
type Format string

// The formats that some command writes. JSON stands for JSON Lines too, which is often named .json.
const (
	JSON     Format = "JSON"
	CSV      Format = "CSV"
	TSV      Format = "TSV"
	HTML     Format = "HTML"
	TOML     Format = "TOML"
	MUC      Format = "MUC templates"
	Workbook Format = "a workbook"
	Parquet  Format = "Parquet"
	SQLite   Format = "a SQLite database"
)

var formatsByExtension = map[string]Format{
	".json": JSON, ".jsonl": JSON, ".ndjson": JSON, ".csv": CSV, ".tsv": TSV, ".tab": TSV, ".html": HTML, ".htm": HTML,
	".toml": TOML, ".muc": MUC, ".xlsx": Workbook, ".parquet": Parquet, ".pq": Parquet,
	".db": SQLite, ".db3": SQLite, ".s3db": SQLite, ".sl3": SQLite, ".sqlite": SQLite, ".sqlite3": SQLite,
	".sqlitedb": SQLite,
}

// unwritten has the extensions of what no command writes, under the nearest thing that one does.
var unwritten = map[string]string{
	"; it compresses to .gz or .zst":   ".zip .xz .bz2 .7z .rar .tar .tgz .lz4 .lzma .br",
	"; its workbooks are .xlsx":        ".xls .xlsm .xlsb .ods .numbers",
	"; its pages are .html":            ".pdf .doc .docx .odt .rtf",
	"; its databases are SQLite":       ".duckdb .mdb .accdb .sql",
	"; for a data frame, try .parquet": ".arrow .feather .avro .orc .pkl .pickle .rds .dta .sav",
	"":                                 ".xml .yaml .yml .png .svg",
}

// A Name is what a path says about its file.
type Name struct {
	Format Format // empty if it promises nothing, as with .txt

	path, extension string
	compression     *compression // nil for none
}

// NameOf reads a path such as events.csv.gz.
func NameOf(path string) Name {
	name, lower := Name{path: path}, strings.ToLower(path)
	for i := range compressions {
		if slices.Contains(compressions[i].extensions, filepath.Ext(lower)) {
			name.compression, lower = &compressions[i], strings.TrimSuffix(lower, filepath.Ext(lower))
			break
		}
	}
	name.extension = filepath.Ext(lower)
	name.Format = formatsByExtension[name.extension]
	return name
}

// Check refuses a name that would mislead about a kind of output.
func (n Name) Check(kind Kind) error {
	for advice, extensions := range unwritten {
		if slices.Contains(strings.Fields(extensions), n.extension) {
			return Refusal(fmt.Sprintf("%s: Sluice does not write %s files%s", n.path, n.extension, advice))
		}
	}
	if n.Format != "" && n.Format != kind.Format {
		return Refusal(fmt.Sprintf("%s is named as %s, but would hold %s; choose another name",
			n.path, n.Format, kind.Name))
	}
	if n.compression != nil && slices.Contains([]Format{Workbook, Parquet, SQLite}, kind.Format) {
		return Refusal(fmt.Sprintf("%s: %s cannot be opened when compressed; leave out %s",
			n.path, kind.Format, filepath.Ext(n.path)))
	}
	return nil
}
