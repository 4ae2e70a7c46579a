package chart_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag/chart"
	"github.com/sluice-ie/sluice/cascade/ltag/written"
)

var analyzer = cascade.NewAnalyzer()

func parserOf(t *testing.T, grammar string) *chart.Written {
	g, err := written.Load("grammar.toml", strings.NewReader(grammar))
	require.NoError(t, err)
	return chart.NewWritten(chart.Compile(g))
}

func example(t *testing.T, name string) *chart.Written {
	file, err := os.ReadFile("../../../examples/grammars/" + name + ".toml")
	require.NoError(t, err)
	return parserOf(t, string(file))
}

func accepts(p *chart.Written, text string) bool {
	_, err := p.Parse(analyzer.Read(text, doc.Date{}), 0)
	return err == nil
}

func derive(t *testing.T, p *chart.Written, text string) (derivation, derived string) {
	d := analyzer.Read(text, doc.Date{})
	_, err := p.Parse(d, 0)
	require.NoError(t, err, text)
	return p.Draw(d, 0), p.Penn(d, 0).String()
}

func TestSubstitutionAndAdjunction(t *testing.T) {
	derivation, derived := derive(t, example(t, "english"), "Harry likes peanuts passionately")
	assert.Equal(t, `likes  transitive (S NP↓ (VP V◇ NP↓))
├─ Harry  substitution at 1  name (NP N◇)
├─ peanuts  substitution at 2.2  name (NP N◇)
└─ passionately  adjunction at 2  adverb (VP VP* Adv◇)
`, derivation)
	assert.Equal(t, "(S (NP (N Harry)) (VP (VP (V likes) (NP (N peanuts))) (Adv passionately)))", derived)
}

func TestLongDistanceDependencyIsLocal(t *testing.T) {
	derivation, derived := derive(t, example(t, "english"), "who does Bill think Harry likes")
	assert.Equal(t, `likes  object-question (S WH↓ (S NP↓ (VP V◇ NP:t)))
├─ who  substitution at 1  wh (WH N◇)
├─ think  adjunction at 2  bridge (S NP↓ (VP V◇ S*))
│  ├─ does  adjunction at 0  do-support (S V◇ S*)
│  └─ Bill  substitution at 1  name (NP N◇)
└─ Harry  substitution at 2.1  name (NP N◇)
`, derivation)
	assert.Equal(t, "(S (WH (N who)) (S (V does) (S (NP (N Bill)) (VP (V think) (S (NP (N Harry)) (VP (V likes) (NP (-NONE- *T*))))))))", derived)
}

func TestSeveralModifiersShareANode(t *testing.T) {
	p := parserOf(t, `trees = { go = "(S NP! (VP V@))", name = "NP@", pp = "(VP VP* (PP P@ NP!))" }
		words = { I = "name", Cambridge = "name", Harriman = "name", drove = "go", from = "pp", to = "pp" }`)
	d := analyzer.Read("I drove from Cambridge to Harriman", doc.Date{})
	_, err := p.Parse(d, 0)
	require.NoError(t, err)
	assert.Equal(t, doc.Step{Parent: 1, Tree: 3, Site: 2, Operation: doc.Adjunction}, d.Links[2].Step)
	assert.Equal(t, d.Links[2].Step, d.Links[4].Step)
	assert.Equal(t, "(S (NP I) (VP (VP (VP (V drove)) (PP (P from) (NP Cambridge))) (PP (P to) (NP Harriman))))", p.Penn(d, 0).String())
}

func TestFeaturesEnforceAgreement(t *testing.T) {
	p := example(t, "english")
	for text, grammatical := range map[string]bool{
		"Harry likes peanuts": true, "Harry like peanuts": false, "children like peanuts": true, "children likes peanuts": false,
		"children from Cambridge like Bill": true, "children from Cambridge likes Bill": false,
		"who does Harry like": true, "who do Harry like": false, "who does Harry likes": false, "who Harry likes": false,
		"who do children think Harry likes": true, "who does children think Harry likes": false, "who does Bill think Harry like": false,
	} {
		assert.Equal(t, grammatical, accepts(p, text), text)
	}
}

func TestAdjunctionConstraints(t *testing.T) {
	for constraint, want := range map[string][3]bool{
		`null = "1"`: {true, true, true}, `null = "0"`: {true, false, false}, `obligatory = "0"`: {false, true, true},
		`only = { "0" = "before" }`: {true, true, false}, `obligatory = "0", only = { "0" = "after" }`: {false, false, true},
	} {
		p := parserOf(t, fmt.Sprintf(`trees = { base = { tree = "(S X@)", %s }, before = "(S Y@ S*)", after = "(S ... Z@)" }
			words = { x = "base", y = "before", z = "after" }`, constraint))
		assert.Equal(t, want, [3]bool{accepts(p, "x"), accepts(p, "y x"), accepts(p, "x z")}, constraint)
	}
}

func TestCountingLanguage(t *testing.T) {
	p := example(t, "counting")
	var accepted []string
	var try func(text string, length int)
	try = func(text string, length int) {
		if length > 0 && accepts(p, text) {
			accepted = append(accepted, strings.ReplaceAll(text, " ", ""))
		}
		for _, word := range []string{"a ", "b ", "c ", "d "} {
			// Every string of up to six words, and beyond that every one in alphabetical order.
			if next := text + word; length < 6 || length < 12 && slices.IsSorted(strings.Fields(next)) {
				try(next, length+1)
			}
		}
	}
	try("", 0)
	assert.ElementsMatch(t, []string{"abcd", "aabbccdd", "aaabbbcccddd"}, accepted)
	for _, text := range []string{"a b a b c d c d", "a a b c b c d d", "a b c d a b c d", "a b a b c c d d"} {
		assert.False(t, accepts(p, text), text)
	}
}

// This grammar has every kind of tree, and much ambiguity.
const ambiguous = `
[trees]
clause = "(S NP! (VP V@))"
object = "(S NP! (VP V@ NP!))"
bridge = "(S NP! (VP V@ S*))"
noun = "(NP N@)"
compound = "(NP N@ ...)"
on-noun = "(NP NP* (PP P@ NP!))"
on-verb = "(VP VP* (PP P@ NP!))"
[words]
fish = ["noun", "compound", "clause", "object"]
hear = ["object", "bridge"]
in = ["on-noun", "on-verb"]
ponds = "noun"
`

// bruteForce sums the probability of every way to give each word a tree, a parent and a site.
func bruteForce(p *chart.Written, s *chart.Sentence) (total float64, derivations int) {
	n := len(s.Marks) - 1
	entries, steps := make([]chart.Entry, n), make([]doc.Step, n)
	var attach, choose func(i int)
	attach = func(i int) {
		if i < n {
			for parent := int32(-1); int(parent) < n; parent++ {
				for _, site := range sitesFor(p, entries, i, parent) {
					steps[i] = doc.Step{Parent: parent, Site: site}
					attach(i + 1)
				}
			}
			return
		}
		if !spellsSentence(p, entries, steps) {
			return
		}
		logProb := 0.0
		choices := p.Choices(entries, steps, s.Marks)
		for _, c := range choices {
			logProb += float64(p.Model.LogProb(c))
		}
		if choices != nil {
			total, derivations = total+math.Exp(logProb), derivations+1
		}
	}
	choose = func(i int) {
		if i == n {
			attach(0)
		}
		for _, e := range s.Entries {
			if e.Position == i {
				entries[i] = e
				choose(i + 1)
			}
		}
	}
	choose(0)
	return total, derivations
}

func sitesFor(p *chart.Written, entries []chart.Entry, i int, parent int32) (sites []uint8) {
	own := &p.Trees[entries[i].Tree]
	if parent == doc.None {
		if own.Kind == 0 && own.All[0].Label == p.Rules.Start {
			return []uint8{0}
		}
		return nil
	}
	for site, node := range p.Trees[entries[parent].Tree].Nodes() {
		if int(parent) != i && node.Label == own.All[0].Label {
			sites = append(sites, uint8(site))
		}
	}
	return sites
}

// spellsSentence reports whether the steps form one tree, whose derived tree has the words in their order.
func spellsSentence(p *chart.Written, entries []chart.Entry, steps []doc.Step) bool {
	d := &doc.Document{Text: "0123456789", Sentences: []doc.Sentence{{Tokens: doc.Range{End: int32(len(steps))}}}}
	roots := 0
	for i, step := range steps {
		hops := 0
		for above := step.Parent; above != doc.None; above = steps[above].Parent {
			if hops++; hops > len(steps) {
				return false
			}
		}
		if hops == 0 {
			roots++
		}
		step.Tree, step.Operation = entries[i].Tree, p.Trees[entries[i].Tree].Kind.Operation()
		d.Tokens, d.Links = append(d.Tokens, doc.Token{Start: int32(i), End: int32(i + 1)}), append(d.Links, doc.Link{Step: step})
	}
	if roots != 1 || p.Choices(entries, steps, make([]uint8, len(steps)+1)) == nil {
		return false
	}
	digits := strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, p.Penn(d, 0).String())
	return digits == d.Text[:len(steps)]
}

func TestInsideProbabilityIsTheSumOverDerivations(t *testing.T) {
	p := parserOf(t, ambiguous)
	for text, least := range map[string]int{"ponds fish": 1, "fish fish fish": 2, "fish hear fish fish": 2, "ponds hear ponds fish in ponds": 2} {
		s, err := p.Prepare(analyzer.Read(text, doc.Date{}), 0)
		require.NoError(t, err)
		want, derivations := bruteForce(p, s)
		assert.GreaterOrEqual(t, derivations, least, text)
		assert.InEpsilon(t, want, math.Exp(p.LogProb(s)), 1e-5, text)
	}
}

func TestProbabilitiesOfAllStringsSumToOne(t *testing.T) {
	p, total := example(t, "counting"), 0.0
	for n := 1; n <= 12; n++ {
		text := strings.Repeat("a ", n) + strings.Repeat("b ", n) + strings.Repeat("c ", n) + strings.Repeat("d ", n)
		logProb, err := p.Parse(analyzer.Read(text, doc.Date{}), 0)
		require.NoError(t, err)
		total += math.Exp(logProb)
	}
	assert.InDelta(t, 1-math.Pow(0.5, 12), total, 1e-5)
}

// reestimate runs some rounds, and requires that the likelihood never falls, and rises in all.
func reestimate(t *testing.T, p *chart.Parser, rounds int, add func(*chart.Round)) (weights *chart.Weights) {
	var likelihoods []float64
	for range rounds {
		round := p.NewRound(weights)
		add(round)
		require.Equal(t, round.Sentences, round.Parsed)
		if len(likelihoods) > 0 {
			assert.GreaterOrEqual(t, round.LogLikelihood, likelihoods[len(likelihoods)-1]-1e-4)
		}
		likelihoods, weights = append(likelihoods, round.LogLikelihood), round.Weights()
	}
	assert.Greater(t, likelihoods[rounds-1], likelihoods[1])
	return weights
}

func TestReestimationLearnsFromRawText(t *testing.T) {
	p := parserOf(t, ambiguous)
	const unsure = "ponds hear fish in ponds"
	// The first text shows the noun taking "in", and the second favours the verb.
	for text, wantParent := range map[string]int32{"fish in ponds hear ponds": 2, "ponds hear ponds in ponds": 1} {
		corpus := []string{unsure, "fish hear ponds fish", "ponds hear fish", text, text, text}
		weights := reestimate(t, &p.Parser, 12, func(round *chart.Round) {
			for _, text := range corpus {
				s, err := p.Prepare(analyzer.Read(text, doc.Date{}), 0)
				require.NoError(t, err)
				round.Add(s)
			}
		})
		var file bytes.Buffer
		require.NoError(t, weights.Write(&file))
		stored, err := chart.ReadWeights(&file)
		require.NoError(t, err)

		adapted := chart.NewWritten(p.Grammar)
		adapted.Model = adapted.Adapt(adapted.Model, stored)
		d := analyzer.Read(unsure, doc.Date{})
		_, err = adapted.Parse(d, 0)
		require.NoError(t, err)
		assert.Equal(t, wantParent, d.Links[3].Parent, text)
	}
}

func TestReestimationOfTheBuiltInGrammar(t *testing.T) {
	p := cascade.NewAnalyzer().UseChart()
	reestimate(t, &p.Parser, 5, func(round *chart.Round) {
		d := analyzer.Read("The crew sold the boat in Bergen. A buyer from Oslo sold the nets to the crew. The boat sank in a storm.", doc.Date{})
		for s := range d.Sentences {
			analyzer.Chunk(s)
			round.Add(p.Prepare(d, s))
		}
	})
}

func TestSentenceOverBudgetKeepsTheFastDerivation(t *testing.T) {
	const text = "The crew that found the wreck in March has sold its cargo to a museum."
	want := func() string {
		d := analyzer.Read(text, doc.Date{})
		analyzer.Parse(0)
		return cascade.Grammar().Draw(d, 0)
	}()
	p, d := cascade.NewAnalyzer().UseChart(), analyzer.Read(text, doc.Date{})
	analyzer.Chunk(0)
	p.Budget = 10
	assert.False(t, p.Parse(d, 0))
	assert.Equal(t, want, cascade.Grammar().Draw(d, 0))
	p.Budget = 0
	assert.True(t, p.Parse(d, 0))
}
