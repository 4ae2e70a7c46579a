package train

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// The parts of speech, as WordNet's files are named.
const (
	nouns      = "noun"
	verbs      = "verb"
	adjectives = "adj"
	adverbs    = "adv"
)

// wordNet is the part of the database that the trainers draw on. The formats
// are those of wndb(5) and cntlist(5).
type wordNet struct {
	senses     map[string]map[string][]string // by part of speech and lemma: synsets, commonest first
	exceptions map[string]map[string]string   // by part of speech: the lemma of an irregular form
	uses       map[string]map[string]int      // by part of speech and lemma: its count in the tagged corpus
	synsets    map[string]synset              // of nouns
}

type synset struct {
	file    int // the lexicographer file, which gives its broad meaning
	words   []string
	broader []string
	wholes  []string // that it is part of
}

// Two of the lexicographer files.
const (
	groupFile    = 14
	locationFile = 15
)

func spaced(lemma string) string { return strings.ReplaceAll(lemma, "_", " ") }

func readWordNet(folder string) (*wordNet, error) {
	w := &wordNet{map[string]map[string][]string{}, map[string]map[string]string{}, map[string]map[string]int{}, map[string]synset{}}
	for _, part := range []string{nouns, verbs, adjectives, adverbs} {
		w.senses[part], w.exceptions[part], w.uses[part] = map[string][]string{}, map[string]string{}, map[string]int{}
		if err := eachRow(filepath.Join(folder, "index."+part), func(f []string) {
			count, _ := strconv.Atoi(f[2])
			w.senses[part][f[0]] = f[len(f)-count:]
		}); err != nil {
			return nil, err
		}
		if err := eachRow(filepath.Join(folder, part+".exc"), func(f []string) { w.exceptions[part][f[0]] = f[1] }); err != nil {
			return nil, err
		}
	}
	parts := map[byte]string{'1': nouns, '2': verbs, '3': adjectives, '4': adverbs, '5': adjectives}
	if err := eachRow(filepath.Join(folder, "cntlist.rev"), func(f []string) {
		lemma, key, _ := strings.Cut(f[0], "%")
		count, _ := strconv.Atoi(f[2])
		w.uses[parts[key[0]]][lemma] += count
	}); err != nil {
		return nil, err
	}
	return w, eachRow(filepath.Join(folder, "data.noun"), func(f []string) {
		var s synset
		s.file, _ = strconv.Atoi(f[1])
		count, _ := strconv.ParseInt(f[3], 16, 0)
		for i := range int(count) {
			s.words = append(s.words, f[4+2*i])
		}
		for i := 5 + 2*int(count); f[i] != "|"; i += 4 {
			switch f[i] {
			case "@":
				s.broader = append(s.broader, f[i+1])
			case "#p":
				s.wholes = append(s.wholes, f[i+1])
			}
		}
		w.synsets[f[0]] = s
	})
}

// Regular endings with what replaces them, in the order to try them.
var endings = map[string][][2]string{
	nouns:      {{"ies", "y"}, {"s", ""}, {"es", ""}, {"men", "man"}},
	verbs:      {{"ies", "y"}, {"ied", "y"}, {"s", ""}, {"es", ""}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}},
	adjectives: {{"er", "e"}, {"er", ""}, {"est", "e"}, {"est", ""}},
}

func (w *wordNet) has(part, lemma string) bool { return w.senses[part][lemma] != nil }

// base is the lemma that form is an inflection of, or "".
func (w *wordNet) base(part, form string) string {
	if lemma := w.exceptions[part][form]; lemma != "" && lemma != form {
		return lemma
	}
	best := ""
	for _, e := range endings[part] {
		stem, ok := strings.CutSuffix(form, e[0])
		lemma := stem + e[1]
		if ok && len(stem) > 1 && !strings.HasSuffix(form, "ss") && w.has(part, lemma) && (best == "" || w.uses[part][lemma] > 20*(1+w.uses[part][best])) {
			best = lemma
		}
	}
	return best
}

// nounSenses gives the senses of a common noun, commonest first, and whether it is also a proper name.
func (w *wordNet) nounSenses(lemma string) (senses []doc.Sense, proper bool) {
	for _, id := range w.senses[nouns][lemma] {
		if slices.Contains(w.synsets[id].words, lemma) {
			senses = append(senses, w.senseOf(id))
		} else {
			proper = true
		}
	}
	// WordNet ranks only the senses that its corpus has. Otherwise the broad meaning that most of them share is the best guess.
	if w.uses[nouns][lemma] == 0 {
		var votes [doc.NumSenses]int
		for _, sense := range senses {
			votes[sense]++
		}
		slices.SortStableFunc(senses, func(a, b doc.Sense) int { return votes[b] - votes[a] })
	}
	return senses, proper
}

// Everything below these synsets, each given as a word and its sense number, has their sense.
var senseRoots = []struct {
	lemma  string
	number int
	sense  doc.Sense
}{
	{"person", 1, doc.PersonSense}, {"people", 1, doc.PersonSense}, {"organization", 1, doc.OrganizationSense},
	{"legislature", 1, doc.OrganizationSense}, {"structure", 1, doc.StructureSense}, {"facility", 1, doc.StructureSense},
	{"way", 6, doc.StructureSense}, {"conveyance", 3, doc.VehicleSense}, {"location", 1, doc.LocationSense},
}

// By number, as in lexnames(5).
var fileSenses = map[int]doc.Sense{
	4: doc.ActSense, 5: doc.LifeSense, 6: doc.ArtifactSense, 8: doc.BodySense, 10: doc.MessageSense, 11: doc.EventSense,
	13: doc.SubstanceSense, groupFile: doc.GroupSense, locationFile: doc.LocationSense, 17: doc.LocationSense, 18: doc.PersonSense, 19: doc.EventSense,
	20: doc.LifeSense, 21: doc.PossessionSense, 22: doc.EventSense, 23: doc.QuantitySense, 26: doc.StateSense, 27: doc.SubstanceSense, 28: doc.TimeSense,
}

func (w *wordNet) senseOf(id string) doc.Sense {
	for level := []string{id}; len(level) > 0; level = level[1:] {
		for _, root := range senseRoots {
			if w.senses[nouns][root.lemma][root.number-1] == level[0] {
				return root.sense
			}
		}
		level = append(level, w.synsets[level[0]].broader...)
	}
	if sense, ok := fileSenses[w.synsets[id].file]; ok {
		return sense
	}
	return doc.AbstractSense
}
