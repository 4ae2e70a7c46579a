package train

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// A namedText is a text to learn names from.
type namedText struct {
	text  string
	names []nameSpan // in order
	// Its corpus marks only some kinds, so a proper noun that it leaves unmarked teaches nothing.
	partial bool
}

// A nameSpan has byte offsets. With no kind, it may or may not be a name.
type nameSpan struct {
	start, end int32
	kind       doc.Kind
}

var labelKinds = map[string]doc.Kind{
	"PER": doc.Person, "person": doc.Person,
	"ORG": doc.Organization, "org": doc.Organization, "organization": doc.Organization, "corporation": doc.Organization, "group": doc.Organization,
	"LOC": doc.Location, "location": doc.Location, "place": doc.Location,
	"OTH": doc.OtherName, "MISC": doc.OtherName, "product": doc.OtherName, "creative-work": doc.OtherName,
	"event": doc.OtherName, "object": doc.OtherName, "abstract": doc.OtherName,
}

func namedTextsOf(sources []treebanks.NamedText, partial bool) []namedText {
	var all []namedText
	for _, source := range sources {
		t := namedText{text: source.Text, partial: partial}
		for _, name := range source.Names {
			if kind := labelKinds[name.Label]; kind != doc.NoKind {
				t.names = append(t.names, nameSpan{int32(name.Start), int32(name.End), kind})
			}
		}
		slices.SortStableFunc(t.names, byStart)
		all = append(all, t)
	}
	return all
}

func byStart(a, b nameSpan) int { return int(a.start - b.start) }

// namedTexts reads the training parts of every corpus with names.
func (j *job) namedTexts() ([]namedText, error) {
	var all []namedText
	for _, name := range []string{"uner-ewt/en_ewt-ud-train.2022-12-02.iob2", "wikigold/wikigold.conll.txt", "wnut17/wnut17train.conll"} {
		texts, err := j.read("names/"+name, treebanks.ReadIOB)
		if err != nil {
			return nil, err
		}
		all = append(all, namedTextsOf(texts, false)...)
	}
	masc, err := j.mascNames("train")
	if err != nil {
		return nil, err
	}
	banks, err := j.treebanks("train")
	if err != nil {
		return nil, err
	}
	return slices.Concat(all, masc, gumNames(banks.gum)), nil
}

func (j *job) mascNames(split string) ([]namedText, error) {
	wanted, err := splitDocuments(j.path("treebanks/masc/ptb.tsv"), split)
	if err != nil {
		return nil, err
	}
	texts, err := j.read("treebanks/masc/ne-chunks.jsonl", treebanks.ReadMASCNames)
	return namedTextsOf(slices.DeleteFunc(texts, func(t treebanks.NamedText) bool {
		return !slices.ContainsFunc(wanted, func(e treebanks.SplitEntry) bool { return e.Doc == t.ID })
	}), true), err
}

// dictionaryOrganizations lists the groups that WordNet names in several words with capitals: "Red Cross".
func (j *job) dictionaryOrganizations() ([]string, error) {
	net, err := readWordNet(j.WordNet)
	if err != nil {
		return nil, err
	}
	isPlace := func(key string) bool { return net.synsets[key].file == locationFile }
	var all []string
	for _, s := range net.synsets {
		for _, lemma := range s.words {
			// "United States" is also its government, but it is nearly always the place.
			if s.file == groupFile && capitalisedLemma().MatchString(lemma) && !slices.ContainsFunc(net.senses[nouns][strings.ToLower(lemma)], isPlace) {
				all = append(all, spaced(lemma))
			}
		}
	}
	slices.Sort(all)
	return all, nil
}

var capitalisedLemma = lazyRegexp(`^[A-Z].*_[A-Z][^_]*$`)

// gumNames narrows GUM's mentions, which are whole phrases, to the names that head them.
func gumNames(sentences []*treebanks.Sentence) []namedText {
	var all []namedText
	for k, s := range sentences {
		if k == 0 || s.Doc != sentences[k-1].Doc {
			all = append(all, namedText{})
		}
		t := &all[len(all)-1]
		text, spans := spell(wordsOfCoNLLU(s), len(t.text))
		for _, name := range namesOfMentions(s.Words) {
			t.names = append(t.names, nameSpan{spans[name.Tokens.First].start, spans[name.Tokens.End-1].end, name.Kind})
		}
		t.text += text + treebanks.SentenceGap
	}
	return all
}

func namesOfMentions(words []treebanks.Word) (found []doc.Name) {
	headed := map[int32]bool{}
	// Inner mentions come first, so A is not taken again as the head of "A and B".
	for _, m := range mentionsOf(words) {
		name := doc.Name{Tokens: m.words, Kind: labelKinds[m.label]}
		if name.Kind == doc.NoKind || !isProperWord(words[m.head]) || headed[m.head] {
			continue
		}
		headed[m.head], name.Tokens = true, nameAround(words, m.head, name)
		found = append(slices.DeleteFunc(found, func(inner doc.Name) bool {
			return inner.Tokens.End > name.Tokens.First && inner.Tokens.First < name.Tokens.End
		}), name)
	}
	slices.SortFunc(found, func(a, b doc.Name) int { return int(a.Tokens.First - b.Tokens.First) })
	return found
}

func isProperWord(w treebanks.Word) bool { return pennTag(w.XPOS).IsProper() }

var nameJoiners = doc.Words("of for and & the - on de")

// nameAround is the run of proper nouns round a mention's head. A person's is only the head with its flat dependents.
func nameAround(words []treebanks.Word, head int32, mention doc.Name) doc.Range {
	name := doc.Range{First: head, End: head + 1}
	belongs := func(w treebanks.Word) bool {
		if mention.Kind == doc.Person {
			return w.Relation == "flat"
		}
		return isProperWord(w) && w.Relation != "appos"
	}
	for i := head + 1; i < mention.Tokens.End && (belongs(words[i]) || nameJoiners.Has(doc.WordOf(words[i].Form))); i++ {
		if belongs(words[i]) {
			name.End = i + 1
		}
	}
	for i := head - 1; i >= mention.Tokens.First && mention.Kind != doc.Person && (belongs(words[i]) || nameJoiners.Has(doc.WordOf(words[i].Form))); i-- {
		if belongs(words[i]) {
			name.First = i
		}
	}
	return name
}
