package ltag

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

// SupertagLayout is the layout of the supertagger's features.
var SupertagLayout classifier.Layout

const (
	symbols    = int(numSymbols)
	distances  = 6
	likenesses = 16 // the values of alike
)

// unitTemplates describe one unit of a window.
type unitTemplates struct{ symbol, word, cluster, first, after classifier.Template }

func newUnitTemplates(l *classifier.Layout, words, clusters, firstWords int) unitTemplates {
	return unitTemplates{l.Add(symbols * int(doc.NumSenses)), l.Add(words), l.Add(clusters), l.Add(firstWords), l.Add(int(numMarks))}
}

func (t *unitTemplates) form(u *unit) uint32 {
	return t.symbol.Row(u.sense*uint32(symbols) + uint32(u.symbol))
}

// landmarkTemplates describe the nearest unit of some sort, however far off.
type landmarkTemplates struct{ place, word classifier.Template }

func newLandmarkTemplates(words int) landmarkTemplates {
	return landmarkTemplates{SupertagLayout.Add(symbols * distances * 2), SupertagLayout.Add(words)}
}

var (
	windowTemplates = [...]unitTemplates{
		newUnitTemplates(&SupertagLayout, 400, 1, 1), newUnitTemplates(&SupertagLayout, 1500, lexicon.Clusters, 1),
		newUnitTemplates(&SupertagLayout, 5000, lexicon.Clusters, 400), newUnitTemplates(&SupertagLayout, 6000, lexicon.Clusters, 600),
		newUnitTemplates(&SupertagLayout, 2500, lexicon.Clusters, 600), newUnitTemplates(&SupertagLayout, 800, lexicon.Clusters, 1),
		newUnitTemplates(&SupertagLayout, 400, 1, 1),
	}
	ownLemma, ownTag         = SupertagLayout.Add(5000), SupertagLayout.Add(int(doc.NumTags) * 8)
	fourthBack, fourthAhead  = SupertagLayout.Add(symbols), SupertagLayout.Add(symbols)
	verbBehind, verbAhead    = newLandmarkTemplates(3000), newLandmarkTemplates(600)
	linkBehind, linkAhead    = newLandmarkTemplates(400), newLandmarkTemplates(400)
	finiteBehind, finiteNext = newLandmarkTemplates(1), newLandmarkTemplates(1)
	clauseCounts             = SupertagLayout.Add(4 * 4 * 3 * 3)
	wordAfterWord            = SupertagLayout.Add(8000)
	wordAfterVerb            = SupertagLayout.Add(8000)
	likeBefore, likeLast     = SupertagLayout.Add(likenesses * 2), SupertagLayout.Add(likenesses * distances)
)

// surroundings are what lies to one side of a unit, beyond its window.
type surroundings struct {
	verb, finite, link int // the nearest of each; a link is a word that may open a clause
	finites, links     uint32
	commas             int
}

// survey fills in the surroundings of each unit on one side.
func (v *view) survey(out []surroundings, side int) []surroundings {
	out = append(out[:0], make([]surroundings, v.len())...)
	i, step := 0, 1
	if side == Right {
		i, step = v.len()-1, -1
	}
	now := surroundings{verb: i - step, finite: i - step, link: i - step}
	for ; i >= 0 && i < v.len(); i += step {
		u := v.at(i)
		if [2]marks{u.before, u.after}[side]&(commaMark|pauseMark) != 0 {
			now.commas++
		}
		out[i] = now
		switch {
		case u.symbol.isFinite():
			now.verb, now.finite, now.finites = i, i, now.finites+1
		case u.symbol.isVerb():
			now.verb = i
		case u.anchor == Conj:
			now.link = i
		case u.anchor == Wh || u.opensClause:
			now.link, now.links = i, now.links+1
		}
	}
	return out
}

func distanceBand(n int) uint32 {
	return uint32([...]uint8{0, 0, 1, 2, 3, 3, 4, 4, 4, 5}[min(max(n, -n), 9)])
}

// supertagFeatures describes the supertagger's decisions, to it and to its trainer.
type supertagFeatures struct {
	view
	around   [2][]surroundings
	features []uint32
}

func (f *supertagFeatures) begin(d *doc.Document, s int, lex *lexicon.Lexicon) {
	f.read(d, s, lex)
	f.around[Left], f.around[Right] = f.survey(f.around[Left], Left), f.survey(f.around[Right], Right)
}

// of gives the features of unit i. They are good until the next call.
func (f *supertagFeatures) of(i int) []uint32 {
	out := f.features[:0]
	for k := range windowTemplates {
		offset := k - len(windowTemplates)/2
		t, u := &windowTemplates[k], f.at(i+offset)
		out = append(out, t.form(u), t.word.Row(u.word))
		if offset < 3 {
			out = append(out, t.after.Row(uint32(u.after)))
		}
		if offset >= -2 && offset <= 2 {
			out = append(out, t.cluster.Row(u.cluster))
		}
		if offset >= -1 && offset <= 1 {
			out = append(out, t.first.Row(u.firstWord))
		}
	}
	u, behind, ahead := f.at(i), &f.around[Left][i], &f.around[Right][i]
	style := classifier.Bit(f.question) + 2*classifier.Bit(f.stopped) + 4*classifier.Bit(f.casing == doc.TitleCase)
	out = append(out, ownLemma.Row(u.lemma), ownTag.Row(uint32(u.tag)*8+style),
		fourthBack.Row(uint32(f.at(i-4).symbol)), fourthAhead.Row(uint32(f.at(i+4).symbol)),
		clauseCounts.Row(((min(behind.finites, 3)*4+min(ahead.finites, 3))*3+min(behind.links, 2))*3+min(ahead.links, 2)),
		verbBehind.word.Row(f.at(behind.verb).lemma), verbAhead.word.Row(f.at(ahead.verb).lemma),
		linkBehind.word.Row(f.at(behind.link).word), linkAhead.word.Row(f.at(ahead.link).word),
		f.placeOf(&verbBehind, i, behind.verb, Left), f.placeOf(&verbAhead, i, ahead.verb, Right),
		f.placeOf(&linkBehind, i, behind.link, Left), f.placeOf(&linkAhead, i, ahead.link, Right),
		f.placeOf(&finiteBehind, i, behind.finite, Left), f.placeOf(&finiteNext, i, ahead.finite, Right))
	if u.anchor == P {
		out = append(out, wordAfterWord.Hashed(pair(f.at(i-1).lemma, u.word)), wordAfterVerb.Hashed(pair(f.at(behind.verb).lemma, u.word)))
	}
	f.features = f.appendListing(out, i)
	return f.features
}

// appendListing says how like a conjunct unit i, or what a conjunction leads on to, is.
func (f *supertagFeatures) appendListing(out []uint32, i int) []uint32 {
	u, link := f.at(i), f.around[Right][i].link
	switch {
	case u.anchor == Conj:
		out = append(out, likeBefore.Row(likenesses+alike(f.at(i-1), f.at(i+1))))
	case u.before&commaMark != 0:
		out = append(out, likeBefore.Row(alike(f.at(i-1), u)))
		if link < f.len() && f.at(link).anchor == Conj {
			out = append(out, likeLast.Row(distanceBand(link-i)*likenesses+alike(u, f.at(link+1))))
		}
	}
	return out
}

// placeOf describes a landmark by its form, its distance from unit i, and whether a comma lies between.
func (f *supertagFeatures) placeOf(t *landmarkTemplates, i, landmark, side int) uint32 {
	if landmark < 0 || landmark >= f.len() {
		return t.place.Row(0)
	}
	comma := classifier.Bit(f.around[side][i].commas != f.around[side][landmark].commas)
	return t.place.Row((uint32(f.at(landmark).symbol)*distances+distanceBand(i-landmark))*2 + comma)
}

func pair(a, b uint32) uint64 { return uint64(a)*0x1F3D5B79 + uint64(b)*0x9E3779B97F4A7 }
