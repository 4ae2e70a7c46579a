package treebanks

import (
	"iter"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/shareddata"
)

// collect gathers what a reader yields before its first error.
func collect[T any](items iter.Seq2[T, error]) (all []T, _ error) {
	for item, err := range items {
		if err != nil {
			return all, err
		}
		all = append(all, item)
	}
	return all, nil
}

func TestReadTrees(t *testing.T) {
	for _, c := range []struct{ name, input, want, err string }{
		{"outer bracket", "( (S (NP-SBJ-1 (PRP We))\r\n (VP (VBD won)) ) )", "(S (NP-SBJ-1 (PRP We)) (VP (VBD won)))", ""},
		{"root", "(ROOT (NP (NN tea)))(ROOT (NP (NN jam)))", "(NP (NN tea))|(NP (NN jam))", ""},
		{"code", "( (CODE <x>))\n( (NP (X (CODE -LRB-)) (NN tea)))", "(NP (NN tea))", ""},
		{"several tops", "( (VP (VB Go)) (. .))", "(FRAG (VP (VB Go)) (. .))", ""},
		{"no-break space", "(NP (JJ hot) \u00a0 (NN tea))", "(NP (JJ hot) (NN tea))", ""},
		{"bare trace", "(S (NP-SBJ -NONE- *-1) (VB go))", "(S (NP-SBJ (-NONE- *-1)) (VB go))", ""},
		{"unclosed", "(NN a)\n(NP\n(NN b)", "(NN a)", "line 2: the tree that starts here is never closed"},
		{"extra bracket", "\n(NN a))", "(NN a)", `line 2: ")" is outside any tree`},
		{"two words", "(NN a b)", "", "line 1: (NN ...) holds more than either one word or constituents"},
	} {
		t.Run(c.name, func(t *testing.T) {
			trees, err := collect(ReadTrees(strings.NewReader(c.input)))
			var printed []string
			for _, tree := range trees {
				printed = append(printed, tree.String())
			}
			assert.Equal(t, c.want, strings.Join(printed, "|"))
			if c.err != "" || err != nil {
				assert.EqualError(t, err, c.err)
			}
		})
	}
}

func TestEveryMASCFileReads(t *testing.T) {
	for _, path := range shareddata.Files(t, "data/treebanks/masc/ptb/*.mrg") {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		trees, err := collect(ReadTrees(strings.NewReader(string(text))))
		require.NoError(t, err, path)
		assert.NotEmpty(t, trees, path)
	}
}

func TestReadCoNLLU(t *testing.T) {
	input := strings.ReplaceAll(`# newdoc id = d1
# text = Don't = go
1-2|Don't|_|_|_|_|_|_|_|_
1|Do|do|AUX|VB|Mood=Imp|0|root|_|SpaceAfter=No
1.1|go|go|VERB|VB|_|_|_|_|_
2|n't|not|PART|RB|_|1|advmod|_|_

# transition = continue
1|#|#|SYM|SYM|_|0|root|_|_`, "|", "\t")
	sentences, err := collect(ReadCoNLLU(strings.NewReader(input)))
	require.NoError(t, err)
	assert.Equal(t, []*Sentence{
		{"d1", map[string]string{"newdoc id": "d1", "text": "Don't = go"}, []Word{
			{"Do", "do", "AUX", "VB", "Mood=Imp", 0, "root", "SpaceAfter=No"}, {"n't", "not", "PART", "RB", "_", 1, "advmod", "_"},
		}},
		{"d1", map[string]string{"transition": "continue"}, []Word{{"#", "#", "SYM", "SYM", "_", 0, "root", "_"}}},
	}, sentences)

	_, err = collect(ReadCoNLLU(strings.NewReader("# c\n1\tword\n")))
	assert.EqualError(t, err, "line 2: 2 columns, but CoNLL-U has 10")
}

func TestReadSplits(t *testing.T) {
	splits, err := ReadSplits(strings.NewReader("doc\tsplit\tgenre\tsize\na\ttrain\tnews\t1\nb\tdev\tblog\t2\n\nc\ttrain\tblog\t3\n"))
	require.NoError(t, err)
	assert.Equal(t, map[string][]SplitEntry{"train": {{"a", "news"}, {"c", "blog"}}, "dev": {{"b", "blog"}}}, splits)

	_, err = ReadSplits(strings.NewReader("a\ttrain\tnews\n"))
	assert.ErrorContains(t, err, "line 1: the header")
}
