package centering_test

import (
	_ "embed"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
)

//go:embed testdata/sentences.trees
var trees string

// analyzer knows the sentences of these tests by their trees.
func analyzer(t *testing.T) *cascade.Analyzer { return fixed.Analyzer(t, trees) }

var marks = regexp.MustCompile(`\^`)

// read analyses a text, and gives the tokens that have a ^ before them.
func read(a *cascade.Analyzer, marked string) (d *doc.Document, heads []int32) {
	d = a.Read(strings.ReplaceAll(marked, "^", ""), doc.Date{})
	for n, at := range marks.FindAllStringIndex(marked, -1) {
		heads = append(heads, int32(slices.IndexFunc(d.Tokens, func(t doc.Token) bool { return int(t.Start) == at[0]-n })))
	}
	return d, heads
}

// spell gives a mention as a slot would have it.
func spell(d *doc.Document, head int32) string {
	if name := d.NameAt(head); name != nil {
		return d.TextOf(name.Tokens)
	}
	return d.TextOf(d.Group(head))
}

// A story has its referents listed for its marked mentions, with "" for one that stands for itself.
type story struct{ text, referents string }

func checkReferents(t *testing.T, stories []story) {
	t.Helper()
	a := analyzer(t)
	for _, s := range stories {
		for _, recase := range []func(string) string{strings.Clone, strings.ToUpper} {
			d, heads := read(a, recase(s.text))
			var got []string
			for _, head := range heads {
				if referent := a.Referent(head); referent != head {
					got = append(got, spell(d, referent))
				} else {
					got = append(got, "")
				}
			}
			assert.Equal(t, recase(s.referents), strings.Join(got, "|"), d.Text)
		}
	}
}

func TestPronouns(t *testing.T) {
	checkReferents(t, []story{
		{"Laura Medina met Peter Hall on Monday. ^He thanked ^her.", "Peter Hall|Laura Medina"},
		{"Mr. Okafor phoned Mrs. Lindqvist. ^She was out.", "Lindqvist"},
		{"Peter Hall said that Carlos Vega had hurt ^himself.", "Carlos Vega"},
		{"Peter Hall said that Carlos Vega had hurt ^him.", "Peter Hall"},
		{"Peter Hall met Carlos Vega. ^He paid ^him.", "Peter Hall|Carlos Vega"},
		{"Norvik Corp. said ^it would close ^its mill.", "Norvik Corp.|Norvik Corp."},
		{"Norvik Corp. sold a ship. The price was low. ^It expects a loss.", "Norvik Corp."},
		{"In a letter to the Trade Commission, Norvik Corp. said on Monday that ^it had grown.", "Norvik Corp."},
		{"A tractor arrived. The farmer wanted ^it.", "A tractor"},
		{"Men stole a truck. Police recovered ^it.", "a truck"},
		{"Norvik Marine Corp. has offices in Peru. ^He works there.", ""},
		{"Three miners entered the tunnel. ^They found a pump.", "Three miners"},
		{"In ^her first speech, Laura Medina promised reforms.", "Laura Medina"},
		{"Laura Medina left at noon. The roads were wet. Traffic was slow. The rain went on. ^She arrived late.", "Laura Medina"},
		{"Peter Hall opened the meeting. ^She spoke first.", ""},
		{"The bridge fell. ^He ran.", ""},
	})
}

func TestEmptyIt(t *testing.T) {
	checkReferents(t, []story{
		{"The council met on Monday. ^It rained all day.", ""},
		{"Norvik Corp. said ^it was too early to comment.", ""},
		{"The mill burned down. ^It is believed that nobody was inside.", ""},
		{"The mill burned down. ^It seems that nobody was inside.", ""},
		{"The new road will make ^it easier for the farmers to sell.", ""},
		{"Norvik Corp. said ^it was ready to sell.", "Norvik Corp."},
	})
}

func TestQuotations(t *testing.T) {
	checkReferents(t, []story{
		{`"^I was robbed," Laura Medina said.`, "Laura Medina"},
		{`“^I was robbed,” said Laura Medina. “They took ^my car.”`, "Laura Medina|Laura Medina"},
		{`Peter Hall resigned on Monday. "^I am tired," he said.`, "Peter Hall"},
		{`"^We have sold the mill," Norvik Corp. said.`, "Norvik Corp."},
		{`"^We have sold the mill," said Peter Hall, the chairman of Norvik Corp.`, "Norvik Corp."},
		{`"^We were afraid," Peter Hall said.`, ""},
		{`Peter Hall said that the shop was shut. ^I went home.`, ""},
	})
}

func TestDescriptions(t *testing.T) {
	checkReferents(t, []story{
		{"Norvik Corp. has hired Brandt Inc. as an adviser. The ^company declined to comment.", "Norvik Corp."},
		{"Brandt Inc. is losing money. Norvik Corp. wants to buy the ^company.", "Brandt Inc."},
		{"Norvik Corp. owns part of Brandt Inc. and a mill. It does not want control of the ^company.", "Brandt Inc."},
		{"Attorney General Carlos Vega spoke on Monday. Few came. The ^attorney general left early.", "Carlos Vega"},
		{"Attorney General Carlos Vega spoke on Monday. The attorney ^general stayed.", "Carlos Vega"},
		{"A red delivery truck hit a wall. Police towed the ^truck away.", "A red delivery truck"},
		{"A red delivery truck hit a wall. The blue ^truck drove on.", ""},
		{"A red delivery truck hit a wall. The other ^truck drove on.", ""},
		{"The new mayor of Lima met reporters. The ^mayor of Cusco stayed away.", ""},
		{"Norvik Corp. grew last year. The ^company that supplies it shrank.", ""},
		{"Floods hit Peru in March. The ^country has asked for help.", "Peru"},
	})
}

func TestApposition(t *testing.T) {
	checkReferents(t, []story{
		{"Laura Medina, a ^lawyer, won the case.", "Laura Medina"},
		{"The firm hired a ^lawyer, Laura Medina, on Monday.", "Laura Medina"},
		{"The ^president of the club, Carlos Vega, has resigned.", "Carlos Vega"},
		{"Carlos Vega, a retired teacher, won the prize. The ^teacher was delighted.", "Carlos Vega"},
		{"The ^driver was identified as Carlos Vega.", "Carlos Vega"},
		{"They reached the ^city of Arequipa.", "Arequipa"},
		{"They reached the ^capital of Peru.", ""},
		{"They photographed a ^bridge, Carlos Vega said.", ""},
	})
}

func TestAliases(t *testing.T) {
	checkReferents(t, []story{
		{"Laura Medina won the vote. Few had expected ^Medina to win.", "Laura Medina"},
		{"Carlos Vega Montoya was elected. Vega ^Montoya thanked voters. Later ^Vega flew home.", "Carlos Vega Montoya|Carlos Vega Montoya"},
		{"Norvik Marine Corp. lost money. Analysts expect ^Norvik to recover.", "Norvik Marine Corp."},
		{"The National Farmers Union called a strike. Ministers met the ^NFU on Monday.", "National Farmers Union"},
		{"The Democratic Labor Party (^PDT) won. Voters trust the ^PDT.", "Democratic Labor Party|Democratic Labor Party"},
		{"Peter Medina married Laura ^Medina. Mr. ^Medina is a cook.", "|Peter Medina"},
		{"Lima Cement Corp. has a plant in ^Lima.", ""},
	})
}

func TestNamesakesStayApart(t *testing.T) {
	a := analyzer(t)
	for _, text := range []string{
		"Peter ^Medina spoke first. Medina was brief. Then Carlos ^Medina spoke.",
		"Mr. ^Medina spoke first. Then Mrs. ^Medina spoke.",
		"Norvik Marine ^Corp. sued Norvik Foods ^Inc. on Monday.",
	} {
		_, heads := read(a, text)
		assert.NotEqual(t, a.Entity(heads[0]), a.Entity(heads[1]), text)
	}
}

func TestAnEntityIsItsFirstMention(t *testing.T) {
	a := analyzer(t)
	_, heads := read(a, "The firm hired a ^lawyer, Laura ^Medina, on Monday. ^Medina said ^she was glad.")
	for _, head := range heads {
		assert.Equal(t, heads[0], a.Entity(head))
	}
	assert.Equal(t, doc.None, a.Antecedent(heads[0]))
	assert.Equal(t, heads[0], a.Antecedent(heads[1]))
	assert.Equal(t, heads[1], a.Antecedent(heads[2]))
	assert.Contains(t, a.Entities(), heads)
}

func TestMembers(t *testing.T) {
	a := analyzer(t)
	for _, text := range []string{
		"Norvik ^Corp. is talking to Brandt ^Inc. about a mill. The two ^firms expect a deal.",
		"Laura ^Medina and Peter ^Hall arrived on Monday. ^They left on Friday.",
	} {
		_, heads := read(a, text)
		first, second := a.Members(heads[2])
		assert.Equal(t, heads[:2], []int32{first, second}, text)
		assert.Equal(t, heads[2], a.Entity(heads[2]), "a pair is neither of its members")
	}
	_, heads := read(a, "Norvik Corp. beat Brandt Inc. and Tolland Ltd. in court. The two ^firms will appeal.")
	first, _ := a.Members(heads[0])
	assert.Equal(t, doc.None, first)
}

func TestTransitions(t *testing.T) {
	const opening = "Laura Medina runs a bakery. She opened it in May. "
	a := analyzer(t)
	for ending, want := range map[string]doc.Transition{
		"She employs Peter Hall.":                                 doc.Continue,
		"Peter Hall helps her.":                                   doc.Retain,
		"Peter Hall helps her. He likes bread.":                   doc.SmoothShift,
		"She employs Peter Hall. The customers have praised him.": doc.RoughShift,
		"Peter Hall helps her. Prices are rising in the valley.":  doc.NoCenter,
	} {
		d, _ := read(a, opening+ending)
		assert.Equal(t, want, a.Utterance(len(d.Sentences)-1).Transition, ending)
	}
}

func TestCentersAreRankedByRole(t *testing.T) {
	a := analyzer(t)
	_, heads := read(a, "Peter Hall arrived. At the ^station, Laura ^Medina greeted ^him.")
	assert.Equal(t, doc.Utterance{Forward: []int32{heads[1], heads[2], heads[0]}, Backward: heads[2], Transition: doc.Retain}, a.Utterance(1))
	assert.Equal(t, doc.None, a.Utterance(0).Backward)
}

const report = `Norvik buys mill

Norvik Marine Corp. said it had bought a paper mill from the National Farmers Union (NFU). The company paid in cash.
Its chairman, Peter Hall, thanked Laura Medina, a lawyer. "I owe her a lot," he said. "We could not have done it alone."

In her reply, Medina praised Hall and Carlos Vega. They had worked for months. It is clear that the mill needs repairs.
The workers fear for their jobs. The NFU told them that it would help. The lawyer said she trusted Norvik. Vega agreed with her.
`

func TestAnswersDoNotDependOnWhatWasAskedBefore(t *testing.T) {
	a := cascade.NewAnalyzer()
	for _, text := range []string{report, strings.ToUpper(report)} {
		d := a.Read(text, doc.Date{})
		var questions []func() []int32
		for i := range int32(len(d.Tokens)) {
			questions = append(questions, func() []int32 {
				first, second := a.Members(i)
				return []int32{a.Antecedent(i), a.Entity(i), a.Referent(i), first, second}
			})
		}
		for s := range d.Sentences {
			questions = append(questions, func() []int32 {
				u := a.Utterance(s)
				return append([]int32{u.Backward, int32(u.Transition)}, u.Forward...)
			})
		}
		var alone [][]int32
		for _, ask := range questions {
			a.Read(text, doc.Date{})
			alone = append(alone, ask())
		}
		for seed := range uint64(10) {
			random := rand.New(rand.NewPCG(seed, 0))
			a.Read(text, doc.Date{})
			for range seed {
				a.Parse(random.IntN(len(d.Sentences)))
			}
			for _, q := range random.Perm(len(questions)) {
				require.Equal(t, alone[q], questions[q](), "question %d", q)
			}
		}
	}
}

func countParsed(d *doc.Document) (n int) {
	for _, s := range d.Sentences {
		if s.Depth == doc.Parsed {
			n++
		}
	}
	return n
}

func TestParsingStaysInAWindow(t *testing.T) {
	a := analyzer(t)
	text := "Peter Medina sings. " + strings.Repeat("He tours with the band. ", 50) + "^He likes Lima. Critics admire Mr. ^Medina."
	d, heads := read(a, text)
	assert.Equal(t, int32(1), a.Entity(heads[1]))
	assert.Zero(t, countParsed(d), "an alias needs no parse")
	a.Antecedent(heads[0])
	assert.Equal(t, 3, countParsed(d))
	d, _ = read(a, text)
	assert.Equal(t, doc.Continue, a.Utterance(50).Transition)
	assert.Equal(t, 5, countParsed(d))
}

func TestLongChains(t *testing.T) {
	a := analyzer(t)
	d, heads := read(a, "Peter ^Hall sings. "+strings.Repeat("He tours. Hall rests. ", 3000)+"^He sleeps.")
	assert.Equal(t, heads[0], a.Referent(heads[1]))
	assert.Equal(t, doc.None, a.Antecedent(int32(len(d.Tokens))))
}

func TestOddTexts(t *testing.T) {
	a := cascade.NewAnalyzer()
	for _, text := range []string{"", "It", `"I`, "(NFU)", ", Hall and", "the mayor of", strings.Repeat("his ", 2000), strings.Repeat(`Hall, a cook, "we (`, 500)} {
		d := a.Read(text, doc.Date{})
		for _, entity := range a.Entities() {
			assert.True(t, slices.IsSorted(entity), text)
		}
		for s := range d.Sentences {
			u := a.Utterance(s)
			assert.Equal(t, u.Backward == doc.None, u.Transition == doc.NoCenter)
		}
	}
}

func BenchmarkReferents(b *testing.B) {
	a, text := cascade.NewAnalyzer(), strings.Repeat(report+"\n", 10)
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		d := a.Read(text, doc.Date{})
		for i := range int32(len(d.Tokens)) {
			a.Referent(i)
		}
	}
}

// Such a link once made a loop. The parser gives it where it takes the object of a verb of saying for its subject too.
func TestNoMentionIsItsOwnAntecedent(t *testing.T) {
	a := cascade.NewAnalyzer()
	for _, subject := range []string{"", "Reuters Alba Nova ", "The group "} {
		for _, aside := range []string{"", `- which means "White Dawn is Rising" - `, `- which means "Foreign Trade is Forbidden" - `} {
			for _, rest := range []string{"has declared ^itself loyal to Nova State", "declared ^itself the winner.", "says ^it won."} {
				_, heads := read(a, subject+aside+rest)
				assert.Less(t, a.Antecedent(heads[0]), heads[0])
			}
		}
	}
}
