package engine_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/patterns/engine"
)

func TestExamplePacksPassCheck(t *testing.T) {
	paths, _ := filepath.Glob("../../examples/packs/*.toml")
	require.NotEmpty(t, paths)
	for _, path := range paths {
		pack, err := engine.Load(path)
		require.NoError(t, err)
		assertChecks(t, pack)
		assert.Empty(t, pack.Warnings(nil), path)
	}
}

const posts = `
[[phrases]]
class    = "post"
sequence = '(head|director) of <c>'
[[phrases]]
class    = "holder"
sequence = '<:post> , <a:name.person>'
`

func TestBuiltPhrases(t *testing.T) {
	expect(t, clause(`hire <b:post>`)+posts, stories{
		"They hired a head of sales.": "b=a head of sales c=sales",
		"They hired a head.":          "",
	})
	expect(t, "sequence = '<:holder> , say'\n"+posts, stories{
		"The director of the zoo, Ann Lee, said so.": "a=Ann Lee c=the zoo",
		"The keeper of the zoo, Ann Lee, said so.":   "",
	})
	expect(t, clause(`<b> resign`)+`when = 'b.is("post")'`+posts, stories{
		"The head of sales resigned. The head resigned.": "b=The head",
	})
}

func TestMistakesInPhrases(t *testing.T) {
	const rule = "[[phrases]]\nclass = 'lot'\nsequence = "
	expectFaults(t, unfinished+"clause = 'sell <what:lot>'\n", []mistake{
		{rule + "'<:lot> of cars'", `p.toml:13:15: "lot" is built by this rule or a later one; a rule can use only the phrases of those above it`},
		{rule + "'lot of <wat>'", `p.toml:13:21: this capture fills no slot and is in no expression of any pattern that uses "lot"`},
		{rule + "'lot'\n[[patterns]]\nname = 'q'\ntemplate = 't'\nclause = '@lot'", `p.toml:17:11: a predicate is a word, not a built phrase; use a sequence`},
		{rule + "'lot'\n[places]\nAtlantiss = ['Poseidonia']", `p.toml:15:1: the gazetteer has no place "Atlantiss"; name a country, or a region or town as in "Lima, Peru"`},
	})
}

// The same item must behave alike wherever it stands in a pattern, and wherever the match stands in its sentence.
func TestOptionalAndRepeatedPartsAnywhere(t *testing.T) {
	for repeat, allowed := range map[string][3]bool{"?": {true, true, false}, "*": {true, true, true}, "+": {false, true, true}} {
		for at := range 3 {
			items := slices.Insert([]string{"oak", "elm"}, at, "fir"+repeat)
			pack := load(t, workshop+"sequence = 'text=("+strings.Join(items, " ")+")'")
			for n, whole := range allowed {
				run := strings.Join(slices.Insert([]string{"oak", "elm"}, at, slices.Repeat([]string{"fir"}, n)...), " ")
				for _, frame := range []string{"%s", "%s grew .", "we saw , %s", "so , %s grew ."} {
					got := brief(pack.NewExtractor().Extract(wednesday(fmt.Sprintf(frame, run))))
					assert.Equal(t, whole, got == "text="+run, "%v on %q in %q gives %q", items, run, frame, got)
				}
			}
		}
	}
}

func TestClassesFromFiles(t *testing.T) {
	pack := func(members string) string {
		_, slots, _ := strings.Cut(workshop, "[templates.t]")
		return "[classes]\ndrug = [" + members + "]\n[templates.t]" + slots + clause(`take <b:drug>`)
	}
	write(t, map[string]string{
		"p.toml":          pack(`{ file = "plain.txt" }, { file = "lists/drugs.csv", column = "brand name", value = "Generic" }`),
		"plain.txt":       "\ufeff# painkillers\r\naspirin\r\n\r\n cough syrup \r\n",
		"lists/drugs.csv": "\ufeffApproved drugs;\r\nGeneric;Brand Name\r\nibuprofen;Advil\r\n;\r\n\"paracetamol, oral\";Tylenol\r\n",
	})
	loaded, err := engine.Load("p.toml")
	require.NoError(t, err)
	for text, want := range (stories{"She took aspirin.": "b=aspirin", "He took cough syrups.": "b=cough syrups", "She took Tylenol.": "b=paracetamol, oral", "He took painkillers.": ""}) {
		assert.Equal(t, want, brief(loaded.NewExtractor().Extract(wednesday(text))), text)
	}
	before := loaded.Hash()
	require.NoError(t, os.WriteFile("plain.txt", []byte("aspirin"), 0o644))
	loaded, err = engine.Load("p.toml")
	require.NoError(t, err)
	assert.NotEqual(t, before, loaded.Hash())

	for members, message := range map[string]string{
		`{ file = "gone.txt" }`:                         "gone.txt: no such file or directory",
		`{ file = "../plain.txt" }`:                     "../plain.txt is outside the pack's folder; move it there",
		`{ file = "plain.txt", column = "a" }`:          "plain.txt: only a .csv or .tsv file has columns",
		`{ file = "lists/drugs.csv" }`:                  `lists/drugs.csv: say which column has the entries, as in column = "Generic"`,
		`{ file = "lists/drugs.csv", column = "name" }`: `lists/drugs.csv: no column is headed "name"; the columns are ["Generic" "Brand Name"]`,
	} {
		_, err := engine.Parse("p.toml", pack(members))
		assert.EqualError(t, err, "p.toml:2:18: "+message)
	}
}

func TestAPacksOwnPlaces(t *testing.T) {
	const places = "\n[places]\n'Cusco, Peru' = ['Qollpa Wayq', 'Tambo Nuevo']"
	expect(t, clause(`sell <b>`)+`set = { at = 'event.place', text = 'event.place.country' }`+places, stories{
		"They sold a car in Qollpa Wayq.":                                 "b=a car at=Qollpa Wayq text=Peru",
		"They sold a car in Peru. They sold the car in Tambo Nuevo.":      "b=a car at=Tambo Nuevo text=Peru",
		"They sold a car in Qollpa Wayq. They sold a car in Tambo Nuevo.": "b=a car at=Qollpa Wayq text=Peru; b=a car at=Tambo Nuevo text=Peru",
		"They sold a car in Lima. They sold a car in Tambo Nuevo.":        "b=a car at=Lima text=Peru; b=a car at=Tambo Nuevo text=Peru",
	})
	expect(t, clause(`leave <at:name.location>`)+places, stories{"They left Qollpa Wayq.": "at=Qollpa Wayq"})
}

func TestTwoTitlesOfOnePerson(t *testing.T) {
	expect(t, clause(`<a> resign`), stories{
		"Its chairman and chief executive Ann Lee resigned.": "a=Ann Lee",
		"The chairman and Ann Lee resigned.":                 "a=The chairman,Ann Lee",
	})
}

// BenchmarkLargePack has 5,000 patterns and 200,000 entries, none of whose anchors is in the stories.
func BenchmarkLargePack(b *testing.B) {
	word := func(n int) string {
		return strings.Map(func(r rune) rune { return r - '0' + 'a' }, fmt.Sprintf("%07d", n)) + "q"
	}
	var text strings.Builder
	text.WriteString("[templates.t.slots]\na = { type = 'entity' }\nb = { type = 'entity' }\n[classes]\n")
	for class := range 200 {
		fmt.Fprintf(&text, "c%d = [", class)
		for entry := range 1000 {
			fmt.Fprintf(&text, "'%s %s', ", word(entry), word(class*1000+entry))
		}
		text.WriteString("]\n")
	}
	for i := range 5000 {
		fmt.Fprintf(&text, "[[patterns]]\nname = 'p%d'\ntemplate = 't'\nwhen = 'b.head != \"x\"'\n%s = '<a> %s <b:c%d>'\n", i, []string{"clause", "sequence"}[i%2], word(i), i%200)
	}
	pack, err := engine.Parse("large", text.String())
	require.NoError(b, err)
	b.Run("load", func(b *testing.B) {
		for b.Loop() {
			_, _ = engine.Parse("large", text.String())
		}
	})
	tiny, err := engine.Parse("tiny", workshop+clause(word(0)))
	require.NoError(b, err)
	stories := documents("../../corpora/samples")
	for _, pack := range []*engine.Pack{pack, tiny} {
		b.Run("extract-"+pack.Name, func(b *testing.B) {
			for b.Loop() {
				for _, story := range stories {
					pack.NewExtractor().Extract(story)
				}
			}
		})
	}
}

// BenchmarkLongDocument should take the same time for each byte at every length.
func BenchmarkLongDocument(b *testing.B) {
	var all string
	for _, story := range documents("../../corpora/samples") {
		all += story.Text + "\n\n"
	}
	for _, name := range engine.BuiltIn() {
		pack, err := engine.Load(name)
		require.NoError(b, err)
		for _, copies := range []int{10, 100} {
			b.Run(fmt.Sprint(name, "-", copies), func(b *testing.B) {
				story := wednesday(strings.Repeat(all, copies))
				b.SetBytes(int64(len(story.Text)))
				for b.Loop() {
					pack.NewExtractor().Extract(story)
				}
			})
		}
	}
}

func TestTwoObjects(t *testing.T) {
	for _, pattern := range []string{`fine <a> <sum:money>`, `fine <sum:money> to <a>`} {
		expect(t, clause(pattern), stories{
			"The court fined Tom Reed $5,000.":                       "a=Tom Reed sum=5000",
			"Tom Reed was fined £500.":                               "a=Tom Reed sum=500",
			"Tom Reed, who was fined £15,000 in December, has left.": "a=Tom Reed sum=15000",
		})
	}
}

func TestPeopleBesideOtherNouns(t *testing.T) {
	expect(t, clause(`ban <b>`), stories{
		"Last November Tom Reed was banned.":                  "b=Tom Reed",
		"They lost the services of Tom Reed, who was banned.": "b=Tom Reed",
	})
	expect(t, clause(`<a:organization> ban <b>`), stories{"The FA banned Tom Reed.": "a=FA b=Tom Reed"})
}

func TestAnAgeIsNobody(t *testing.T) {
	const both = `(NP (NP (NP Ana_Paz/PER) , (NP 40) ,) and (NP (NP Luis_Roca/PER) , (NP 52)))`
	const three = `(NP (NP Ana_Paz/PER) , (NP 12 soldiers) and (NP a driver))`
	pack := load(t, workshop+clause(`kill <b>`))
	for tree, want := range map[string]string{
		`(S Gunmen/NNS (VP killed ` + both + `) .)`:      "b=Ana Paz,Luis Roca",
		`(S ` + both + ` , (VP were (VP killed/VBN)) .)`: "b=Ana Paz,Luis Roca",
		`(S Gunmen/NNS (VP killed ` + three + `) .)`:     "b=Ana Paz,12 soldiers,a driver",
	} {
		assert.Equal(t, want, brief(extractFixed(t, pack, tree)), tree)
	}
}

func TestWhatSomeoneBecomes(t *testing.T) {
	expect(t, clause(`<a> become <b>`), stories{
		"Ann Lee became chairman.":            "a=Ann Lee b=chairman",
		"Ann Lee went on to become chairman.": "a=Ann Lee b=chairman",
		"Ann Lee hoped to become chairman.":   "",
	})
	expect(t, clause(`appoint|elect <a> <b>`)+`set = { on = 'event.date' }`, stories{
		"Ann Lee was appointed chairman in 1999.":                                "a=Ann Lee b=chairman on=1999",
		"Ann Lee was appointed coach for the election on 17 November.":           "a=Ann Lee b=coach",
		"Ann Lee joined in 1980, and after a long fight she was elected leader.": "a=Ann Lee b=leader",
	})
	expect(t, clause(`(take over) <b>`), stories{"They took the ball over the line.": "", "They took the firm over in May.": "b=the firm"})
}
