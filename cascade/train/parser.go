package train

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/train/fit"
)

func everySentence(int) bool { return true }

func trainSupertagger(j *job) ([]byte, error) {
	s, err := j.school()
	if err != nil {
		return nil, err
	}
	return s.fitSupertagger(everySentence).Append(nil), nil
}

func (s *school) fitSupertagger(chosen func(i int) bool) *classifier.Model {
	var examples fit.Examples
	p := ltag.NewParser(s.lexicon, s.grammar, nil, nil)
	s.rehearse(chosen, func(d *doc.Document, sentence derivation) {
		p.RehearseSupertags(d, 0, func(features []uint32, class, first, end int) {
			examples.Add(sentence.marked(features, ltag.ForeignSupertag), class, first, end)
		})
	})
	return fit.Train(&examples, fit.Settings{
		Layout: &ltag.SupertagLayout, Classes: int(s.grammar.Heads[ltag.Mark-1].End), Width: 64,
		Epochs: 4, Rate: 0.015, Dropout: 0.15, Damped: true,
	})
}

func trainParser(j *job) ([]byte, error) {
	s, err := j.school()
	if err != nil {
		return nil, err
	}
	return s.fitParser(everySentence).Append(nil), nil
}

func (s *school) fitParser(chosen func(i int) bool) *classifier.Model {
	s.folded.Do(func() {
		eachFold(func(fold int) { s.supertaggers[fold] = s.fitSupertagger(outside(fold)) })
	})
	var examples fit.Examples
	for fold, supertagger := range s.supertaggers {
		p := ltag.NewParser(s.lexicon, s.grammar, supertagger, nil)
		s.rehearse(func(i int) bool { return foldOf(i) == fold && chosen(i) }, func(d *doc.Document, _ derivation) { p.RehearseActions(d, 0, examples.Add) })
	}
	return fit.Train(&examples, fit.Settings{
		Layout: &ltag.ActionLayout, Classes: ltag.NumActions, Width: 64,
		Epochs: 4, Rate: 0.008, Dropout: 0.15, Damped: true,
	})
}
