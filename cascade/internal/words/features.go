package words

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

// TagLayout is the layout of the tagger's features.
var TagLayout classifier.Layout

// NumLooks is the number of values that Look takes.
const NumLooks = 1 + int(doc.NumShapes)*8

// Look sums up how token i of a sentence is written, in the light of the
// sentence's case. It is never 0.
func Look(tokens []doc.Token, i int, casing doc.Casing) uint32 {
	t, context := &tokens[i], uint32(casing)
	if casing == doc.Ordinary && (i == 0 || i == 1 && tokens[0].Shape == doc.Mark) {
		context = 3
	}
	return 1 + uint32(t.Shape)*8 + context*2 + classifier.Bit(t.Spaced)
}

// Ending hashes the last n bytes of a token, with all digits alike.
func Ending(text string, n int) uint64 {
	key := uint64(n)
	for _, b := range []byte(text[max(0, len(text)-n):]) {
		if asciiClass[b] == digit {
			b = '0'
		}
		key = key<<8 | uint64(b|0x20)
	}
	return key
}

// wordTemplates describe one word of the window.
type wordTemplates struct{ word, cluster, guess, readings, look classifier.Template }

func newWordTemplates(vocabulary, clusters int) wordTemplates {
	add := TagLayout.Add
	return wordTemplates{add(vocabulary), add(clusters), add(lexicon.Guesses), add(256), add(NumLooks * int(lexicon.NumCapitals))}
}

const numTags = int(doc.NumTags)

var (
	window = [...]wordTemplates{
		newWordTemplates(600, 1), newWordTemplates(4000, lexicon.Clusters), newWordTemplates(12000, lexicon.Clusters),
		newWordTemplates(4000, lexicon.Clusters), newWordTemplates(600, 1),
	}
	shortEnding, longEnding = TagLayout.Add(512), TagLayout.Add(3000)
	beginning, nextEnding   = TagLayout.Add(1000), TagLayout.Add(512)
	nameFlags, broadCluster = TagLayout.Add(lexicon.NameFlagSets * 2), TagLayout.Add(lexicon.BroadClusters)
	nextNameFlags, sense    = TagLayout.Add(lexicon.NameFlagSets), TagLayout.Add(int(doc.NumSenses))
	lastTag, lastTwoTags    = TagLayout.Add(numTags), TagLayout.Add(numTags * numTags)
	lastVerbTag, lastVerb   = TagLayout.Add(numTags * 4), TagLayout.Add(300)
	thirdGuess, verbsAhead  = TagLayout.Add(numTags), TagLayout.Add(16)
)

// TagFeatures describes the tagger's decisions, to it and to its trainer.
type TagFeatures struct {
	Lexicon  *lexicon.Lexicon
	text     string
	tokens   []doc.Token
	casing   doc.Casing
	looks    []uint32
	ahead    []uint8 // which sorts of verb seem to come later in the sentence
	features []uint32
}

// Begin turns to sentence s.
func (f *TagFeatures) Begin(d *doc.Document, s int) {
	sentence := &d.Sentences[s]
	f.text, f.tokens, f.casing = d.Text, d.Tokens[sentence.Tokens.First:sentence.Tokens.End], sentence.Casing
	f.looks, f.ahead = f.looks[:0], f.ahead[:0]
	for i := range f.tokens {
		f.looks = append(f.looks, Look(f.tokens, i, f.casing)*uint32(lexicon.NumCapitals)+uint32(f.Lexicon.Of(&f.tokens[i]).Capital))
		f.ahead = append(f.ahead, 0)
	}
	for i := len(f.tokens) - 1; i > 0; i-- {
		f.ahead[i-1] = f.ahead[i]
		switch f.Lexicon.Of(&f.tokens[i]).LikelyTag() {
		case doc.VBD:
			f.ahead[i-1] |= 1
		case doc.VBZ, doc.VBP, doc.MD:
			f.ahead[i-1] |= 2
		case doc.VBN:
			f.ahead[i-1] |= 4
		case doc.Period:
			f.ahead[i-1] |= 8
		}
	}
}

// Certain is the tag of token i if it needs no deciding, else Untagged.
func (f *TagFeatures) Certain(i int) doc.Tag {
	t := &f.tokens[i]
	tag := f.Lexicon.Of(t).OnlyTag
	// A capital may make a name of any noun, verb or adjective.
	if t.Shape.HasCapital() && tag < doc.CC {
		return doc.Untagged
	}
	return tag
}

// At gives the features of token i, once those before it are tagged. They are good until the next call.
func (f *TagFeatures) At(i int) []uint32 { return f.withHistory(f.untagged(i), i) }

// untagged gives the features of token i that need no tag.
func (f *TagFeatures) untagged(i int) []uint32 {
	out := f.features[:0]
	for k := range window {
		w, j := &window[k], i+k-len(window)/2
		if j < 0 || j >= len(f.tokens) {
			out = append(out, w.look.Row(0))
			continue
		}
		e := f.Lexicon.Of(&f.tokens[j])
		out = append(out, w.word.Row(f.tokens[j].Entry), w.look.Row(f.looks[j]))
		if j >= i {
			out = append(out, w.guess.Row(uint32(e.Guess)), w.readings.Row(uint32(e.Readings)))
		}
		if j >= i-1 && j <= i+1 {
			out = append(out, w.cluster.Row(uint32(e.Cluster)))
		}
	}
	t := &f.tokens[i]
	e, text := f.Lexicon.Of(t), f.text[t.Start:t.End]
	out = append(out,
		shortEnding.Hashed(Ending(text, 2)), longEnding.Hashed(Ending(text, 4)), beginning.Hashed(Ending(text[:min(3, len(text))], 3)),
		nameFlags.Row(e.Flags.Names()*2+classifier.Bit(f.casing == doc.Ordinary)), broadCluster.Row(uint32(e.Broad)), sense.Row(uint32(e.Sense)),
		verbsAhead.Row(uint32(f.ahead[i])))
	if i+1 < len(f.tokens) {
		next := &f.tokens[i+1]
		out = append(out, nextEnding.Hashed(Ending(f.text[next.Start:next.End], 2)), nextNameFlags.Row(f.Lexicon.Of(next).Flags.Names()))
	}
	if i+3 < len(f.tokens) {
		out = append(out, thirdGuess.Row(uint32(f.Lexicon.Of(&f.tokens[i+3]).LikelyTag())))
	}
	f.features = out
	return out
}

// How far back the tagger looks for a verb.
const verbMemory = 25

func (f *TagFeatures) withHistory(untagged []uint32, i int) []uint32 {
	f.features = f.appendHistory(append(f.features[:0], untagged...), i)
	return f.features
}

func (f *TagFeatures) appendHistory(out []uint32, i int) []uint32 {
	var last, second uint32
	if i > 0 {
		last = uint32(f.tokens[i-1].Tag)
	}
	if i > 1 {
		second = uint32(f.tokens[i-2].Tag)
	}
	out = append(out, lastTag.Row(last), lastTwoTags.Row(last*uint32(numTags)+second))
	for j := i - 1; j >= max(0, i-verbMemory); j-- {
		if t := &f.tokens[j]; t.Tag.IsVerb() || t.Tag == doc.MD {
			return append(out, lastVerbTag.Row(uint32(t.Tag)*4+uint32(min((i-j)/2, 3))), lastVerb.Row(t.Entry))
		}
	}
	return append(out, lastVerbTag.Row(0))
}
