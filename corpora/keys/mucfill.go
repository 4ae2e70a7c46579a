package keys

import (
	"slices"
	"strings"
)

// A MUCFill is one line of a slot.
type MUCFill struct {
	MUCValue
	Optional bool
}

// A MUCValue is a text, or is made of other values.
type MUCValue struct {
	Kind  MUCKind
	Text  string // of MUCPlain, with its quotes
	Parts []MUCValue
}

// A MUCKind is the shape of a value.
type MUCKind uint8

// The shapes, with their parts.
const (
	MUCPlain        MUCKind = iota
	MUCAlternatives         // A / B
	MUCReference            // value: referent
	MUCRange                // from - to; an open end is an empty text
	MUCPlaces               // country: place: place
	MUCTypedPlace           // name (type)
	MUCJoinedPlaces         // place - place
)

// Choices lists the alternatives of a value without its referent. Most have one.
func (v MUCValue) Choices() []MUCValue {
	switch v.Kind {
	case MUCReference:
		return v.Parts[0].Choices()
	case MUCAlternatives:
		return v.Parts
	default:
		return []MUCValue{v}
	}
}

// parseMUCFill is false for the marks that stand for no fill.
func parseMUCFill(text string, slot MUCSlotType) (MUCFill, bool) {
	text, optional := strings.CutPrefix(text, "?")
	text = strings.TrimSpace(text)
	if text == "" || text == "-" || text == "*" {
		return MUCFill{}, false
	}
	var value MUCValue
	switch {
	case slot == MUCLocation:
		value = compound(MUCAlternatives, cutAt(text, '/'), location)
	case slot == MUCDate, slot == MUCNumber && len(cutAt(text, ':')) == 1 && len(cutAt(text, '/')) == 1:
		value = dateOrRange(text)
	default:
		value = compound(MUCReference, dropEmpty(cutAt(text, ':')), alternatives)
	}
	if value.isMisquoted() {
		value = plain("<ERROR>")
	}
	return MUCFill{value, optional}, true
}

func plain(text string) MUCValue { return MUCValue{Text: text} }

// compound parses each piece as a part. A lone piece stands for itself.
func compound(kind MUCKind, pieces []string, parse func(string) MUCValue) MUCValue {
	if len(pieces) == 1 {
		return parse(pieces[0])
	}
	value := MUCValue{Kind: kind}
	for _, piece := range pieces {
		value.Parts = append(value.Parts, parse(piece))
	}
	return value
}

// alternatives = text { "/" text }, with or without parentheses.
func alternatives(text string) MUCValue {
	return compound(MUCAlternatives, cutAt(unwrap(text), '/'), func(piece string) MUCValue { return plain(unwrap(piece)) })
}

// dateOrRange = "(" dateOrRange ")" { "/" dateOrRange } | [alternatives] "-" [alternatives] | alternatives.
func dateOrRange(text string) MUCValue {
	pieces := cutAt(text, '/')
	if slices.ContainsFunc(pieces, func(piece string) bool { return unwrap(piece) != piece }) {
		return compound(MUCAlternatives, pieces, func(piece string) MUCValue { return dateOrRange(unwrap(piece)) })
	}
	return compound(MUCRange, cutAt(text, '-'), alternatives)
}

// location = country { ":" place [ "-" place ] }, with or without parentheses.
func location(text string) MUCValue {
	pieces := dropEmpty(cutAt(unwrap(text), ':'))
	if len(pieces) == 1 {
		return plain(pieces[0])
	}
	value := MUCValue{Kind: MUCPlaces, Parts: []MUCValue{plain(pieces[0])}}
	for _, piece := range pieces[1:] {
		value.Parts = append(value.Parts, compound(MUCJoinedPlaces, cutAt(piece, '-'), place))
	}
	return value
}

// place = name [ "(" alternatives ")" ].
func place(text string) MUCValue {
	open := strings.LastIndexByte(text, '(')
	if open <= 0 || !strings.HasSuffix(text, ")") {
		return plain(text)
	}
	return MUCValue{Kind: MUCTypedPlace, Parts: []MUCValue{plain(strings.TrimSpace(text[:open])), alternatives(text[open:])}}
}

// isMisquoted reports whether some text begins with a quote but is not exactly one quoted string.
func (v MUCValue) isMisquoted() bool {
	if strings.HasPrefix(v.Text, `"`) {
		return closingQuote(v.Text, 0) != len(v.Text)-1
	}
	return slices.ContainsFunc(v.Parts, MUCValue.isMisquoted)
}

// closingQuote finds the end of the string that opens at i, or else gives len(text).
func closingQuote(text string, i int) int {
	for i++; i < len(text) && text[i] != '"'; i++ {
		if text[i] == '\\' {
			i++
		}
	}
	return min(i, len(text))
}

// indexOutside finds the first mark outside quotes and parentheses, or else gives -1.
func indexOutside(text string, mark byte) int {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == mark && depth == 0:
			return i
		case c == '"':
			i = closingQuote(text, i)
		case c == '(':
			depth++
		case c == ')' && depth > 0:
			depth--
		}
	}
	return -1
}

// cutAt cuts at each mark outside quotes and parentheses, and trims the pieces.
func cutAt(text string, mark byte) []string {
	var pieces []string
	for i := indexOutside(text, mark); i >= 0; i = indexOutside(text, mark) {
		pieces, text = append(pieces, strings.TrimSpace(text[:i])), text[i+1:]
	}
	return append(pieces, strings.TrimSpace(text))
}

// unwrap removes a pair of parentheses that encloses the whole text.
func unwrap(text string) string {
	if inner, ok := strings.CutPrefix(text, "("); ok && inner != "" && indexOutside(inner, ')') == len(inner)-1 {
		return strings.TrimSpace(inner[:len(inner)-1])
	}
	return text
}

// dropEmpty removes the empty pieces after the first.
func dropEmpty(pieces []string) []string {
	return pieces[:1+len(slices.DeleteFunc(pieces[1:], func(piece string) bool { return piece == "" }))]
}
