package train

import (
	"regexp"
	"strings"

	"github.com/sluice-ie/sluice/internal/cascade/doc"
	"github.com/sluice-ie/sluice/internal/corpora"
)

// A discourse is a GUM document as running text, with its labels by the byte offset at which a word ends.
type discourse struct {
	text      string
	spoken    bool
	entities  map[int32]entityLabel // of the words that head a mention
	sentences []labelledSentence
}

// An entityLabel names the entities that a word heads. They differ for A in "A and B".
type entityLabel struct{ narrow, wide string }

type labelledSentence struct {
	start, end int32
	transition string
	center     string // the entity that is Cb, or ""
}

var spokenGenres = regexp.MustCompile(`^GUM_(conversation|vlog|court)_`)

func (j *job) discourses(split string) ([]*discourse, error) {
	t, err := j.treebanks(split)
	if err != nil {
		return nil, err
	}
	return discoursesOf(t.gum), nil
}

func discoursesOf(sentences []*corpora.Sentence) []*discourse {
	var all []*discourse
	for len(sentences) > 0 {
		d := &discourse{entities: map[int32]entityLabel{}, spoken: spokenGenres.MatchString(sentences[0].Doc)}
		for name := sentences[0].Doc; len(sentences) > 0 && sentences[0].Doc == name; sentences = sentences[1:] {
			d.add(sentences[0])
		}
		all = append(all, d)
	}
	return all
}

// A mention opens with "(7-person-new-…-cf1*-…", where the star marks Cb, and closes with "7)" or at once with ")".
var (
	entityColumn  = regexp.MustCompile(`(?:^|\|)Entity=([^|]*)`)
	entityBracket = regexp.MustCompile(`\((\d+)([^()]*)(\)?)|(\d+)\)`)
)

func (d *discourse) add(s *corpora.Sentence) {
	var text strings.Builder
	if _, opensParagraph := s.Comments["newpar"]; opensParagraph {
		text.WriteString("\n\n")
	}
	labelled := labelledSentence{start: int32(len(d.text) + text.Len()), transition: s.Comments["transition"]}
	var ends []int32
	for i, w := range wordsOfCoNLLU(s) {
		if i > 0 && !w.joined {
			text.WriteByte(' ')
		}
		text.WriteString(w.text)
		ends = append(ends, int32(len(d.text)+text.Len()))
	}
	opened := map[string][]int{}
	for i, w := range s.Words {
		for _, b := range entityBracket.FindAllStringSubmatch(entityColumn.FindString(w.Misc), -1) {
			entity := b[1] + b[4]
			if b[1] != "" {
				opened[entity] = append(opened[entity], i)
			}
			if strings.Contains(b[2], "*-") {
				labelled.center = entity
			}
			if starts := opened[entity]; len(starts) > 0 && (b[3] != "" || b[4] != "") {
				d.label(entity, s.Words, ends, starts[len(starts)-1], i)
				opened[entity] = starts[:len(starts)-1]
			}
		}
	}
	labelled.end = ends[len(ends)-1]
	d.text += text.String() + " "
	d.sentences = append(d.sentences, labelled)
}

// label marks the head of a mention, and the rest of its name, since ours is the last word.
func (d *discourse) label(entity string, words []corpora.Word, ends []int32, first, last int) {
	head := first
	for head < last && first < words[head].Head && words[head].Head <= last+1 {
		head++
	}
	for i := head; i <= last; i++ {
		w := words[i]
		if i == head || w.Head == head+1 && w.Relation == "flat" {
			label := d.entities[ends[i]]
			if label.wide = entity; label.narrow == "" {
				label.narrow = entity
			}
			d.entities[ends[i]] = label
		}
	}
}

// labelOf finds the label of our mention. A name is tried word by word, since its head may be any of them.
func (d *discourse) labelOf(analysed *doc.Document, head int32) entityLabel {
	if name := analysed.NameAt(head); name != nil {
		for i := name.Tokens.First; i < head; i++ {
			if label := d.entities[analysed.Tokens[i].End]; label.narrow != "" && analysed.Tokens[i+1].Tag == doc.IN {
				return label
			}
		}
	}
	return d.entities[analysed.Tokens[head].End]
}

var gumTransitions = map[string]doc.Transition{
	"null": doc.NoCenter, "zero": doc.NoCenter, "continue": doc.Continue, "retain": doc.Retain,
	"smooth-shift": doc.SmoothShift, "rough-shift": doc.RoughShift,
}

// A hitRate counts right answers among those given.
type hitRate struct{ right, all int }

func (t *hitRate) add(right bool) {
	if t.all++; right {
		t.right++
	}
}

func (t hitRate) percent() float64 { return percent(t.right, t.all) }

// agreement compares the resolver with GUM's labels.
type agreement struct{ pronouns, resolved, descriptions, names, centers, transitions hitRate }

func (a *agreement) measure(b *bench, gold *discourse) {
	d := b.read(gold.text)
	for _, entity := range b.resolver.Entities() {
		for _, head := range entity {
			label, antecedent := gold.labelOf(d, head).narrow, b.resolver.Antecedent(head)
			isPronoun := b.resolver.Readings(head) != nil
			if isPronoun {
				a.resolved.add(antecedent != doc.None)
			}
			if antecedent == doc.None || label == "" {
				continue
			}
			switch right := gold.labelOf(d, antecedent).narrow == label; {
			case isPronoun:
				a.pronouns.add(right)
			case d.NameAt(head) != nil:
				a.names.add(right)
			case d.Tokens[head].Tag.IsNoun():
				a.descriptions.add(right)
			}
		}
	}
	a.measureCenters(b, d, gold)
}

// measureCenters looks at the sentences that we cut as GUM does.
func (a *agreement) measureCenters(b *bench, d *doc.Document, gold *discourse) {
	labels := map[[2]int32]labelledSentence{}
	for _, s := range gold.sentences[1:] {
		labels[[2]int32{s.start, s.end}] = s
	}
	for s := range d.Sentences {
		start, end := d.Bytes(d.Sentences[s].Tokens)
		want, ok := labels[[2]int32{start, end}]
		if !ok {
			continue
		}
		u := b.resolver.Utterance(s)
		if u.Backward == doc.None {
			a.centers.add(want.center == "")
		} else {
			a.centers.add(want.center != "" && gold.labelOf(d, u.Backward).narrow == want.center)
		}
		if want.transition == "establishment" { // a first centre, which we count as kept
			a.transitions.add(u.Transition == doc.Continue || u.Transition == doc.Retain)
		} else {
			a.transitions.add(u.Transition == gumTransitions[want.transition])
		}
	}
}
