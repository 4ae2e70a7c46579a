package destination

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const result = `{"id":"a","pack":"deals","events":[{"template":"sale","evidence":[{"start":0}],"slots":{}}]}` + "\n"

func fileOf(content string) *io.SectionReader {
	return io.NewSectionReader(strings.NewReader(content), 0, int64(len(content)))
}

func mucRecord(id, template, fill string) string {
	const line = "%-36s%s\n"
	return fmt.Sprintf(line+line+line+"\n",
		"0.  MESSAGE: ID", id, "1.  MESSAGE: TEMPLATE", template, "9.  PERP: INDIVIDUAL ID", fill)
}

func TestAUsersFileIsNoKindOfOutput(t *testing.T) {
	kinds := []Kind{
		Results, ResultsCSV, ResultsTSV, ResultsWorkbook, ResultsParquet, ResultsPage, ResultsMUC, ResultsText,
		Analyses, AnalysesText, Matches, MatchesJSON, Counts, CountsJSON, Explanations, ExplanationsJSON,
		Scores, ScoresJSON, ScoresPage, SavedRun, PackWeights, GrammarWeights, Grammar,
	}
	for name, content := range map[string]string{
		"story":             "Mill sold\n\nThe farmers sold the mill.\n",
		"dateline":          "OSLO: The farmers sold the mill.\n",
		"indented story":    "Mill sold\n  OSLO, Monday\n    The farmers sold the mill.\n",
		"Markdown":          "# Mill sold\n\nThe farmers sold\n[the mill](mill.html) on Monday.\n\nOld\n(They say).\n",
		"stories":           `{"id":"a","text":"The farmers sold the mill."}` + "\n",
		"array":             `[{"id":"a","text":"The farmers sold the mill."}]`,
		"key":               `{"id":"a","events":[]}` + "\n",
		"corrected results": result + `{"id":"b","pack":"deals","events":[{"template":"sale","slots":{}}]}` + "\n",
		"results and notes": result + "to check: b\n",
		"table":             "document_id,text\na,The farmers sold the mill.\n",
		"annotated table": "document_id,document_date,document_title,event_id,template,status," +
			"confidence,reported_by,evidence,source,meta,pack,version,checked\n",
		"numbered stories": "1\tThe farmers sold the mill.\n2\tThe mill burned.\n",
		"pack":             "# Mills\n\n[templates.sale]\nslots = {}\n",
		"page":             "<!doctype html>\n<html lang=\"en\">\n<title>Mill sold</title>\n",
		"database":         "SQLite format 3\x00\x10\x00",
		"broken gzip":      "\x1f\x8b\x08",
		"MUC alternatives": mucRecord("A", "*", "*") + mucRecord("B", "1", `"REBELS" / "MEN"`),
		"MUC stars":        mucRecord("A", "1", "*"),
		"MUC optional":     mucRecord("A", "1 (OPTIONAL)", "-"),
	} {
		for _, kind := range kinds {
			assert.False(t, kind.recognises(fileOf(content)), "%s is taken for %s", name, kind.Name)
		}
	}
}

func TestResultsThatWereCutShortAreStillResults(t *testing.T) {
	assert.True(t, Results.recognises(fileOf(result+result[:30])))
	assert.True(t, ResultsMUC.recognises(fileOf(mucRecord("A", "*", "*")+mucRecord("B", "1", `"REBELS"`))))
}

func TestACompressedFileIsWrittenAndKnownAgain(t *testing.T) {
	for name, magic := range map[string]string{"events.jsonl.gz": "\x1f\x8b", "events.ZST": "\x28\xb5\x2f\xfd"} {
		path := filepath.Join(t.TempDir(), name)
		for _, content := range []string{"", result, result + result} {
			out, err := Open(path, Results, false)
			require.NoError(t, err)
			_, err = out.Write([]byte(content))
			require.NoError(t, err)
			require.NoError(t, out.Commit())

			packed, err := os.ReadFile(path)
			require.NoError(t, err)
			require.True(t, strings.HasPrefix(string(packed), magic))
			reader, err := unpack(fileOf(string(packed)))
			require.NoError(t, err)
			read, err := io.ReadAll(reader)
			require.NoError(t, err)
			assert.Equal(t, content, string(read))
		}
		_, err := Open(path, Analyses, false)
		assert.ErrorContains(t, err, "--force")
	}
}

func TestNames(t *testing.T) {
	for path, kind := range map[string]Kind{
		"e.xls": Results, "e.pdf": ResultsPage, "e.csv.zip": ResultsCSV, "e.jsonl.xz": Results, "e.tar.gz": Results,
		"e.db": Matches, "e.csv.gz": Results, "e.tsv": ResultsCSV, "e.json": ResultsText, "e.xlsx.gz": ResultsWorkbook,
	} {
		assert.ErrorContains(t, NameOf(path).Check(kind), path)
	}
	for path, kind := range map[string]Kind{
		"e": ResultsParquet, "e.txt": Results, "e.json": Results, "e.gz": ResultsCSV, "a.xls/e.2024": ResultsDatabase,
	} {
		assert.NoError(t, NameOf(path).Check(kind))
	}
}
