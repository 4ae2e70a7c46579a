package names

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// A number after one of these is its version, even in "Windows 10 users".
var products = doc.Words(`windows android ios ipados macos watchos iphone ipad pixel galaxy playstation xbox
	office server exchange sharepoint explorer chrome firefox safari java python php ubuntu debian fedora linux
	fortios pan-os openssl wordpress drupal tls ssl`)

// addVersions makes one name of a product and its version: Windows 10, Apache Struts 2.5.33.
func (f *Finder) addVersions() {
	for i := int32(1); int(i) < len(f.tokens); i++ {
		if !isFigure(f.tokens[i].Shape) || !f.tokens[i].Spaced || !f.tokens[i-1].Shape.HasCapital() || !f.isVersion(i) {
			continue
		}
		span := doc.Range{First: i - 1, End: i + 1}
		f.proper = slices.DeleteFunc(f.proper, func(name doc.Name) bool {
			overlaps := name.Tokens.Has(i-1) || name.Tokens.Has(i)
			if overlaps {
				span.First = min(span.First, name.Tokens.First)
			}
			return overlaps
		})
		f.proper = append(f.proper, doc.Name{Tokens: span, Kind: doc.OtherName})
		slices.SortFunc(f.proper, byPosition)
	}
}

// isVersion reports whether the figure at token i belongs to the capitalised word before it.
func (f *Finder) isVersion(i int32) bool {
	if !mayBeVersion(f.text(i)) || f.measures(i) {
		return false
	}
	kind := doc.NoKind
	for _, name := range f.proper {
		if name.Tokens.Has(i) && name.Tokens.End > i+1 {
			return false // within a longer name
		}
		if name.Tokens.Has(i - 1) {
			kind = name.Kind
		}
	}
	if products.Has(f.tokens[i-1].Word) {
		return f.numbersProduct(i, kind)
	}
	return f.numbersName(i, kind)
}

func mayBeVersion(figure string) bool {
	return strings.IndexAny(strings.TrimLeft(figure, "vV"), "0123456789") == 0 && !strings.ContainsAny(figure, ",:/")
}

// numbersProduct is isVersion after a well-known product, which is part of a name of some kind, or of none.
func (f *Finder) numbersProduct(i int32, kind doc.Kind) bool {
	product := &f.tokens[i-1]
	switch {
	case !f.reader.countsNoun(i + 1):
		return true
	case f.casing == doc.Ordinary:
		return kind != doc.Organization || !bodies.Has(product.Word)
	}
	return product.Tag.IsProper()
}

// numbersName is isVersion after any other word, where the figure has to look like a version or count nothing.
func (f *Finder) numbersName(i int32, kind doc.Kind) bool {
	figure := f.text(i)
	switch {
	case kind == doc.NoKind && f.tokens[i-1].Shape != doc.Mixed || f.notes[i].value == doc.DateName:
		return false
	case figure[0]|0x20 == 'v' || strings.Count(figure, ".") == 2:
		return true
	}
	return kind == doc.OtherName && f.tokens[i].Shape != doc.Alphanumeric && !f.reader.countsNoun(i+1)
}

// These end the names of organisations too: "gave the Post Office 200 vans".
var bodies = doc.Words("office exchange")

// measures reports whether the figure at token i starts a sum, a longer value or a length of time.
func (f *Finder) measures(i int32) bool {
	longer := func(value doc.Name) bool {
		return value.Tokens.Has(i) && (value.Tokens.Len() > 1 || value.Kind != doc.Number && value.Kind != doc.DateName)
	}
	return slices.ContainsFunc(f.values, longer) || f.vocabulary.find(f.token(i+1).Noun).tests&period != 0
}
