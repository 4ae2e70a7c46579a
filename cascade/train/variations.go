package train

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/words"
)

// taughtInBothTenses gives the taught sentences with every third in the past, since far more of them than of the news
// are in the present.
func (j *job) taughtInBothTenses(lex *lexicon.Lexicon) ([]taughtSentence, error) {
	sentences, err := j.taught()
	if err != nil {
		return nil, err
	}
	sentences = slices.Clone(sentences)
	pasts := pastTenses(sentences, lex)
	for i := 0; i < len(sentences); i += 3 {
		sentences[i].words = pasts.of(sentences[i].words)
	}
	return sentences, nil
}

// A tenseTable has the past tense of each verb, by the row of its infinitive.
type tenseTable struct {
	lexicon *lexicon.Lexicon
	pasts   map[uint32]string
}

func (t tenseTable) infinitive(w word) uint32 {
	return t.lexicon.Entries[t.lexicon.Row(doc.WordOf(w.text))].Verb
}

// pastTenses takes each verb's commonest past form, or failing that a participle that ends as one does.
func pastTenses(sentences []taughtSentence, lex *lexicon.Lexicon) tenseTable {
	t, counts := tenseTable{lex, map[uint32]string{}}, map[string]int{}
	for _, s := range sentences {
		for _, w := range s.words {
			isPast := w.tag == doc.VBD || w.tag == doc.VBN && strings.HasSuffix(w.text, "ed")
			if verb := t.infinitive(w); isPast && verb != 0 && words.ShapeOf(w.text) == doc.Lower {
				counts[w.text]++
				if counts[w.text] > counts[t.pasts[verb]] {
					t.pasts[verb] = w.text
				}
			}
		}
	}
	return t
}

func (t tenseTable) of(sentence []word) []word {
	out := slices.Clone(sentence)
	for i, w := range out {
		past := t.pasts[t.infinitive(w)]
		if w.text == "are" {
			past = "were"
		}
		if (w.tag == doc.VBZ || w.tag == doc.VBP) && past != "" && words.ShapeOf(w.text) == doc.Lower && !w.joined {
			out[i].text, out[i].tag = past, doc.VBD
		}
	}
	return out
}

var legalEnding = lazyRegexp(
	`(?i)(?:,? (?:inc|corp|corporation|co|ltd|limited|plc|l\.?p|llc|n\.?v|s\.?a|se|ag|&)\.?)+$`)

// companies lists the listed companies as news writes them, each with its legal form and without.
func (j *job) companies(lex *lexicon.Lexicon) ([]string, error) {
	list, err := os.ReadFile(j.path("lexical/names/companies.txt"))
	var all []string
	for line := range strings.Lines(string(list)) {
		name, _, _ := strings.Cut(line, "/") // a note, such as the state
		parts := strings.Fields(name)
		for i, part := range parts {
			parts[i] = asInNews(part, lex)
		}
		name = strings.Join(parts, " ")
		if short := legalEnding().ReplaceAllString(name, ""); short != "" && len(parts) <= 5 {
			all = append(all, name, short)
		}
	}
	return all, err
}

// asInNews leaves a word in capitals only if it may be initials.
func asInNews(part string, lex *lexicon.Lexicon) string {
	bare := strings.Trim(part, ",.")
	e := &lex.Entries[lex.Row(doc.WordOf(bare))]
	switch {
	case words.ShapeOf(bare) != doc.Upper || strings.ContainsAny(bare, ".&"):
		return part
	case bare == "OF" || bare == "AND":
		return strings.ToLower(part)
	case len(bare) > 3 || e.Capital == lexicon.CapitalSeldom || slices.Contains([]string{"INC", "CO", "LTD"}, bare):
		return part[:1] + strings.ToLower(part[1:])
	}
	return part
}

// codeName makes up a name such as those of hackers' groups and of chemicals: two or three capitals and a number.
func codeName(random *rand.Rand) string {
	letters := make([]byte, 2+random.IntN(2))
	for i := range letters {
		letters[i] = byte('A' + random.IntN(26))
	}
	return fmt.Sprint(string(letters), random.IntN(500))
}

// withOtherCompanies gives a sentence with another name in the place of each organisation, or nil if it has none.
// Names that are unknown, or made of ordinary words, then come up as often as they do in business news.
func (s *taughtSentence) withOtherCompanies(companies []string, random *rand.Rand) (out []word) {
	copied := int32(0)
	for _, name := range s.names {
		if name.Kind != doc.Organization || !s.words[name.Tokens.End-1].tag.IsProper() {
			continue
		}
		standIn := companies[random.IntN(len(companies))]
		if random.IntN(20) == 0 {
			standIn = codeName(random)
		}
		out = append(out, s.words[copied:name.Tokens.First]...)
		for k, part := range strings.Fields(strings.ReplaceAll(standIn, ",", "")) {
			w := word{text: part, tag: doc.NNP, joined: k == 0 && s.words[name.Tokens.First].joined}
			if !words.ShapeOf(part).HasCapital() && words.ShapeOf(part) != doc.Alphanumeric {
				w.tag = doc.Untagged
			}
			out = append(out, w)
		}
		copied = name.Tokens.End
	}
	if out == nil {
		return nil
	}
	return append(out, s.words[copied:]...)
}
