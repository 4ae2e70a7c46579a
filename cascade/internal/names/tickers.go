package names

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/words"
)

// addListedCompanies makes an organisation of the name before each ticker, whatever the tagger thinks.
func (f *Finder) addListedCompanies() {
	for i := range int32(len(f.tokens)) {
		t := &f.tokens[i]
		if !t.Shape.HasCapital() || !words.TickerAfter(f.document.Text, t) {
			continue
		}
		span := doc.Range{First: i, End: i + 1}
		named := slices.ContainsFunc(f.proper, func(name doc.Name) bool { return name.Tokens.Has(i) })
		for !named && f.belongsToCompany(span.First-1) {
			span.First--
		}
		f.addOrganization(span)
	}
}
