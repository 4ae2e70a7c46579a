package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"encoding/json/jsontext"

	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates/output"
)

// longestShown is in bytes. A trace tries every pattern on every sentence, and a page must draw it all.
const longestShown = 200 << 10

// A storyQuestion is about one of the inputs, or else a text that was pasted.
type storyQuestion struct {
	Story   *int   `json:"story"`
	Text    string `json:"text"`
	Date    string `json:"date"`
	Pattern string `json:"pattern"`
}

func (b *Workbench) document(q storyQuestion) (d news.Document, err error) {
	switch {
	case q.Story == nil:
		d = news.Document{ID: "pasted", Text: q.Text, DefaultDate: b.Service.Reader.Date}
		if q.Date != "" {
			d.Date, err = news.ParseDate(q.Date)
		}
	case *q.Story < 0 || *q.Story >= len(b.Stories):
		err = errors.New("there is no such story")
	default:
		d = b.Stories[*q.Story]
	}
	if len(d.Text) > longestShown {
		err = fmt.Errorf("the story is longer than the %d KB that the workbench shows; use sluice explain", longestShown>>10)
	}
	if err != nil {
		return d, badQuestion(err)
	}
	return d, nil
}

type storyAnswer struct {
	Result    jsontext.Value   `json:"result"` // as extract prints it
	Accounts  []engine.Account `json:"accounts"`
	Sentences []sentence       `json:"sentences"`
	Steps     []string         `json:"steps"`
}

func (b *Workbench) story(ctx context.Context, q storyQuestion) (a storyAnswer, err error) {
	d, err := b.document(q)
	if err != nil {
		return a, err
	}
	err = b.Service.WithWorker(ctx, func() {
		x := b.latest().pack.NewExtractor()
		result, accounts := x.Explain(d)
		x.Trace.Misses = nil
		a = storyAnswer{(&output.JSONLines{WithText: true}).Append(nil, result), accounts, sentencesOf(x.Analyzer(), x.Document()), x.Steps("")}
	})
	return a, err
}

func (b *Workbench) whyNot(ctx context.Context, q storyQuestion) (attempts []engine.Attempt, err error) {
	d, err := b.document(q)
	if err != nil {
		return nil, err
	}
	pack := b.latest().pack
	if err := pack.Defines(q.Pattern); err != nil {
		return nil, badQuestion(err)
	}
	err = b.Service.WithWorker(ctx, func() { attempts = pack.NewExtractor().WhyNot(d, q.Pattern) })
	return attempts, err
}

type searchQuestion struct {
	Pattern  string `json:"pattern"`
	Sequence bool   `json:"sequence"`
}

type searchAnswer struct {
	Count   int     `json:"count"`
	Matches []match `json:"matches"`
}

type match struct {
	Story    int      `json:"story"`
	Sentence string   `json:"sentence"`
	Captures []string `json:"captures"`
}

func (b *Workbench) search(ctx context.Context, q searchQuestion) (a searchAnswer, err error) {
	b.analysing.Lock()
	defer b.analysing.Unlock()
	pack, err := engine.Query{Pattern: q.Pattern, Sequence: q.Sequence, Classes: b.latest().pack}.Compile()
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return a, badQuestion(err)
	}
	for i, r := range b.extractAll(pack) {
		a.Count += len(r.Events)
		for _, e := range r.Events[:min(len(r.Events), mostListed-len(a.Matches))] {
			m := match{Story: i, Sentence: story.Collapse(r.Text(e.Evidence[0].Sentence))}
			for slot, fills := range e.Slots {
				for _, f := range fills {
					m.Captures = append(m.Captures, e.Schema.Slots[slot].Name+" = "+r.Text(f.Span))
				}
			}
			a.Matches = append(a.Matches, m)
		}
	}
	return a, nil
}
