package clauses_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
)

var fast, accurate = cascade.NewAnalyzer(), func() *cascade.Analyzer {
	a := cascade.NewAnalyzer()
	a.UseChart()
	return a
}()

// facts lists what the clause of a word says, as "role=head", "status=..." and "source=...".
func facts(a *cascade.Analyzer, text, predicate string) []string {
	d := a.Read(text, doc.Date{})
	for s := range d.Sentences {
		a.Parse(s)
		for _, c := range d.ClausesOf(s) {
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
	}
	return nil
}

// A row is a sentence, one of its predicates, and facts that must hold. A fact after ! must not.
type row struct{ text, predicate, want string }

func check(t *testing.T, a *cascade.Analyzer, rows []row) {
	for _, r := range rows {
		got := facts(a, r.text, r.predicate)
		for want := range strings.FieldsSeq(r.want) {
			if unwanted, negated := strings.CutPrefix(want, "!"); negated {
				assert.NotContains(t, got, unwanted, r.text)
			} else {
				assert.Contains(t, got, want, r.text)
			}
		}
	}
}

var constructions = []row{
	{"The bank sold the farm to a neighbour.", "sold", "subject=bank object=farm to=neighbour"},
	{"The farm was sold by the bank.", "sold", "subject=bank object=farm"},
	{"The farm was sold by the river.", "sold", "object=farm by=river !subject=river"},
	{"The bank, which sold the farm, has closed.", "sold", "subject=bank object=farm"},
	{"The farm that the bank sold has flooded.", "sold", "subject=bank object=farm"},
	{"The farm the bank sold has flooded.", "sold", "subject=bank object=farm"},
	{"The farm, sold last year by the bank, has flooded.", "sold", "subject=bank object=farm"},
	{"The banks selling the farm have closed.", "selling", "subject=banks object=farm"},
	{"The farm that the owner said he had sold is empty.", "sold", "subject=he object=farm"},
	{"The farm, which the bank agreed on Monday to sell, is empty.", "sell", "subject=bank object=farm"},
	{"Lena Voss, a teacher whose brother was robbed, spoke on Monday.", "robbed", "object=brother"},
	{"Ann Lee, a farmer whose son sold the mill, left.", "sold", "subject=son object=mill"},
	{"What did the bank sell?", "sell", "subject=bank object=What"},
	{"The bank agreed to sell the farm.", "sell", "subject=bank object=farm"},
	{"The bank forced the family to sell the farm.", "sell", "subject=family object=farm"},
	{"The bank seems to have sold the farm.", "sold", "subject=bank object=farm status=occurred"},
	{"They accused the bank of selling the farm.", "selling", "subject=bank"},
	{"The storm hit the coast, flooding three farms.", "flooding", "subject=storm object=farms"},
	{"The bank took the land and sold the farm.", "sold", "subject=bank object=farm"},
	{"The bank seized and sold the farm.", "seized", "subject=bank object=farm"},
	{"The farm was seized and sold by the bank.", "seized", "subject=bank object=farm"},
	{"The bank sold a farm, a mill and a shop.", "sold", "object=farm object=mill object=shop"},
	{"Two boats were sunk and three damaged.", "damaged", "object=three"},
	{"Ana Ruiz, a lawyer, sold the farm.", "lawyer", "apposition=Ruiz"},
	{`"We sold the farm," said the owner.`, "said", "subject=owner complement=sold"},
	{"The crew blew up the wreck.", "blew", "subject=crew object=wreck"},
	{"The police carried out a search of the farm.", "search", "subject=police object=farm"},
	{"They regret the destruction of the farm by the army.", "destruction", "subject=army object=farm"},
	{"The bank's sale of the farm failed.", "sale", "possessor=bank of=farm"},
	{"The storm left 12 people homeless.", "left", "object=people result=homeless"},
	{"Farmer Injured in Storm", "Injured", "object=Farmer"},
	{"Norvik to Buy Delta", "Buy", "subject=Norvik object=Delta status=planned"},
	{"THE FARM WAS SOLD BY THE BANK.", "SOLD", "subject=BANK object=FARM"},
}

func TestConstructions(t *testing.T) { check(t, fast, constructions) }

func TestConstructionsByTheChartParser(t *testing.T) { check(t, accurate, constructions) }

func TestStatusAndSource(t *testing.T) {
	check(t, fast, []row{
		{"The bank did not sell the farm.", "sell", "status=negated"},
		{"Advisers recommended that the farm be sold.", "sold", "status=planned"},
		{"The farm faces being sold.", "sold", "status=possible"},
		{"No bank sold the farm.", "sold", "status=negated"},
		{"The bank not only sold the farm but also closed the mill.", "sold", "status=occurred"},
		{"A bank with no money sold the farm.", "sold", "status=occurred"},
		{"The bank denied that it sold the farm.", "sold", "status=negated source=bank"},
		{"The bank did not deny that it sold the farm.", "sold", "status=occurred"},
		{"There is no evidence that the bank sold the farm.", "sold", "status=negated"},
		{"The bank has no plans to sell the farm.", "sell", "status=negated"},
		{"The bank will sell the farm.", "sell", "status=planned"},
		{"The bank may sell the farm.", "sell", "status=possible"},
		{"If the bank sells the farm, we will leave.", "sells", "status=possible"},
		{"Did the bank sell the farm?", "sell", "status=possible"},
		{"The bank is in talks to sell the farm.", "sell", "status=possible"},
		{"The bank tried to sell the farm.", "sell", "status=attempted"},
		{"The bank managed to sell the farm.", "sell", "status=occurred"},
		{"The bank has dropped its plan to sell the farm.", "sell", "status=cancelled"},
		{"The sale was called off.", "sale", "status=cancelled"},
		{"The mayor condemned the eviction.", "eviction", "status=occurred"},
		{"The bank denied the eviction.", "eviction", "status=negated"},
		{"The bank denied responsibility for the eviction.", "eviction", "status=occurred"},
		{"The bank sold the farm, officials said.", "sold", "source=officials"},
		{"The bank sold the farm, according to officials.", "sold", "source=officials"},
	})
}
