package train

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/centering"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/names"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/places"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// A reading depends on those of earlier pronouns, so each round learns from what the round before makes of them.
const pronounRounds = 3

func trainPronouns(j *job) ([]byte, error) {
	b, err := j.bench()
	if err != nil {
		return nil, err
	}
	training, err := j.discourses("train")
	if err != nil {
		return nil, err
	}
	cases, err := j.read("coref/gap/gap-development.tsv", treebanks.ReadGAP)
	if err != nil {
		return nil, err
	}
	b.learn(training, cases)
	dev, err := j.discourses("dev")
	if err != nil {
		return nil, err
	}
	var a agreement
	for _, gold := range dev {
		a.measure(b, gold)
	}
	j.logf("pronouns: on GUM dev %.1f%% are resolved, %.1f%% of them rightly; links of descriptions are %.1f%% right, of names %.1f%%; Cb agrees in %.1f%% of sentences, the transition in %.1f%%",
		a.resolved.percent(), a.pronouns.percent(), a.descriptions.percent(), a.names.percent(), a.centers.percent(), a.transitions.percent())
	return b.weights.Bytes(), nil
}

// A bench is the cascade with a resolver whose weights can be changed.
type bench struct {
	analyzer *cascade.Analyzer
	resolver *centering.Resolver
	weights  centering.Weights
}

func (j *job) bench() (*bench, error) {
	lex, err := j.lexicon()
	if err != nil {
		return nil, err
	}
	files, err := j.models("tagger", "places", "names", "grammar", "supertagger", "parser")
	if err != nil {
		return nil, err
	}
	places.Replace(files["places"])
	b := &bench{weights: make(centering.Weights, centering.NumFeatures)}
	b.analyzer = cascade.NewAnalyzerOver(cascade.Models{
		Lexicon: lex, Grammar: ltag.OpenGrammar(files["grammar"]), Tagger: classifier.OpenWhole(files["tagger"]), Names: names.Open(files["names"]),
		Supertagger: classifier.OpenWhole(files["supertagger"]), Parser: classifier.OpenWhole(files["parser"]), Pronouns: b.weights.Bytes(),
	})
	b.resolver = centering.New(lex, b.weights, b.analyzer)
	return b, nil
}

func (b *bench) read(text string) *doc.Document {
	d := b.analyzer.Read(text, doc.Date{})
	b.resolver.Reset(d)
	return d
}

func (b *bench) learn(discourses []*discourse, cases []*treebanks.PronounCase) {
	for range pronounRounds {
		var choices []choice
		for _, gold := range discourses {
			if !gold.spoken { // in talk far more pronouns have no antecedent than in news
				choices = b.addDiscourse(choices, gold, gold.text)
				choices = b.addDiscourse(choices, gold, inCapitals(gold.text))
			}
		}
		for _, c := range cases {
			choices = b.addCase(choices, c, c.Text)
			choices = b.addCase(choices, c, c.Text) // as written, these hard cases count twice
			choices = b.addCase(choices, c, inCapitals(c.Text))
		}
		fitChoices(b.weights, choices)
	}
}

func (b *bench) addDiscourse(choices []choice, gold *discourse, text string) []choice {
	d := b.read(text)
	for i := range int32(len(d.Tokens)) {
		readings := b.resolver.Readings(i)
		if len(readings) < 2 {
			continue
		}
		entity := gold.entities[d.Tokens[i].End].narrow
		c := make(choice, len(readings))
		for k, reading := range readings {
			c[k].features = reading.Features
			if reading.Head != doc.None && entity != "" {
				label := gold.labelOf(d, reading.Head)
				c[k].right = !reading.Paired && label.narrow == entity || reading.Paired && label.wide == entity
			}
		}
		c[0].right = !c.isAnswered()
		choices = append(choices, c)
	}
	return choices
}

// addCase learns from a row of GAP, which says nothing of any mention but its two names.
func (b *bench) addCase(choices []choice, gold *treebanks.PronounCase, text string) []choice {
	d := b.read(text)
	pronoun := slices.IndexFunc(d.Tokens, func(t doc.Token) bool { return int(t.Start) == gold.Pronoun.Start })
	readings := b.resolver.Readings(int32(pronoun))
	means := map[int32]bool{}
	for _, reading := range readings {
		for k, name := range gold.Names {
			if reading.Head != doc.None && name.Start < int(d.Tokens[reading.Head].End) && int(d.Tokens[reading.Head].End) <= name.End {
				means[reading.Entity] = means[reading.Entity] || gold.Means[k]
			}
		}
	}
	neither := !gold.Means[0] && !gold.Means[1]
	var c choice
	for _, reading := range readings {
		right, known := means[reading.Entity]
		if !reading.Pronoun { // which may mean anyone
			c = append(c, option{reading.Features, right || neither && !known && reading.Head != doc.None})
		}
	}
	if !c.isAnswered() {
		return choices
	}
	return append(choices, c)
}
