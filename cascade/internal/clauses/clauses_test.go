package clauses_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
)

// facts lists what the clause of a word says, as "role=head", "status=..." and "source=...".
func facts(d *doc.Document, predicate string) []string {
	for _, c := range d.Clauses {
		if d.TokenText(c.Predicate) != predicate {
			continue
		}
		all := []string{"status=" + c.Status.String()}
		if c.Source != doc.None {
			all = append(all, "source="+d.TokenText(c.Source))
		}
		for _, arg := range d.ArgsOf(&c) {
			role := arg.Role.String()
			if arg.Role == doc.Prepositional {
				role = d.TokenText(arg.Marker)
			}
			all = append(all, role+"="+d.TokenText(arg.Head))
		}
		return all
	}
	return nil
}

// A row is a predicate, facts that must hold of it, and its sentence's tree. A fact after ! must not hold.
type row struct{ predicate, want, tree string }

// unmet lists the row's facts that are wrong in a document.
func (r row) unmet(d *doc.Document) []string {
	got := facts(d, r.predicate)
	return slices.DeleteFunc(strings.Fields(r.want), func(want string) bool {
		fact, negated := strings.CutPrefix(want, "!")
		return slices.Contains(got, fact) != negated
	})
}

func check(t *testing.T, rows []row) {
	t.Helper()
	for _, r := range rows {
		_, d := fixed.Read(t, r.tree)
		assert.Empty(t, r.unmet(d), "%s has %v", d.Text, facts(d, r.predicate))
	}
}

// Parts of many trees.
const (
	bank, farm = " (NP the bank) ", " (NP the farm) "
	sold       = " (VP sold/VBD" + farm + ") "
	sell       = " (VP sell/VB" + farm + ") "
	toSell     = " (S (VP to" + sell + ")) "
	thatItSold = " (SBAR that (S it" + sold + ")) "
	flooded    = " (VP has (VP flooded/VBN)) "
	isEmpty    = " (VP is (ADJP-PRD empty/JJ)) "
	byTheBank  = " (PP by (NP-LGS the bank)) "
)

var constructions = []row{
	{"sold", "subject=bank object=farm to=neighbour",
		`(S (NP The bank) (VP sold/VBD` + farm + `(PP to (NP a neighbour))) .)`},
	{"sold", "subject=bank object=farm", `(S (NP The farm) (VP was (VP sold/VBN` + byTheBank + `)) .)`},
	{"sold", "object=farm by=river !subject=river",
		`(S (NP The farm) (VP was (VP sold/VBN (PP by (NP the river)))) .)`},
	{"sold", "subject=bank object=farm",
		`(S (NP (NP The bank) , (SBAR which (S` + sold + `)) ,) (VP has (VP closed/VBN)) .)`},
	{"sold", "subject=bank object=farm",
		`(S (NP (NP The farm) (SBAR that/WDT (S` + bank + `(VP sold/VBD *T*))))` + flooded + `.)`},
	{"sold", "subject=bank object=farm",
		`(S (NP (NP The farm) (SBAR (S` + bank + `(VP sold/VBD *T*))))` + flooded + `.)`},
	{"sold", "subject=bank object=farm",
		`(S (NP (NP The farm) , (VP sold/VBN (NP-TMP last/JJ year)` + byTheBank + `) ,)` + flooded + `.)`},
	{"selling", "subject=banks object=farm",
		`(S (NP (NP The banks) (VP selling/VBG` + farm + `)) (VP have/VBP (VP closed/VBN)) .)`},
	{"sold", "subject=he object=farm", `(S (NP (NP The farm) (SBAR that/WDT
		(S (NP the owner) (VP said (SBAR (S he (VP had (VP sold/VBN *T*))))))))` + isEmpty + `.)`},
	{"sell", "subject=bank object=farm", `(S (NP (NP The farm) , (SBAR which
		(S` + bank + `(VP agreed (PP on Monday) (S (VP to (VP sell/VB *T*)))))) ,)` + isEmpty + `.)`},
	{"robbed", "object=brother", `(S (NP (NP Lena_Voss/PER) , (NP (NP a teacher)
		(SBAR (WHNP whose brother) (S (VP was (VP robbed/VBN))))) ,) (VP spoke/VBD (PP on Monday)) .)`},
	{"sold", "subject=son object=farm", `(S (NP (NP Ann_Lee/PER) , (NP (NP a farmer)
		(SBAR (WHNP whose son) (S` + sold + `))) ,) (VP left/VBD) .)`},
	{"sell", "subject=bank object=What", `(SBARQ What (SQ did (NP-SBJ the bank) (VP sell/VB *T*)) ?)`},
	{"sell", "subject=bank object=farm", `(S (NP The bank) (VP agreed` + toSell + `) .)`},
	{"sell", "subject=family object=farm", `(S (NP The bank) (VP forced (NP the family)` + toSell + `) .)`},
	{"sold", "subject=bank object=farm status=occurred",
		`(S (NP The bank) (VP seems/VBZ (S (VP to (VP have (VP sold/VBN` + farm + `))))) .)`},
	{"selling", "subject=bank", `(S They (VP accused` + bank + `(PP of (S (VP selling/VBG` + farm + `)))) .)`},
	{"flooding", "subject=storm object=farms",
		`(S (NP The storm) (VP hit/VBD (NP the coast) , (S-ADV (VP flooding/VBG (NP three farms)))) .)`},
	{"sold", "subject=bank object=farm", `(S (NP The bank) (VP (VP took/VBD (NP the land)) and` + sold + `) .)`},
	{"seized", "subject=bank object=farm", `(S (NP The bank) (VP seized and sold/VBD` + farm + `) .)`},
	{"seized", "subject=bank object=farm",
		`(S (NP The farm) (VP was (VP seized/VBN and sold/VBN` + byTheBank + `)) .)`},
	{"sold", "object=farm object=mill object=shop",
		`(S (NP The bank) (VP sold/VBD (NP (NP a farm) , (NP a mill) and (NP a shop))) .)`},
	{"damaged", "object=three", `(S (S (NP Two boats) (VP were (VP sunk/VBN))) and (S three (VP damaged/VBN)) .)`},
	{"injured", "!object=the", `(S (NP (NP Most/JJS) (PP of (NP the injured/VBN))) (VP were (NP-PRD minors)) .)`},
	{"lawyer", "apposition=Ruiz", `(S (NP (NP Ana_Ruiz/PER) , (NP a lawyer) ,)` + sold + `.)`},
	{"said", "subject=owner complement=sold", `(SINV " (S We` + sold + `) , " (VP said) (NP-SBJ the owner) .)`},
	{"blew", "subject=crew object=wreck", `(S (NP The crew) (VP blew/VBD (PRT up/RP) (NP the wreck)) .)`},
	{"search", "subject=police object=farm",
		`(S (NP The police/NNS) (VP carried (PRT out/RP) (NP (NP a search) (PP of` + farm + `))) .)`},
	{"destruction", "subject=army object=farm",
		`(S They (VP regret/VBP (NP (NP the destruction) (PP of` + farm + `) (PP by (NP the army)))) .)`},
	{"sale", "possessor=bank of=farm", `(S (NP (NP (NP The bank 's) sale) (PP of` + farm + `)) (VP failed) .)`},
	{"left", "object=people result=homeless",
		`(S (NP The storm) (VP left/VBD (S (NP-SBJ 12 people/NNS) (ADJP-PRD homeless/JJ))) .)`},
	{"Injured", "object=Farmer", `(S Farmer (VP Injured/VBN (PP in Storm/NN)))`},
	{"Buy", "subject=Norvik object=Delta status=planned", `(S Norvik/ORG (VP to (VP Buy/VB Delta/ORG)))`},
	{"SOLD", "subject=BANK object=FARM", `(S (NP THE FARM/NN) (VP WAS (VP SOLD/VBN (PP BY (NP THE BANK/NN)))) .)`},
}

func TestConstructions(t *testing.T) { check(t, constructions) }

var statuses = []row{
	{"sell", "status=negated", `(S (NP The bank) (VP did not` + sell + `) .)`},
	{"sold", "status=planned", `(S Advisers (VP recommended (SBAR that (S` + farm + `(VP be (VP sold/VBN))))) .)`},
	{"sold", "status=possible", `(S (NP The farm) (VP faces/VBZ (S (VP being (VP sold/VBN)))) .)`},
	{"sold", "status=negated", `(S (NP No bank)` + sold + `.)`},
	{"sold", "status=occurred",
		`(S (NP The bank) (VP (CONJP not only/RB)` + sold + `(CONJP but also/RB) (VP closed (NP the mill))) .)`},
	{"sold", "status=occurred", `(S (NP (NP A bank) (PP with (NP no money)))` + sold + `.)`},
	{"sold", "status=negated source=bank", `(S (NP The bank) (VP denied` + thatItSold + `) .)`},
	{"sold", "status=occurred", `(S (NP The bank) (VP did not (VP deny/VB` + thatItSold + `)) .)`},
	{"sold", "status=negated", `(S There/EX (VP is (NP-PRD no evidence (SBAR that (S` + bank + sold + `)))) .)`},
	{"sell", "status=negated", `(S (NP The bank) (VP has (NP no plans` + toSell + `)) .)`},
	{"sell", "status=planned", `(S (NP The bank) (VP will` + sell + `) .)`},
	{"sell", "status=possible", `(S (NP The bank) (VP may` + sell + `) .)`},
	{"sells", "status=possible",
		`(S (SBAR-ADV If (S` + bank + `(VP sells/VBZ` + farm + `))) , we (VP will (VP leave/VB)) .)`},
	{"sell", "status=possible", `(SQ Did (NP-SBJ the bank)` + sell + `?)`},
	{"sell", "status=possible", `(S (NP The bank) (VP is (PP-PRD in (NP talks` + toSell + `))) .)`},
	{"sell", "status=attempted", `(S (NP The bank) (VP tried` + toSell + `) .)`},
	{"sell", "status=occurred", `(S (NP The bank) (VP managed` + toSell + `) .)`},
	{"sell", "status=cancelled", `(S (NP The bank) (VP has (VP dropped/VBN (NP its plan` + toSell + `))) .)`},
	{"sale", "status=cancelled", `(S (NP The sale) (VP was (VP called/VBN (PRT off/RP))) .)`},
	{"eviction", "status=occurred", `(S (NP The mayor) (VP condemned (NP the eviction)) .)`},
	{"eviction", "status=negated", `(S (NP The bank) (VP denied (NP the eviction)) .)`},
	{"eviction", "status=occurred",
		`(S (NP The bank) (VP denied (NP (NP responsibility) (PP for (NP the eviction)))) .)`},
	{"sold", "source=officials", `(S (S (NP The bank)` + sold + `) , officials (VP said) .)`},
	{"sold", "source=officials",
		`(S (NP The bank) (VP sold/VBD` + farm + `, (PP according/VBG (PP to officials))) .)`},
}

func TestStatusAndSource(t *testing.T) { check(t, statuses) }

// Which sentences a parser gets wrong changes each time it is trained, so only their share is held.
func TestTheParsersReadMostSentencesAsTheirTreesDo(t *testing.T) {
	const leastShare = 0.85
	rows := slices.Concat(constructions, statuses)
	analyzers := map[string]*cascade.Analyzer{"default": cascade.NewAnalyzer(), "chart": cascade.NewAnalyzer()}
	analyzers["chart"].UseChart()
	for name, a := range analyzers {
		right := 0
		for _, r := range rows {
			d := a.Read(fixed.Text(t, r.tree), doc.Date{})
			a.Parse(0)
			if unmet := r.unmet(d); len(unmet) > 0 {
				t.Logf("%s parser: %s fails %v", name, d.Text, unmet)
			} else {
				right++
			}
		}
		assert.GreaterOrEqual(t, float64(right)/float64(len(rows)), leastShare, name)
	}
}
