package train

import (
	"cmp"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/words"
)

// A lexiconBuilder joins the word lists and dictionaries into one table.
type lexiconBuilder struct {
	entries   []lexicon.Entry
	spellings []string
	rows      map[string]uint32

	usage   map[string]*usage
	vectors map[string]*vector
	wordNet *wordNet
	verbOf  map[string]string // of a noun that names an action
}

func buildLexicon(j *job) ([]byte, error) {
	training, err := j.treebanks("train")
	if err != nil {
		return nil, err
	}
	taught, err := j.taught()
	if err != nil {
		return nil, err
	}
	b := &lexiconBuilder{
		entries: make([]lexicon.Entry, 1), spellings: []string{""}, rows: map[string]uint32{},
		usage: countUsage(slices.Concat(training.tagged(), wordsOfTaught(taught))), vectors: map[string]*vector{},
	}
	if b.wordNet, err = readWordNet(j.WordNet); err != nil {
		return nil, err
	}
	if b.verbOf, err = readActionNouns(j.path("lexical/propbank-frames.tar.gz")); err != nil {
		return nil, err
	}
	b.addTreebankWords()
	if err := b.addVectors(j); err != nil {
		return nil, err
	}
	if err := b.addNames(j); err != nil {
		return nil, err
	}
	for _, irregular := range []string{nouns, verbs} {
		for _, form := range slices.Sorted(maps.Keys(b.wordNet.exceptions[irregular])) {
			b.add(form)
		}
	}
	// Describing a word adds its lemmas, which are described in their turn.
	for row := 1; row < len(b.entries); row++ {
		b.describe(uint32(row))
	}
	b.guessTags()
	j.logf("lexicon: %d words", len(b.entries)-1)
	return lexicon.New(b.entries, b.spellings).Bytes(), nil
}

// add gives a word a row if it has none. It returns 0 for what the scanner would not make one token of, and for most figures.
func (b *lexiconBuilder) add(spelling string) uint32 {
	spelling = doc.Fold(spelling)
	if row, ok := b.rows[spelling]; ok || spelling == "" {
		return row
	}
	u, shape := b.usage[spelling], words.ShapeOf(spelling)
	if common := u != nil && u.count >= 20; !common && (!shape.IsWord() || strings.ContainsAny(spelling, "_ /") || !words.IsOneToken(spelling)) {
		return 0
	}
	b.rows[spelling] = uint32(len(b.entries))
	b.entries, b.spellings = append(b.entries, lexicon.Entry{}), append(b.spellings, spelling)
	return b.rows[spelling]
}

func (b *lexiconBuilder) addTreebankWords() {
	for _, spelling := range slices.SortedFunc(maps.Keys(b.usage), func(x, y string) int {
		return cmp.Or(b.usage[y].count-b.usage[x].count, strings.Compare(x, y))
	}) {
		if u := b.usage[spelling]; u.count > 1 {
			if row := b.add(spelling); row != 0 {
				b.entries[row].OnlyTag, b.entries[row].Capital = u.onlyTag(), u.capital()
			}
		}
	}
}

func (b *lexiconBuilder) addVectors(j *job) error {
	spellings, vectors, err := j.readVectors()
	if err != nil {
		return err
	}
	fine, broad := cluster(vectors, lexicon.Clusters), cluster(vectors, lexicon.BroadClusters)
	for i, spelling := range spellings {
		if row := b.add(spelling); row != 0 && b.entries[row].Cluster == 0 {
			b.entries[row].Cluster, b.entries[row].Broad = uint16(fine[i]), uint8(broad[i])
			b.vectors[b.spellings[row]] = &vectors[i]
		}
	}
	return nil
}

// addNames flags first names, surnames and places. Only the commoner ones get a row for that alone.
func (b *lexiconBuilder) addNames(j *job) error {
	flag := func(name string, flags lexicon.Flags, worthARow bool) {
		row := b.rows[doc.Fold(name)]
		if worthARow {
			row = b.add(name)
		}
		if row != 0 {
			b.entries[row].Flags |= flags
		}
	}
	when := func(holds bool, flags lexicon.Flags) lexicon.Flags {
		if holds {
			return flags
		}
		return 0
	}
	if err := eachRow(j.path("lexical/names/ssa-first-names.tsv"), func(f []string) {
		female, _ := strconv.Atoi(f[1])
		male, _ := strconv.Atoi(f[2])
		if all := female + male; all >= 200 {
			flag(f[0], when(male*8 > all, lexicon.MaleName)|when(female*8 > all, lexicon.FemaleName)|when(all >= 15000, lexicon.CommonName), all >= 1000)
		}
	}); err != nil {
		return err
	}
	if err := eachRow(j.path("lexical/names/census1990/dist.all.last"), func(f []string) {
		if rank, _ := strconv.Atoi(f[3]); rank <= 40000 {
			flag(f[0], lexicon.Surname|when(rank <= 3000, lexicon.CommonName), rank <= 15000)
		}
	}); err != nil {
		return err
	}
	for column, table := range []string{"cities.tsv", "countries.tsv"} {
		file, err := os.ReadFile(j.path("lexical/geo/" + table))
		if err != nil {
			return err
		}
		_, rows, _ := strings.Cut(string(file), "\n")
		for line := range strings.Lines(rows) {
			flag(strings.Split(line, "\t")[column], lexicon.PlaceWord, false)
		}
	}
	return nil
}

// The lemmas of contractions, which no dictionary lists.
var contractions = map[string]string{"'s": "be", "'re": "be", "'m": "be", "ai": "be", "'ve": "have"}

// describe gives an entry its lemmas, readings and sense.
func (b *lexiconBuilder) describe(row uint32) {
	w, spelling := b.wordNet, b.spellings[row]
	singular, infinitive, plain := w.base(nouns, spelling), w.base(verbs, spelling), w.base(adjectives, spelling)
	noun, verb := cmp.Or(singular, plain, spelling), cmp.Or(contractions[spelling], infinitive, spelling)
	if w.has(verbs, spelling) && w.uses[verbs][spelling] > w.uses[verbs][verb] {
		verb = spelling // "feed" is seldom the past of "fee"
	}
	var readings lexicon.Readings
	for reading, has := range map[lexicon.Readings]bool{
		lexicon.Singular: w.has(nouns, spelling), lexicon.Plural: singular != "",
		lexicon.BaseVerb: w.has(verbs, spelling), lexicon.InflectedVerb: infinitive != "",
		lexicon.Adjective: w.has(adjectives, spelling) || plain != "", lexicon.Adverb: w.has(adverbs, spelling),
		lexicon.MostlyVerb: w.uses[verbs][verb] > w.uses[nouns][noun]+w.uses[adjectives][spelling],
		lexicon.Attested:   w.uses[verbs][verb]+w.uses[nouns][noun]+w.uses[adjectives][spelling]+w.uses[adverbs][spelling] > 0,
	} {
		if has {
			readings |= reading
		}
	}
	if singular == "" && plain == "" && !w.has(nouns, spelling) && (readings == 0 || infinitive != "") {
		noun = lexicon.GuessSingular(spelling)
	}
	if readings&(lexicon.BaseVerb|lexicon.InflectedVerb) == 0 && verb == spelling && readings&lexicon.Singular == 0 {
		verb = cmp.Or(singular, lexicon.GuessInfinitive(spelling))
	}

	thing := cmp.Or(singular, spelling)
	senses, proper := w.nounSenses(thing)
	flags, sense := lexicon.Flags(0), doc.NoSense
	if proper {
		flags |= lexicon.ProperEntry
	}
	if len(senses) > 0 {
		sense = senses[0]
	}
	main := senses[:min(3, len(senses))]
	if slices.Contains(main, doc.PersonSense) {
		flags |= lexicon.MayBePerson
	}
	if slices.Contains(main, doc.OrganizationSense) {
		flags |= lexicon.MayBeCompany
	}
	action := cmp.Or(b.verbOf[thing], b.gerundVerb(thing))
	isVerb := readings&(lexicon.BaseVerb|lexicon.InflectedVerb) != 0
	if action != "" && !isConcrete(sense) && (!isVerb || action == verb) {
		flags, verb = flags|lexicon.Action, action
	}

	nounRow, verbRow := b.lemmaRow(row, noun, readings != 0), b.lemmaRow(row, verb, readings != 0)
	e := &b.entries[row]
	e.Noun, e.Verb, e.Readings, e.Sense, e.Flags = nounRow, verbRow, readings, sense, e.Flags|flags
}

// lemmaRow finds a lemma's row. A lemma that was only guessed, as for most names, is not worth a new one.
func (b *lexiconBuilder) lemmaRow(row uint32, lemma string, inDictionary bool) uint32 {
	if inDictionary {
		return cmp.Or(b.add(lemma), row)
	}
	return cmp.Or(b.rows[lemma], row)
}

func (b *lexiconBuilder) gerundVerb(noun string) string {
	if strings.HasSuffix(noun, "ing") {
		return b.wordNet.base(verbs, noun)
	}
	return ""
}

func isConcrete(sense doc.Sense) bool { return doc.PersonSense <= sense && sense <= doc.QuantitySense }
