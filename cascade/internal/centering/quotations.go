package centering

import (
	"sort"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// quotations are the runs of direct speech, found from the marks alone.
type quotations struct {
	spans   []doc.Range // the last may still be open, and ends where the reading stopped
	read    int         // sentences
	opening doc.Word    // the mark of the open quotation, or 0
}

func (q *quotations) reset() { *q = quotations{spans: q.spans[:0]} }

var (
	doubleMark, singleMark = doc.WordOf(`"`), doc.WordOf("'")
	backticks, twoSingles  = doc.WordOf("``"), doc.WordOf("''")
)

// readSentence takes in the next sentence. No quotation outlasts its paragraph: one that goes on is opened again.
func (q *quotations) readSentence(d *doc.Document) {
	sentence := &d.Sentences[q.read]
	if q.read > 0 && sentence.Paragraph != d.Sentences[q.read-1].Paragraph {
		q.opening = 0
	}
	q.read++
	for i := sentence.Tokens.First; i < sentence.Tokens.End; i++ {
		t := &d.Tokens[i]
		if q.opening != 0 {
			q.spans[len(q.spans)-1].End = i + 1
		}
		mark := t.Word
		if mark == backticks || mark == twoSingles {
			mark = doubleMark
		}
		if mark != doubleMark && mark != singleMark {
			continue
		}
		leads := t.Spaced && i+1 < sentence.Tokens.End && !d.Tokens[i+1].Spaced
		switch {
		case q.opening == 0 && (leads || t.Word == backticks):
			q.opening, q.spans = mark, append(q.spans, doc.Range{First: i, End: i + 1})
		case q.opening == mark && !leads:
			q.opening = 0
		}
	}
}

// quotationAt is the opening mark of the quotation that token i is in, or doc.None.
func (r *Resolver) quotationAt(i int32) int32 {
	q := &r.quotes
	for q.read < len(r.d.Sentences) && r.d.Sentences[q.read].Tokens.First <= i {
		q.readSentence(r.d)
	}
	if k := sort.Search(len(q.spans), func(k int) bool { return q.spans[k].End > i }); k < len(q.spans) && q.spans[k].Has(i) {
		return q.spans[k].First
	}
	return doc.None
}

// participant is who "I", "we" or "you" means: in a quotation the speaker, else the same pronoun shortly before.
func (r *Resolver) participant(m *mention) *mention {
	quotation := r.quotationAt(m.head)
	if quotation != doc.None && m.class != you {
		if speaker := r.speaker(m); speaker != nil {
			if m.class == me && !speaker.plural && speaker.kind != doc.Organization && speaker.class != it {
				return speaker
			}
			if party := r.partyOf(speaker); m.class == we && party != nil {
				return party
			}
		}
	}
	for s := m.sentence; s >= max(0, m.sentence-recent); s-- {
		mentions := r.chunked(s)
		for i := firstFrom(mentions, m.head) - 1; i >= 0; i-- {
			if c := &mentions[i]; c.class == m.class && r.quotationAt(c.head) == quotation {
				return c
			}
		}
	}
	return nil
}

// speaker is the subject of the nearest verb of saying outside quotation
// marks, in m's sentence or shortly before it in the paragraph; or nil.
func (r *Resolver) speaker(m *mention) *mention {
	sentences := r.d.Sentences
	for s := m.sentence; s >= max(0, m.sentence-recent) && sentences[s].Paragraph == sentences[m.sentence].Paragraph; s-- {
		for i := sentences[s].Tokens.First; i < sentences[s].Tokens.End; i++ {
			if speechVerbs.Has(r.d.Tokens[i].Verb) && r.quotationAt(i) == doc.None {
				if speaker := r.subjectOfSaying(s, i); speaker != nil {
					return speaker
				}
			}
		}
	}
	return nil
}

func (r *Resolver) subjectOfSaying(s int, verb int32) *mention {
	r.parsed(s)
	c := r.d.ClauseAt(verb)
	if c == nil || c.Form != doc.Active {
		return nil
	}
	speaker := r.argument(c, doc.Subject)
	if speaker == nil || r.quotationAt(speaker.head) != doc.None || speaker.form == pronoun && !speaker.class.isThirdPerson() {
		return nil
	}
	return speaker
}

// partyOf is whom a speaker means by "we": the speakers themselves, or the one organisation named beside them.
func (r *Resolver) partyOf(speaker *mention) *mention {
	if speaker.kind == doc.Organization || speaker.class == it || speaker.form != named && (speaker.plural || speaker.company && !speaker.human) {
		return speaker
	}
	var party *mention
	mentions := r.parsed(speaker.sentence)
	for i := range mentions {
		c := &mentions[i]
		if c.kind != doc.Organization || c.role < owner || c.role == noRole {
			continue
		}
		if host := r.mentionAt(c.governor); host == speaker || host != nil && (host.apposed == speaker || speaker.apposed == host) {
			if party != nil {
				return nil
			}
			party = c
		}
	}
	return party
}
