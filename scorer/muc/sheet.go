package muc

import (
	"strings"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
)

func sheets(answer keys.Answer) (all []scorer.Sheet) {
	for i := range answer.Templates {
		all = append(all, sheetOf(&answer.Templates[i]))
	}
	return all
}

func sheetOf(template *keys.MUCTemplate) (sheet scorer.Sheet) {
	for number := firstSlot; number < len(template.Slots); number++ {
		var entries []scorer.Entry
		for _, f := range template.Slots[number] {
			e := scorer.Entry{Strings: spellings(f.MUCValue), Quoted: keys.MUCSlots[number].Type == keys.MUCString}
			if f.Kind == keys.MUCReference {
				e.About = spellings(f.Parts[len(f.Parts)-1])
			}
			entries = append(entries, e)
		}
		sheet = append(sheet, entries)
	}
	return sheet
}

var separators = map[keys.MUCKind]string{
	keys.MUCRange: " - ", keys.MUCPlaces: ": ", keys.MUCTypedPlace: " ", keys.MUCJoinedPlaces: " - ",
}

func spellings(v keys.MUCValue) (all []string) {
	for _, choice := range v.Choices() {
		parts := []string{choice.Text}
		if choice.Kind != keys.MUCPlain {
			parts = nil
			for _, part := range choice.Parts {
				parts = append(parts, strings.Join(spellings(part), " / "))
			}
		}
		all = append(all, strings.TrimSpace(strings.Join(parts, separators[choice.Kind])))
	}
	return scorer.Unquoted(all)
}
