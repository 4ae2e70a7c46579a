package train

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/names"
	"github.com/sluice-ie/sluice/cascade/internal/words"
	"github.com/sluice-ie/sluice/cascade/places"
	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
)

// The MUC training stories are the only news in capitals that we have, and no
// names are marked in them. So they are model-labelled: a first model reads
// them, and a register of the names that are known for sure corrects it.

// A register maps the words of a name, joined by Word.Then, to its kind.
type register map[doc.Word]doc.Kind

const longestRegistered = 12

func keyOfTokens(tokens []doc.Token) (key doc.Word) {
	for i := range tokens {
		key = key.Then(tokens[i].Word)
	}
	return key
}

func (r register) add(tokens []doc.Token, kind doc.Kind) {
	if key := keyOfTokens(tokens); len(tokens) > 0 && r[key] == doc.NoKind {
		r[key] = kind
	}
}

// longest is the longest known name that tokens start with.
func (r register) longest(tokens []doc.Token) (length int32, kind doc.Kind) {
	var key doc.Word
	for i := range min(len(tokens), longestRegistered) {
		if key = key.Then(tokens[i].Word); r[key] != doc.NoKind {
			length, kind = int32(i)+1, r[key]
		}
	}
	return length, kind
}

// mucStories reads the training stories, and the names in their keys and in the task's list of places.
func (j *job) mucStories(c *nameClass, organizations []string) ([]string, register, error) {
	known := register{}
	for _, name := range organizations {
		known.add(words.Scan(nil, name, c.lexicon), doc.Organization)
	}
	key, err := keys.Read(j.path("muc4/dev"))
	if err != nil {
		return nil, nil, err
	}
	for _, answer := range key.Documents {
		for _, template := range answer.Templates {
			for slot, fills := range template.Slots {
				for _, fill := range fills {
					for _, choice := range fill.Choices() {
						c.register(known, strings.Trim(choice.Text, `"`), slotKinds[keys.MUCSlots[slot].Name])
					}
				}
			}
		}
	}
	list, err := os.ReadFile(j.path("muc4/task/set-list-location.v4"))
	if err != nil {
		return nil, nil, err
	}
	for _, row := range listedPlace().FindAllStringSubmatch(string(list), -1) {
		c.register(known, row[1], doc.Location)
	}
	files, err := filepath.Glob(j.path("muc4/dev/dev-*"))
	if err != nil {
		return nil, nil, err
	}
	var stories []string
	for story := range (news.Reader{}).Documents(input.List(files...)) {
		if story.Err != nil {
			return nil, nil, story.Err
		}
		stories = append(stories, story.Text)
		c.registerAbbreviated(known, story.Text)
		if m := datelineSource().FindStringSubmatch(story.Text); m != nil {
			if source := words.Scan(nil, m[1], c.lexicon); !c.allEveryday(source) {
				known.add(source, doc.Organization)
			}
		}
	}
	return j.sample(stories), known, nil
}

var (
	slotKinds      = map[string]doc.Kind{"hum-tgt-name": doc.Person, "perp-org-id": doc.Organization}
	datelineSource = lazyRegexp(`^.*\d \(([A-Z -]+)\) --`)
	listedPlace    = lazyRegexp(`(?m)^([A-Z][A-Z .'-]+) \((?:CITY|TOWN|VILLAGE|NEIGHBORHOOD|DEPARTMENT|PROVINCE|STATE|MUNICIPALITY|JURISDICTION|CANTON|DISTRICT|REGION|HILL)\)`)
)

// isEveryday reports whether a token is an ordinary word, or no word at all.
func (c *nameClass) isEveryday(t doc.Token) bool {
	e := c.lexicon.Of(&t)
	return t.Shape != doc.Alphanumeric && !t.Shape.IsWord() || e.Capital == lexicon.CapitalSeldom || names.IsDictionaryWord(e) && e.Flags&lexicon.CommonName == 0
}

func (c *nameClass) allEveryday(tokens []doc.Token) bool {
	return !slices.ContainsFunc(tokens, func(t doc.Token) bool { return !c.isEveryday(t) })
}

func hasBodyNoun(tokens []doc.Token) bool {
	return slices.ContainsFunc(tokens, func(t doc.Token) bool { return names.IsBodyNoun(t.Word) })
}

// register adds a string unless it is a description rather than a name.
func (c *nameClass) register(known register, text string, kind doc.Kind) {
	if kind == doc.NoKind || strings.ContainsAny(text, `[(,"`) {
		return
	}
	c.scan(text)
	c.tag()
	r := c.trimmed(doc.Range{End: int32(len(c.Tokens))}, kind)
	tokens := c.Tokens[r.First:r.End]
	switch match := places.Lookup(tokens); {
	case len(tokens) == 0, len(tokens) == 1 && (c.isEveryday(tokens[0]) || kind == doc.Person):
	case kind != doc.Location && match.Len == len(tokens) && match.Fame() > places.Obscure: // a town that stands for a group based there
	case kind == doc.Organization && len(tokens) > 1:
		// One that is opened or closed by what it is, "the rebel X" or "X members", is more than the name.
		first, last := c.lexicon.Of(&tokens[0]), c.lexicon.Of(&tokens[len(tokens)-1])
		described := last.Sense == doc.PersonSense || first.Sense == doc.PersonSense && first.Readings&lexicon.Adjective != 0 || tokens[0].Tag == doc.DT
		if !described && !slices.ContainsFunc(tokens, isJoint) && (hasBodyNoun(tokens) && len(tokens) > 2 || tokens[len(tokens)-1].Tag == doc.NNP) {
			known.add(tokens, kind)
		}
	default:
		known.add(tokens, kind)
	}
}

func isJoint(t doc.Token) bool { return t.Shape == doc.Mark && t.Tag != doc.POS }

// "THE NATIONAL WORKERS UNION [UNT]", and "UNT [NATIONAL WORKERS UNION]".
var (
	nameThenLetters = lazyRegexp(`\bTHE ((?:[A-Z']+ ){2,9})[\[(]([A-Z]{2,9})[\])]`)
	lettersThenName = lazyRegexp(`\b([A-Z]{2,9}) [\[(]([A-Z' ]{12,90})[\])]`)
)

// registerAbbreviated adds the organisations that a story spells out beside their initials.
func (c *nameClass) registerAbbreviated(known register, story string) {
	story = strings.Join(strings.Fields(story), " ")
	add := func(letters, name string) {
		short := words.Scan(nil, letters, c.lexicon)
		c.scan(name)
		c.tag()
		isClause := slices.ContainsFunc(c.Tokens, func(t doc.Token) bool {
			return t.Tag.IsVerb() || t.Tag == doc.DT || t.Tag == doc.TO || t.Tag == doc.IN && !nameJoiners.Has(t.Word) || names.IsTitle(t.Word)
		})
		if !isClause && hasBodyNoun(c.Tokens) && !c.allEveryday(short) && places.Lookup(short).Fame() == places.Obscure {
			known.add(short, doc.Organization)
			known.add(c.Tokens, doc.Organization)
		}
	}
	for _, m := range nameThenLetters().FindAllStringSubmatch(story, -1) {
		add(m[2], m[1])
	}
	for _, m := range lettersThenName().FindAllStringSubmatch(story, -1) {
		add(m[1], m[2])
	}
}

// modelLabelled marks a story's names by a finder and the register. Where neither is sure, it teaches nothing.
func (c *nameClass) modelLabelled(finder *names.Finder, known register, story string) namedText {
	c.find(finder, story)
	guessed, surnames := make([]doc.Name, len(c.Tokens)), register{}
	for _, name := range c.Names {
		for i := name.Tokens.First; i < name.Tokens.End; i++ {
			guessed[i] = name
			if name.Kind == doc.Person && i > name.Tokens.First && !c.isEveryday(c.Tokens[i]) {
				surnames.add(c.Tokens[i:i+1], doc.Person)
			}
		}
	}
	t := namedText{text: story}
	for i := int32(0); int(i) < len(c.Tokens); {
		guess := guessed[i]
		length, kind := known.longest(c.Tokens[i:])
		if n, _ := surnames.longest(c.Tokens[i:]); n > 0 && length <= 1 && guess.Tokens.Len() <= 1 && guess.Place == 0 {
			length, kind = 1, doc.Person
		}
		name := doc.Name{Tokens: doc.Range{First: i, End: i + max(length, 1)}, Kind: kind}
		switch longer := guess.Tokens.First == i && guess.Tokens.Len() > length; {
		case guess.Kind > doc.OtherName && length <= 1, guess.Kind == doc.Nationality && length == 0:
			i++
			continue
		case longer && (length == 0 || guess.Kind == doc.Person || kind == doc.Location && !names.IsPlaceNoun(c.Tokens[guess.Tokens.End-1].Word)):
			name = c.weighed(guess, known)
		case length == 0 && c.isEveryday(c.Tokens[i]) && guess.Kind == doc.NoKind:
			i++
			continue
		}
		if name.Kind != doc.NoKind || name.Tokens.Len() > 1 || c.lexicon.Of(&c.Tokens[i]).Capital == lexicon.CapitalUnknown || !c.isEveryday(c.Tokens[i]) {
			t.names = append(t.names, c.spanOver(name.Tokens, name.Kind))
		}
		i = name.Tokens.End
	}
	return t
}

// weighed takes the kind from a guess that is in doubt, and cuts it short where a known name starts inside it and is no part of it.
func (c *nameClass) weighed(guess doc.Name, known register) doc.Name {
	for i := guess.Tokens.First + 1; i < guess.Tokens.End; i++ {
		length, kind := known.longest(c.Tokens[i:])
		if i+length > guess.Tokens.End || kind == doc.Organization || kind == doc.Person && c.isEveryday(c.Tokens[i-1]) {
			return doc.Name{Tokens: doc.Range{First: guess.Tokens.First, End: i}}
		}
	}
	if !slices.Contains(names.Kinds[:3], guess.Kind) || guess.Place == 0 && c.allEveryday(c.Tokens[guess.Tokens.First:guess.Tokens.End]) {
		guess.Kind = doc.NoKind
	}
	return guess
}
