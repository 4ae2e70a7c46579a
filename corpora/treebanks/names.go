package treebanks

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"encoding/json/v2"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// A NamedText is a text with the names that people marked in it.
type NamedText struct {
	ID, Text string
	Names    []MarkedName
}

// A MarkedName has byte offsets, and its corpus's own label.
type MarkedName struct {
	Start, End int
	Label      string
}

// SentenceGap parts the sentences of a text that was put together from single ones.
const SentenceGap = "\n\n"

// ReadIOB yields the documents of a file with a token and its label on each
// line, perhaps after a number. A "# text" comment gives a sentence's spacing.
func ReadIOB(r io.Reader) iter.Seq2[NamedText, error] {
	return func(yield func(NamedText, error) bool) {
		var (
			err error
			b   iobBuilder
		)
		for _, line := range textfile.NumberedLines(r, &err) {
			fields := strings.Fields(line)
			switch written, isText := strings.CutPrefix(line, "# text = "); {
			case strings.HasPrefix(line, "# newdoc") || strings.HasPrefix(line, "-DOCSTART-"):
				if b.text.Len() > 0 && !yield(b.take(), nil) {
					return
				}
			case isText:
				b.written, b.numbered = written, true
			case len(fields) < 2:
				b.space, b.open = SentenceGap, ""
			case b.numbered && len(fields) > 2 && fields[0] != "#":
				b.add(fields[1], fields[2])
			case !strings.HasPrefix(line, "# "):
				b.add(fields[0], fields[1])
			}
		}
		if err != nil || b.text.Len() > 0 {
			yield(b.take(), err)
		}
	}
}

type iobBuilder struct {
	text     strings.Builder
	names    []MarkedName
	numbered bool
	written  string // what is left of the sentence as it was written
	space    string // what goes before the next token
	open     string // the label of the last token
}

func (b *iobBuilder) add(token, tag string) {
	rest, joined := strings.CutPrefix(b.written, token)
	if !joined {
		_, rest, _ = strings.Cut(b.written, token)
	}
	if !b.numbered {
		joined = strings.Trim(token, ".,;:?!)%") == "" || strings.EqualFold(token, "'s") || strings.HasSuffix(b.text.String(), "(")
	}
	if b.text.Len() > 0 && (!joined || b.space == SentenceGap) {
		b.text.WriteString(b.space)
	}
	start := b.text.Len()
	b.text.WriteString(token)
	position, label, _ := strings.Cut(tag, "-")
	switch {
	case label == "" || label == "O":
	case position == "I" && label == b.open:
		b.names[len(b.names)-1].End = b.text.Len()
	default:
		b.names = append(b.names, MarkedName{start, b.text.Len(), label})
	}
	b.written, b.space, b.open = rest, " ", label
}

func (b *iobBuilder) take() NamedText {
	text := NamedText{Text: b.text.String(), Names: b.names}
	*b = iobBuilder{numbered: b.numbered}
	return text
}

// ReadMASCNames yields the documents of MASC's ne-chunks.jsonl.
func ReadMASCNames(r io.Reader) iter.Seq2[NamedText, error] {
	return func(yield func(NamedText, error) bool) {
		var err error
		for number, line := range textfile.NumberedLines(r, &err) {
			var row struct {
				ID    string   `json:"id"`
				Text  string   `json:"text"`
				Names [][3]any `json:"ne"` // start and end in code points, and label
			}
			if err := json.Unmarshal([]byte(line), &row); err != nil {
				yield(NamedText{}, fmt.Errorf("line %d: %w", number, err))
				return
			}
			var offsets []int
			for offset := range row.Text + " " {
				offsets = append(offsets, offset)
			}
			text := NamedText{ID: row.ID, Text: row.Text}
			for _, name := range row.Names {
				start, _ := name[0].(float64)
				end, _ := name[1].(float64)
				if label, ok := name[2].(string); ok && 0 <= start && start < end && int(end) < len(offsets) {
					text.Names = append(text.Names, MarkedName{offsets[int(start)], offsets[int(end)], label})
				}
			}
			if !yield(text, nil) {
				return
			}
		}
		if err != nil {
			yield(NamedText{}, err)
		}
	}
}
