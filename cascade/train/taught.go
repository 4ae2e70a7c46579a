package train

import (
	"compress/gzip"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/words"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// A taughtSentence is news that a large model has labelled, cut into our tokens.
type taughtSentence struct {
	story string
	words []word
	arcs  []dependency // by word
	names []doc.Name
}

// A dependency is in spaCy's scheme, where a preposition heads its noun and each conjunct the next.
type dependency struct {
	head     int // -1 for the root
	relation string
}

var taughtFiles = []string{"taught/briefs.conllu.gz", "taught/voa.conllu.gz", "taught/wikinews.conllu.gz"}

func (j *job) taught() ([]taughtSentence, error) {
	if j.news != nil {
		return j.news, nil
	}
	var all []taughtSentence
	for _, name := range taughtFiles {
		sentences, err := j.read(name, readTaught)
		if err != nil {
			return nil, err
		}
		all = append(all, sentences...)
	}
	j.news = all
	return all, nil
}

func readTaught(packed io.Reader) iter.Seq2[taughtSentence, error] {
	return func(yield func(taughtSentence, error) bool) {
		text, err := gzip.NewReader(packed)
		if err != nil {
			yield(taughtSentence{}, err)
			return
		}
		noWords := lexicon.New(make([]lexicon.Entry, 1), []string{""})
		for source, err := range treebanks.ReadCoNLLU(text) {
			if err != nil {
				yield(taughtSentence{}, err)
				return
			}
			if !yield(taughtFrom(source, noWords), nil) {
				return
			}
		}
	}
}

// taughtFrom joins the words that our scanner keeps together, such as "anti", "-" and "war".
func taughtFrom(source *treebanks.Sentence, lex *lexicon.Lexicon) taughtSentence {
	theirs := wordsOfCoNLLU(source)
	text, spans := spell(theirs, 0)
	runs := runsUnder(words.Scan(nil, text, lex), spans)
	ours := make([]int, len(theirs)+1) // by their number, which counts from 1
	ours[0] = -1
	for k, run := range runs {
		for i := run.First; i < run.End; i++ {
			ours[i+1] = k
		}
	}
	s := taughtSentence{story: source.Doc}
	for k, run := range runs {
		head := headOf(source.Words, run)
		if theirs[head].tag.IsPunctuation() {
			head = run.End - 1
		}
		spelling := text[spans[run.First].start:spans[run.End-1].end]
		s.words = append(s.words, word{text: spelling, tag: theirs[head].tag, joined: theirs[run.First].joined})
		s.arcs = append(s.arcs, dependency{ours[source.Words[head].Head], strings.Clone(source.Words[head].Relation)})
		s.addName(source.Words[run.First].Misc, int32(k))
	}
	return s
}

// runsUnder groups some words by the tokens that cover them. A word that has several tokens stays whole.
func runsUnder(tokens []doc.Token, spans []wordSpan) (runs []doc.Range) {
	for i := range int32(len(spans)) {
		at, _ := slices.BinarySearchFunc(tokens, spans[i].start, func(t doc.Token, start int32) int {
			return int(t.End - 1 - start)
		})
		if i > 0 && at < len(tokens) && tokens[at].Start < spans[i].start {
			runs[len(runs)-1].End++
		} else {
			runs = append(runs, doc.Range{First: i, End: i + 1})
		}
	}
	return runs
}

// The teacher's other labels are for dates, amounts and peoples, which rules and the gazetteer find.
var taughtKinds = map[string]doc.Kind{
	"PERSON": doc.Person, "ORG": doc.Organization, "GPE": doc.Location, "LOC": doc.Location, "FAC": doc.Location,
	"PRODUCT": doc.OtherName, "EVENT": doc.OtherName, "WORK_OF_ART": doc.OtherName, "LAW": doc.OtherName,
}

// addName reads a word's last column, such as "NER=B-ORG|SpaceAfter=No".
func (s *taughtSentence) addName(misc string, i int32) {
	_, label, _ := strings.Cut(misc, "NER=")
	label, _, _ = strings.Cut(label, "|")
	position, label, _ := strings.Cut(label, "-")
	kind, last := taughtKinds[label], len(s.names)-1
	switch {
	case kind == doc.NoKind:
	case position == "I" && last >= 0 && s.names[last].Tokens.End == i:
		s.names[last].Tokens.End++
	default:
		s.names = append(s.names, doc.Name{Tokens: doc.Range{First: i, End: i + 1}, Kind: kind})
	}
}

func wordsOfTaught(sentences []taughtSentence) [][]word {
	all := make([][]word, len(sentences))
	for i := range sentences {
		all[i] = sentences[i].words
	}
	return all
}

// taughtNames joins the sentences of each story.
func taughtNames(sentences []taughtSentence) (all []namedText) {
	for k, s := range sentences {
		if k == 0 || s.story != sentences[k-1].story {
			all = append(all, namedText{})
		}
		t := &all[len(all)-1]
		text, spans := spell(s.words, len(t.text))
		for _, name := range s.names {
			t.names = append(t.names, nameSpan{spans[name.Tokens.First].start, spans[name.Tokens.End-1].end, name.Kind})
		}
		t.text += text + treebanks.SentenceGap
	}
	return all
}
