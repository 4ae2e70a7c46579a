package train

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/names"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// scoreNames is F for people, organisations and locations, by exact span and kind.
func (c *nameClass) scoreNames(finder *names.Finder, texts []namedText, recase func(string) string) float64 {
	right, all := 0, 0
	for _, t := range texts {
		gold := c.tidied(t).names
		for _, name := range slices.Concat(gold, c.find(finder, recase(t.text))) {
			if name.kind != doc.NoKind && name.kind != doc.OtherName {
				all++
			}
		}
		for _, name := range c.Names {
			if name.Kind != doc.OtherName && slices.Contains(gold, c.spanOver(name.Tokens, name.Kind)) {
				right += 2
			}
		}
	}
	return percent(right, all)
}

func (j *job) measureNames(c *nameClass, model names.Model) error {
	ewt, err := readAll(j.path("names/uner-ewt/en_ewt-ud-dev.iob2"), treebanks.ReadIOB)
	if err != nil {
		return err
	}
	masc, err := j.mascNames("dev")
	if err != nil {
		return err
	}
	banks, err := j.treebanks("dev")
	if err != nil {
		return err
	}
	finder, asWritten := names.NewFinder(c.lexicon, model), func(text string) string { return text }
	for k, texts := range [][]namedText{namedTextsOf(ewt, false), masc, gumNames(banks.gum)} {
		j.logf("names: on %s dev's whole documents F %.1f, in capitals %.1f",
			[]string{"UNER", "MASC", "GUM"}[k], c.scoreNames(finder, texts, asWritten), c.scoreNames(finder, texts, inCapitals))
	}
	return nil
}
