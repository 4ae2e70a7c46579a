package train

import (
	"math/rand/v2"
	"slices"
	"sort"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/names"
	"github.com/sluice-ie/sluice/cascade/internal/words"
	"github.com/sluice-ie/sluice/cascade/places"
	"github.com/sluice-ie/sluice/cascade/train/fit"
)

func trainNames(j *job) ([]byte, error) {
	c, err := j.nameClass()
	if err != nil {
		return nil, err
	}
	model, err := j.fitNames(c)
	if err != nil {
		return nil, err
	}
	return model.Bytes(), j.measureNames(c, model)
}

// teachNames adds the examples of people's labels and of the teacher's, and gives the texts of both.
func (j *job) teachNames(c *nameClass, organizations []string) ([]namedText, error) {
	texts, err := j.namedTexts()
	if err != nil {
		return nil, err
	}
	taught, err := j.taughtInBothTenses(c.lexicon)
	if err != nil {
		return nil, err
	}
	companies, err := j.companies(c.lexicon)
	if err != nil {
		return nil, err
	}
	byPeople := len(texts)
	texts = append(texts, taughtNames(taught)...)
	for i := range texts {
		texts[i] = c.tidied(texts[i])
	}
	if c.profiles, err = j.profileWords(c, texts); err != nil {
		return nil, err
	}
	c.features = names.NewFeatures(c.lexicon, c.profiles)
	c.markNameWords(texts)
	pool := poolOf(texts)
	pool[doc.Organization] = slices.Concat(pool[doc.Organization], organizations, companies)
	for _, t := range texts[:byPeople] {
		c.teachInEveryCase(t)
		c.teachInEveryCase(c.swapped(t, pool))
	}
	for i, t := range texts[byPeople:] {
		c.teach(t, anySentence)
		switch i % 6 {
		case 0:
			c.teachInOtherCases(t)
		case 1, 4:
			c.teach(c.swapped(t, pool), anySentence)
		}
	}
	return texts, nil
}

func (j *job) fitNames(c *nameClass) (model names.Model, err error) {
	organizations, err := j.dictionaryOrganizations()
	if err != nil {
		return model, err
	}
	texts, err := j.teachNames(c, organizations)
	if err != nil {
		return model, err
	}
	stories, known, err := j.mucStories(c, organizations)
	if err != nil {
		return model, err
	}
	first := names.NewFinder(c.lexicon, c.fit(1))
	var labelled []namedText
	for _, story := range stories {
		labelled = append(labelled, c.modelLabelled(first, known, story))
	}
	c.markNameWords(slices.Concat(texts, labelled))
	for _, t := range labelled {
		c.teach(t, anySentence)
	}
	return c.fit(5), nil
}

// A nameClass reads texts as the cascade does, and gathers examples from them.
type nameClass struct {
	doc.Document
	lexicon       *lexicon.Lexicon
	tagger        *words.Tagger
	profiles      []uint8
	features      *names.Features
	random        *rand.Rand
	tokens, spans fit.Examples
}

func (j *job) nameClass() (*nameClass, error) {
	lex, err := j.lexicon()
	if err != nil {
		return nil, err
	}
	tagger, err := j.model("tagger")
	if err != nil {
		return nil, err
	}
	gazetteer, err := j.model("places")
	if err != nil {
		return nil, err
	}
	places.Replace(gazetteer)
	return &nameClass{lexicon: lex, tagger: words.NewTagger(lex, classifier.OpenWhole(tagger)), random: rand.New(rand.NewPCG(1, 5))}, nil
}

func (c *nameClass) scan(text string) {
	c.Reset(text, doc.Date{})
	c.Tokens = words.Scan(c.Tokens, text, c.lexicon)
	words.Split(&c.Document)
}

func (c *nameClass) tag() {
	for s := range c.Sentences {
		c.tagger.Tag(&c.Document, s)
	}
}

// tokensUnder is the run of tokens that a span touches.
func (c *nameClass) tokensUnder(span nameSpan) doc.Range {
	return doc.Range{
		First: int32(sort.Search(len(c.Tokens), func(i int) bool { return c.Tokens[i].End > span.start })),
		End:   int32(sort.Search(len(c.Tokens), func(i int) bool { return c.Tokens[i].Start >= span.end })),
	}
}

func (c *nameClass) spanOver(tokens doc.Range, kind doc.Kind) nameSpan {
	start, end := c.Bytes(tokens)
	return nameSpan{start, end, kind}
}

// tidied brings a corpus's names to our conventions.
func (c *nameClass) tidied(t namedText) namedText {
	c.scan(t.text)
	c.tag()
	out, next := namedText{text: t.text}, int32(0)
	doubtUpTo := func(end int32) {
		for ; next < end; next++ {
			if token := &c.Tokens[next]; t.partial && token.Tag.IsProper() && !names.IsTitle(token.Word) {
				out.names = append(out.names, nameSpan{token.Start, token.End, doc.NoKind})
			}
		}
	}
	for _, name := range t.names {
		if tokens := c.trimmed(c.tokensUnder(name), name.kind); tokens.Len() > 0 && tokens.First >= next {
			doubtUpTo(tokens.First)
			out.names, next = append(out.names, c.spanOver(tokens, name.kind)), tokens.End
		}
	}
	doubtUpTo(int32(len(c.Tokens)))
	return out
}

var definiteArticle = doc.WordOf("the")

// trimmed leaves out an article, a title and a possessive. Of a nationality, which the gazetteer finds, it leaves nothing.
func (c *nameClass) trimmed(r doc.Range, kind doc.Kind) doc.Range {
	for r.Len() > 0 {
		first, last := &c.Tokens[r.First], &c.Tokens[r.End-1]
		isTitle := kind == doc.Person && names.IsTitle(first.Word) && (r.Len() > 1 || c.lexicon.Of(first).Flags&lexicon.CommonName == 0)
		switch {
		case first.Shape == doc.Mark || first.Shape == doc.Address || first.Word == definiteArticle || isTitle:
			r.First++
		case last.Shape == doc.Mark || last.Tag == doc.POS && kind != doc.Organization:
			r.End--
		default:
			if match := places.Lookup(c.Tokens[r.First:r.End]); match.IsDemonym() && match.Len == int(r.Len()) {
				return doc.Range{}
			}
			return r
		}
	}
	return r
}

func anySentence(*doc.Sentence) bool { return true }

func (c *nameClass) teachInEveryCase(t namedText) {
	c.teach(t, anySentence)
	c.teachInOtherCases(t)
}

// teachInOtherCases is for the text that was read last.
func (c *nameClass) teachInOtherCases(t namedText) {
	c.teach(namedText{text: c.withTitleCase(), names: t.names}, func(s *doc.Sentence) bool { return s.Casing == doc.TitleCase })
	c.teach(namedText{text: inCapitals(t.text), names: t.names}, anySentence)
}

// poolOf lists the different names of each kind.
func poolOf(texts []namedText) (pool [doc.NumKinds][]string) {
	for _, t := range texts {
		for _, name := range t.names {
			if text := t.text[name.start:name.end]; 'A' <= text[0] && text[0] <= 'Z' {
				pool[name.kind] = append(pool[name.kind], strings.Join(strings.Fields(text), " "))
			}
		}
	}
	for kind := range pool {
		slices.Sort(pool[kind])
		pool[kind] = slices.Compact(pool[kind])
	}
	return pool
}

// swapped is a text with other names of the same kinds. Rare names then come up
// as often as common ones, and in contexts that the model cannot learn by heart.
func (c *nameClass) swapped(t namedText, pool [doc.NumKinds][]string) namedText {
	var text strings.Builder
	out, standIns, copied := namedText{}, map[string]string{}, int32(0)
	for _, name := range t.names {
		old := t.text[name.start:name.end]
		if standIns[old] == "" {
			if standIns[old] = old; name.kind != doc.NoKind {
				standIns[old] = pool[name.kind][c.random.IntN(len(pool[name.kind]))]
			}
		}
		text.WriteString(t.text[copied:name.start])
		start := int32(text.Len())
		text.WriteString(standIns[old])
		out.names, copied = append(out.names, nameSpan{start, int32(text.Len()), name.kind}), name.end
	}
	out.text = text.String() + t.text[copied:]
	return out
}

// withTitleCase is the text last read, with half of its short sentences in title case.
func (c *nameClass) withTitleCase() string {
	text := []byte(c.Text)
	for _, s := range c.Sentences {
		if s.Tokens.Len() > 20 || c.random.IntN(2) == 0 {
			continue
		}
		everyWord := c.random.IntN(2) == 0
		for _, t := range c.Tokens[s.Tokens.First:s.Tokens.End] {
			minor := t.End-t.Start <= 3 && t.Tag >= doc.CC || !t.Spaced && text[t.Start] == 'n'
			if first := &text[t.Start]; 'a' <= *first && *first <= 'z' && (everyWord && t.Spaced || !minor) {
				*first -= 'a' - 'A'
			}
		}
	}
	return string(text)
}

// teach adds the examples of the chosen sentences of a text.
func (c *nameClass) teach(t namedText, chosen func(*doc.Sentence) bool) {
	c.scan(t.text)
	forgetRareWords(&c.Document, c.random)
	c.tag()
	c.features.Reset()
	const doubtful = -1
	labels := make([]int, len(c.Tokens))
	starting := map[int32]doc.Name{}
	for _, name := range t.names {
		tokens, kind := c.tokensUnder(name), slices.Index(names.Kinds[:], name.kind)
		whole := tokens.Len() > 0 && c.SentenceOf(tokens.First) == c.SentenceOf(tokens.End-1)
		for i := tokens.First; i < tokens.End; i++ {
			if labels[i] = doubtful; kind >= 0 && whole {
				labels[i], starting[tokens.First] = names.Label(kind, tokens, i), doc.Name{Tokens: tokens, Kind: name.kind}
			}
		}
	}
	for s := range c.Sentences {
		if !chosen(&c.Sentences[s]) {
			continue
		}
		c.features.Begin(&c.Document, s)
		tokens := c.Sentences[s].Tokens
		for i := range tokens.Len() {
			if label := labels[tokens.First+i]; label != doubtful && c.features.IsCandidate(i) {
				c.tokens.Add(c.features.OfToken(i), label, 0, names.NumLabels)
			}
			if name, ok := starting[tokens.First+i]; ok {
				c.spans.Add(c.features.OfSpan(doc.Range{First: i, End: i + name.Tokens.Len()}), slices.Index(names.Kinds[:], name.Kind), 0, len(names.Kinds))
			}
		}
	}
}

func (c *nameClass) fit(epochs int) names.Model {
	return names.Model{
		Profiles: c.profiles,
		Tokens: fit.Train(&c.tokens, fit.Settings{
			Layout: &names.TokenLayout, Classes: names.NumLabels, Width: 64,
			Epochs: epochs, Rate: 0.015, Dropout: 0.25, Damped: true,
		}),
		Spans: fit.Train(&c.spans, fit.Settings{
			Layout: &names.SpanLayout, Classes: len(names.Kinds), Width: 64,
			Epochs: epochs, Rate: 0.01, Dropout: 0.25, Damped: true,
		}),
	}
}

// find gives the people, organisations and locations that a finder sees in a text.
func (c *nameClass) find(finder *names.Finder, text string) []nameSpan {
	c.scan(text)
	c.Links = make([]doc.Link, len(c.Tokens))
	finder.ReadDateline(&c.Document, doc.Date{})
	c.tag()
	for s := range c.Sentences {
		finder.Find(&c.Document, s)
	}
	var found []nameSpan
	for _, name := range c.Names {
		if slices.Contains(names.Kinds[:], name.Kind) {
			found = append(found, c.spanOver(name.Tokens, name.Kind))
		}
	}
	return found
}
