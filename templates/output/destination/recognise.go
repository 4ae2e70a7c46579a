package destination

import (
	"bufio"
	"encoding/csv"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sluice-ie/sluice/templates/output"
)

// mostExamined is how far into an old file its kind is checked. It leaves room for a whole story.
const mostExamined = 20 << 20

type recogniser = func(file *io.SectionReader) bool

// unpacked applies a test to a file's content. A compressed file with none has nothing to lose.
func unpacked(test func(content *bufio.Reader) bool) recogniser {
	return func(file *io.SectionReader) bool {
		source, err := unpack(file)
		if err != nil {
			return false
		}
		defer source.Close()
		content := bufio.NewReader(source)
		_, err = content.Peek(1)
		return errors.Is(err, io.EOF) || test(content)
	}
}

// startsWith compiles its expression only when there is a file to check, to keep start-up quick.
func startsWith(expression string) recogniser {
	return unpacked(func(content *bufio.Reader) bool {
		start := regexp.MustCompile(`\A(?:` + expression + `)`)
		return start.MatchReader(bufio.NewReader(io.LimitReader(content, mostExamined)))
	})
}

// asText gives a test the whole lines that a file starts with.
func asText(test func(text string) bool) recogniser {
	return unpacked(func(content *bufio.Reader) bool {
		data, err := io.ReadAll(io.LimitReader(content, mostExamined))
		text := string(data)
		if len(text) == mostExamined {
			text = text[:strings.LastIndexByte(text, '\n')+1]
		}
		return err == nil && strings.HasSuffix(text, "\n") && test(text)
	})
}

func headedTable(separator rune) recogniser {
	return unpacked(func(content *bufio.Reader) bool {
		table := csv.NewReader(io.LimitReader(content, mostExamined))
		table.Comma = separator
		row, err := table.Read()
		if err != nil {
			return false
		}
		row[0] = strings.TrimPrefix(row[0], "\ufeff")
		return output.AreHeadings(row)
	})
}

// records tests each record, since a key may begin as results, and be corrected further down.
func records[R any](isOwn func(R) bool) recogniser {
	return unpacked(func(content *bufio.Reader) bool {
		decoder := jsontext.NewDecoder(content, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
		for seen := 0; decoder.InputOffset() < mostExamined; seen++ {
			var record R
			if err := json.UnmarshalDecode(decoder, &record); err != nil {
				return seen > 0 && (errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF))
			}
			if !isOwn(record) {
				return false
			}
		}
		return true
	})
}

// A resultRecord has what sets a result apart from a story, and from a key, which has no pack and no evidence.
type resultRecord struct {
	Pack   string        `json:"pack"`
	Events []resultEvent `json:"events"`
}

type resultEvent struct {
	Template string     `json:"template"`
	Evidence []struct{} `json:"evidence"`
}

func (r resultRecord) isResult() bool {
	lacksEvidence := func(e resultEvent) bool { return e.Evidence == nil }
	return r.Pack != "" && r.Events != nil && !slices.ContainsFunc(r.Events, lacksEvidence)
}

func (r resultRecord) isSearched() bool {
	return r.isResult() && r.Pack == "search" && len(r.Events) > 0 && r.Events[0].Template == "match"
}

func (r resultRecord) isExtracted() bool { return r.isResult() && !r.isSearched() }

type analysisRecord struct {
	Tokens    []struct{} `json:"tokens"`
	Clauses   []struct{} `json:"clauses"`
	Centering []struct{} `json:"centering"`
}

func (r analysisRecord) isWhole() bool {
	return r.Tokens != nil && r.Clauses != nil && r.Centering != nil
}

// isExplanation allows no member that a story would have, and no events but those that have their parts.
func isExplanation(record map[string]jsontext.Value) bool {
	var events []struct {
		Parts []struct{} `json:"parts"`
	}
	for name, value := range record {
		switch name {
		case "id", "error", "attempts":
		case "events":
			if json.Unmarshal(value, &events) != nil || len(events) == 0 || events[0].Parts == nil {
				return false
			}
		default:
			return false
		}
	}
	return record["id"] != nil
}

// areResponses tells MUC responses from a key, which has the same layout. Only a key has other
// comments, alternatives, optional fills, or a star in a template that is filled.
func areResponses(text string) bool {
	const fillColumn = 36
	filled := false
	for line := range strings.Lines(text) {
		if line == "\n" || strings.HasPrefix(line, "; error: ") || strings.HasPrefix(line, "; status: ") {
			continue
		}
		if len(line) <= fillColumn || line[fillColumn-1] != ' ' || line[0] == ';' {
			return false
		}
		fill := line[fillColumn : len(line)-1]
		switch {
		case strings.HasPrefix(line, "0.  MESSAGE: ID "):
			if strings.Contains(fill, " ") {
				return false
			}
		case strings.HasPrefix(line, "1.  MESSAGE: TEMPLATE "):
			filled = fill != "*"
			if strings.Contains(fill, "OPTIONAL") {
				return false
			}
		case filled == (fill == "*"), strings.HasPrefix(fill, "? "), strings.Contains(fill, `" / "`):
			return false
		}
	}
	return strings.Contains(text, "\n1.  MESSAGE: TEMPLATE ")
}

// areAnalyses tells the text of parse from Markdown, by the line under one of the first sentences.
func areAnalyses(text string) bool {
	const mostSentences = 20
	if regexp.MustCompile(`\A# .*\nerror: `).MatchString(text) {
		return true
	}
	analysis := regexp.MustCompile(
		`^(?:\([A-Z]+(?:$| \()|\S+  \(.*◇|  \S+  .*λ|Cf  |log probability |no derivation: )`)
	for _, block := range regexp.MustCompile(`\n\n(.+)\n((?:.+\n)*.+)`).FindAllStringSubmatch(text, mostSentences) {
		sentence, lines := block[1], strings.Split(block[2], "\n")
		bracketed := strings.ContainsAny(lines[0], "[{") && lettersOf(lines[0]) == lettersOf(sentence)
		if bracketed || slices.ContainsFunc(lines, analysis.MatchString) {
			return strings.HasPrefix(text, "# ")
		}
	}
	return false
}

func lettersOf(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }), "")
}

// areMatches wants a capture on some line: with none, matches look like any text with colons in it.
func areMatches(text string) bool {
	captured := false
	for line := range strings.Lines(text) {
		fields := strings.Split(line, "\t")
		isNoCapture := func(field string) bool { return !strings.Contains(field, "=") }
		if !strings.Contains(fields[0], ": ") || slices.ContainsFunc(fields[1:], isNoCapture) {
			return false
		}
		captured = captured || len(fields) > 1
	}
	return captured
}

// areCounts tells counts from numbered stories by their order, and by the few words of a head.
func areCounts(text string) bool {
	const mostWords = 12
	isLong := func(head string) bool { return strings.Count(head, " ") >= mostWords }
	lastCount, lastHeads := 0, ""
	for line := range strings.Lines(text) {
		number, heads, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		count, err := strconv.Atoi(number)
		inOrder := lastCount == 0 || count < lastCount || count == lastCount && heads >= lastHeads
		eachHead := strings.Split(strings.ReplaceAll(heads, " + ", "\t"), "\t")
		if err != nil || count < 1 || heads == "" || !inOrder || slices.ContainsFunc(eachHead, isLong) {
			return false
		}
		lastCount, lastHeads = count, heads
	}
	return true
}
