package treebanks

import (
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// A Sentence is one sentence of a CoNLL-U file.
type Sentence struct {
	Doc      string            // the latest "newdoc id"
	Comments map[string]string // "# key = value" lines, such as text and transition; a bare "# newpar" has an empty value
	Words    []Word
}

// A Word is one row of a CoNLL-U sentence. An absent column is "_".
type Word struct {
	Form, Lemma, UPOS, XPOS, Feats string
	Head                           int // counts words from 1; 0 for the root, or if absent
	Relation, Misc                 string
}

// ReadCoNLLU yields the sentences of a CoNLL-U file, and stops at the first
// error. It skips the rows of multiword tokens and of empty nodes.
func ReadCoNLLU(r io.Reader) iter.Seq2[*Sentence, error] {
	return func(yield func(*Sentence, error) bool) {
		var readErr error
		sentence := &Sentence{Comments: map[string]string{}}
		for number, line := range textfile.NumberedLines(r, &readErr) {
			if strings.TrimSpace(line) != "" {
				if err := sentence.addLine(line); err != nil {
					yield(nil, fmt.Errorf("line %d: %w", number, err))
					return
				}
			} else if len(sentence.Words) > 0 {
				next := &Sentence{Doc: sentence.Doc, Comments: map[string]string{}}
				if !yield(sentence, nil) {
					return
				}
				sentence = next
			}
		}
		if readErr != nil {
			yield(nil, readErr)
		} else if len(sentence.Words) > 0 {
			yield(sentence, nil)
		}
	}
}

func (s *Sentence) addLine(line string) error {
	if comment, ok := strings.CutPrefix(line, "#"); ok {
		key, value, _ := strings.Cut(comment, "=")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		s.Comments[key] = value
		if key == "newdoc id" {
			s.Doc = value
		}
		return nil
	}
	columns := strings.Split(line, "\t")
	if len(columns) != 10 {
		return fmt.Errorf("%d columns, but CoNLL-U has 10", len(columns))
	}
	if strings.ContainsAny(columns[0], "-.") {
		return nil
	}
	head, err := strconv.Atoi(columns[6])
	if err != nil && columns[6] != "_" {
		return fmt.Errorf("head %q is not a number", columns[6])
	}
	s.Words = append(s.Words, Word{
		Form: columns[1], Lemma: columns[2], UPOS: columns[3], XPOS: columns[4], Feats: columns[5],
		Head: head, Relation: columns[7], Misc: columns[9],
	})
	return nil
}
