package match_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade/fixed"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/match"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
	"github.com/sluice-ie/sluice/patterns/story"
)

// An example is a pattern, a story, and its matches: "a=Ann b=a car; b=a bus".
type example struct{ pattern, trees, want string }

func newVocabulary(t *testing.T) *match.Vocabulary {
	t.Helper()
	table := classes.NewTable()
	for class, entries := range map[string][]string{
		"vehicle": {"car", "bus", "van"}, "disease": {"dengue"}, "post": {"chairman"}, "deal": {"buy", "sell"},
		"group": {"convoy"}, "of": {"of"},
	} {
		for _, entry := range entries {
			require.NoError(t, table.Add(table.Declare(class), notation.Term{Text: entry}, ""))
		}
	}
	return &match.Vocabulary{Classes: table}
}

// newMatcher opens a story, once everything is compiled. It looks through "convoy of".
func newMatcher(t *testing.T, v *match.Vocabulary, trees string) *match.Matcher {
	t.Helper()
	s := story.Over(v.Classes.Index())
	fixed.Impose(t, s.Analyzer, trees)
	s.Open(news.Document{Text: fixed.Text(t, trees)})
	through := match.Through{Nouns: v.Classes.Declare("group"), Prepositions: v.Classes.Declare("of")}
	return &match.Matcher{Story: s, Phrases: v.NewPhrases(s), Through: []match.Through{through}}
}

func show(m *match.Matcher, found match.Match, captures []match.Capture) string {
	var all []string
	for i, capture := range captures {
		for _, f := range m.Fills(found, captures, i) {
			all = append(all, capture.Text+"="+m.Story.Text(f.Span))
		}
	}
	if all == nil {
		return "match"
	}
	slices.SortStableFunc(all, func(a, b string) int { return int(a[0]) - int(b[0]) })
	return strings.Join(all, " ")
}

func clauseMatches(m *match.Matcher, pattern *match.Clause) string {
	var all []string
	for i := range int32(len(m.Story.Doc.Tokens)) {
		if found, ok := m.Clause(pattern, i); ok {
			all = append(all, show(m, found, pattern.Captures))
		}
	}
	return strings.Join(all, "; ")
}

func sequenceMatches(m *match.Matcher, pattern *match.Sequence) string {
	var all []string
	for s := range m.Story.Doc.Sentences {
		for found := range m.Sequence(pattern, s) {
			all = append(all, show(m, found, pattern.Captures))
		}
	}
	return strings.Join(all, "; ")
}

func assertClauses(t *testing.T, vocabulary func(*testing.T) *match.Vocabulary, examples []example) {
	t.Helper()
	for _, e := range examples {
		v := vocabulary(t)
		pattern, err := v.CompileClause(e.pattern)
		require.NoError(t, err, e.pattern)
		assert.Equal(t, e.want, clauseMatches(newMatcher(t, v, e.trees), pattern), "%s on %s", e.pattern, e.trees)
	}
}

func assertSequences(t *testing.T, vocabulary func(*testing.T) *match.Vocabulary, examples []example) {
	t.Helper()
	for _, e := range examples {
		v := vocabulary(t)
		pattern, err := v.CompileSequence(e.pattern)
		require.NoError(t, err, e.pattern)
		assert.Equal(t, e.want, sequenceMatches(newMatcher(t, v, e.trees), pattern), "%s on %s", e.pattern, e.trees)
	}
}

// assertMistakes takes patterns with ^ where the mistake is.
func assertMistakes[P any](t *testing.T, compile func(string) (P, error), causes map[string]string) {
	t.Helper()
	for marked, cause := range causes {
		_, err := compile(strings.Replace(marked, "^", "", 1))
		var mistake *notation.Error
		if assert.ErrorAs(t, err, &mistake, marked) {
			assert.Contains(t, mistake.Cause, cause, marked)
			assert.Equal(t, strings.Index(marked, "^"), mistake.At, marked)
		}
	}
}
