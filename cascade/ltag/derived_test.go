package ltag_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

// derivation takes a tree apart.
func derivation(t *testing.T, tree string) (*ltag.Grammar, *doc.Document) {
	t.Helper()
	a := cascade.NewAnalyzer()
	g := fixed.Impose(t, a, tree)
	d := a.Read(fixed.Text(t, tree), doc.Date{})
	a.Parse(0)
	return g, d
}

var leaf, tag = regexp.MustCompile(`\([^\s()]+ ([^\s()]+)\)`), regexp.MustCompile(`/[A-Z]+`)

// derived gives the derived tree without its tags.
func derived(g *ltag.Grammar, d *doc.Document) string {
	return leaf.ReplaceAllString(g.Penn(d, 0).String(), "$1")
}

func TestADerivationBuildsTheTreeThatItCameFrom(t *testing.T) {
	for _, tree := range []string{
		`(S (NP-SBJ The old/JJ bank) (VP sold/VBD (NP farms) (PP in (NP Peru))) .)`,
		`(S (PP In (NP Peru)) , (NP-SBJ banks) (VP may (VP have (VP failed/VBN))) .)`,
		`(S (NP-SBJ Banks) (VP have/VBP never (VP failed/VBN)) .)`,
		`(S (NP-SBJ Banks) (VP will (VP (VP buy/VB (NP land)) and (VP sell/VB (NP farms)))) .)`,
		`(S (NP-SBJ Banks) (VP (VP have/VBP (VP grown/VBN)) and (VP will (VP fail/VB))) .)`,
		`(NP (NP a farm) , (NP a mill) and (NP a shop))`,
		`(NP oats and rye)`,
		`(NP (NP (NP the bank) 's) farm)`,
		`(NP (NP a farm) (PP in (NP Peru)) (PP with (NP a mill)))`,
		`(SQ Did (NP-SBJ it) (VP fail/VB) ?)`,
		`(SINV (S (NP-SBJ It) (VP failed)) , (VP said) (NP-SBJ police) .)`,
	} {
		assert.Equal(t, tag.ReplaceAllString(tree, ""), derived(derivation(t, tree)))
	}
}

func TestUnspokenPhrasesAreInTheDerivedTree(t *testing.T) {
	assert.Equal(t, `(S (NP-SBJ It) (VP tried (S (NP-SBJ *) (VP to (VP be (VP sold (NP *)))))))`,
		derived(derivation(t, `(S It (VP tried (S (VP to (VP be (VP sold/VBN))))))`)))
}

const distantGap = `(NP (NP land) (SBAR which (S she (VP says/VBZ (SBAR (S they (VP sold/VBD *T*)))))))`

func TestAPredicativeTreeWrapsItsHost(t *testing.T) {
	g, d := derivation(t, distantGap)
	assert.Equal(t, `land  (NP N◇)
└─ which  adjunction at 0  (NP NP* (SBAR (WHNP Wh◇) S↓))
   └─ sold  substitution at 2.2  (S NP-SBJ↓ (VP V◇ NP:t))
      ├─ says  adjunction at 0  (S NP-SBJ↓ (VP V◇ (SBAR S*)))
      │  └─ she  substitution at 1  (NP N◇)
      └─ they  substitution at 1  (NP N◇)
`, g.Draw(d, 0))
	assert.Equal(t, `(NP (NP land) (SBAR (WHNP which) `+
		`(S (NP-SBJ she) (VP says (SBAR (S (NP-SBJ they) (VP sold (NP *T*))))))))`, derived(g, d))
}

func TestWhatFoundNoHostIsAFragment(t *testing.T) {
	g, d := derivation(t, `(S Banks (VP sold/VBD farms (PP in Peru)) .)`)
	d.Links[2].Parent, d.Links[3].Parent = doc.None, doc.None
	assert.Equal(t, `(FRAG (S (NP-SBJ Banks) (VP sold)) (NP farms) (PP in (NP Peru)) .)`, derived(g, d))
	assert.Equal(t, doc.Range{First: 3, End: 5}, g.Derive(d, 0)[2].Span())
}

func TestLogicGivesEachWordATermAndComposesThem(t *testing.T) {
	g, d := derivation(t, `(S banks (VP sold/VBD (NP the farms)) .)`)
	assert.Equal(t, `  banks          banks
  sold           λx.λy.(sold [agent x] [theme y])
  the            λx.(the x)
  farms          farms
(sold [agent banks] [theme (the farms)])
`, g.Logic(d, 0, d.TokenText))
}

func TestLogicFollowsTheDerivation(t *testing.T) {
	for tree, want := range map[string]string{
		`(S farms (VP were (VP sold/VBN)))`:        "(were (sold [theme farms]))",
		`(S farms (VP are (ADJP-PRD cheap/JJ)))`:   "(are [agent farms] [attribute cheap])",
		`(S we (VP tried (S (VP to (VP go/VB)))))`: "(tried [agent we] [theme (to (go [agent _]))])",
		`(NP big/JJ old/JJ farms)`:                 "(big (old farms))",
		`(NP (NP the farms) and (NP the mills))`:   "(and farms mills)",
		`(NP (NP we) (SBAR who (S (VP failed))))`:  "(who we λt.(failed [agent t]))",
		distantGap: "(which land λt.(says [agent she] [theme (sold [agent they] [theme t])]))",
	} {
		g, d := derivation(t, tree)
		withoutArticles := func(i int32) string {
			if d.Tokens[i].Tag == doc.DT {
				return ""
			}
			return d.TokenText(i)
		}
		lines := strings.Split(strings.TrimSpace(g.Logic(d, 0, withoutArticles)), "\n")
		assert.Equal(t, want, lines[len(lines)-1])
	}
}
