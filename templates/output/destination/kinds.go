package destination

import (
	"io"

	"github.com/sluice-ie/sluice/templates/output/tables"
)

// A Kind is a kind of output. A file is replaced only by the kind that its content shows it to be.
type Kind struct {
	Name   string // to follow "would hold"
	Format Format // empty for text that has no extension of its own

	recognises func(file *io.SectionReader) bool // nil if no file may be replaced
}

// Or is a kind that may also replace another.
func (k Kind) Or(other Kind) Kind {
	own := k.recognises
	k.recognises = func(file *io.SectionReader) bool { return own(file) || other.recognises(file) }
	return k
}

// The outputs of extract.
var (
	Results         = Kind{"results in JSON Lines", JSON, records(resultRecord.isExtracted)}
	ResultsCSV      = Kind{"results in CSV", CSV, headedTable(',')}
	ResultsTSV      = Kind{"results in TSV", TSV, headedTable('\t')}
	ResultsWorkbook = Kind{"results in a workbook", Workbook, tables.IsOwnWorkbook}
	ResultsParquet  = Kind{"results in Parquet", Parquet, tables.IsOwnParquet}
	ResultsPage     = Kind{"results in HTML", HTML, startsWith(pageStart + `: Sluice</title>`)}
	ResultsMUC      = Kind{"MUC responses", MUC, asText(areResponses)}
	ResultsText     = Kind{"results as text", "", startsWith(textWithoutEvent + "|" + textWithEvent)}
	// A database is changed in place, by a package that knows its own.
	ResultsDatabase = Kind{Name: "results in SQLite", Format: SQLite}
)

// The outputs of parse and search.
var (
	Analyses     = Kind{"analyses in JSON Lines", JSON, records(analysisRecord.isWhole)}
	AnalysesText = Kind{"analyses as text", "", asText(areAnalyses)}
	Matches      = Kind{"matches as text", TSV, asText(areMatches)}
	MatchesJSON  = Kind{"matches in JSON Lines", JSON, records(resultRecord.isSearched)}
	Counts       = Kind{"counts of matches as text", TSV, asText(areCounts)}
	CountsJSON   = Kind{"counts of matches in JSON Lines", JSON, startsWith(`\{"count":\d+,"heads":\[`)}
)

// The outputs of explain.
var (
	Explanations     = Kind{"explanations as text", "", startsWith(explanationStart)}
	ExplanationsJSON = Kind{"explanations in JSON Lines", JSON, records(isExplanation)}
)

// The outputs of bench, tune, grammar and learn.
var (
	Scores         = Kind{"scores as text", "", startsWith(`(?s:.*)\nF.*, with a 95% interval of .*\n\n\d+ words in `)}
	ScoresJSON     = Kind{"scores in JSON", JSON, startsWith(`\{"score":\{"metric":`)}
	ScoresPage     = Kind{"a report in HTML", HTML, startsWith(pageStart + `: Sluice bench</title>`)}
	SavedRun       = Kind{"a saved run", JSON, startsWith(`\s*\{\s*"sluice_run"\s*:`)}
	PackWeights    = Kind{"a pack's weights", JSON, startsWith(`\s*\{\s*"sluice_weights"\s*:`)}
	GrammarWeights = Kind{"a grammar's weights", JSON, startsWith(`\{"version":\d+,"choices":`)}
	Grammar        = Kind{"an extracted grammar", TOML, startsWith(`# Extracted from \d+ sentences\. A tree's comment`)}
	// What learn drafts is edited by hand, so a second run must not replace it.
	LearnedTOML = Kind{Name: "a draft in TOML", Format: TOML}
)

const (
	pageStart = `<!doctype html>\s*<html lang="en">\s*(?:<meta .*\s*)*<title>[^<]*`

	explanationStart = `In \d+ documents?, .*\n\z|.*\n  (?:error: |no pattern made an event|sentence \d+, at "|` +
		`\S.*, \w+\n(?:    .*\n)*    sentence \d+, )`

	textWithoutEvent = `.*  (?:no events\n|not in English\n|error: )`
	// The id, perhaps the story, and then a template over its evidence.
	textWithEvent = `.*\n(?:\n(?s:.*)\n\n)?  \S.*, \w+.*\n(?:    .*\n)*    │ `
)
