package cascade_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/shareddata"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

var logicalRoles = map[string]doc.Role{"nsubj": doc.Subject, "obl:agent": doc.Subject, "obj": doc.Object, "nsubj:pass": doc.Object}

// argumentCounts compare verbs' subjects and objects with a dependency treebank's.
type argumentCounts struct {
	wanted, judged, right int
	given, lacking        int // ours, and those of them whose verb has no such role in the treebank
	unspoken              int // those of the lacking whose head is not attached to the verb: the treebank leaves these out
}

func (n *argumentCounts) add(a *cascade.Analyzer, sentence *treebanks.Sentence, text string) {
	type slot struct {
		verb int32
		role doc.Role
	}
	starts, at := make([]int32, len(sentence.Words)), 0
	for i, w := range sentence.Words {
		at += max(0, strings.Index(sentence.Comments["text"][at:], w.Form))
		starts[i], at = int32(at), min(at+len(w.Form), len(text))
	}
	gold, relative := map[slot]int32{}, map[slot]bool{}
	for i, w := range sentence.Words {
		if role, ok := logicalRoles[w.Relation]; ok {
			key := slot{starts[w.Head-1], role}
			if relative[key] = sentence.Words[w.Head-1].UPOS != "VERB" || strings.Contains(w.Feats, "PronType=Rel"); !relative[key] {
				gold[key] = starts[i]
			}
		}
	}
	n.wanted += len(gold)
	d := a.Read(text, doc.Date{})
	for s := range d.Sentences {
		a.Parse(s)
		for _, c := range d.ClausesOf(s) {
			for _, arg := range d.ArgsOf(&c) {
				key := slot{d.Tokens[c.Predicate].Start, arg.Role}
				if c.Form == doc.Nominal || c.Lemma == doc.WordOf("be") && gold[key] == 0 || arg.Role > doc.Object || arg.Conjunct || relative[key] {
					continue
				}
				n.given++
				start, end := d.Bytes(d.Group(arg.Head))
				if head, known := gold[key]; known {
					if n.judged++; start <= head && head < end {
						n.right++
					}
					delete(gold, key)
				} else if n.lacking++; d.Links[arg.Head].Parent != c.Predicate {
					n.unspoken++
				}
			}
		}
	}
}

func TestArgumentsOnGUM(t *testing.T) {
	file, err := os.Open(shareddata.Path(t, "data/treebanks/gum/dev.conllu"))
	require.NoError(t, err)
	defer file.Close()
	var n argumentCounts
	a := cascade.NewAnalyzer()
	for sentence, err := range treebanks.ReadCoNLLU(file) {
		require.NoError(t, err)
		n.add(a, sentence, sentence.Comments["text"])
	}
	f := 200 * float64(n.right) / float64(n.wanted+n.judged)
	t.Logf("F %.1f; the treebank lacks %d of our %d arguments, and %d of those are unspoken or shared", f, n.lacking, n.given, n.unspoken)
	assert.Greater(t, f, 92.0)
}
