package words

import (
	"net/netip"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/net/publicsuffix"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// Reports of attacks write evil[.]com, so that nobody follows the link.
const defangedStop = "[.]"

var (
	// These end a name as a domain does, but are not in the public suffix list.
	otherSuffixes = doc.Words(`onion example exe dll js php py ps1 bat vbs lnk msi apk jar pdf doc docx xls xlsx txt html
		json xml rar sys`)

	serials = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:GHSA(?:-\w{4}){3}|[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}|` +
			`[vV]?\d+(?:\.\d+)+-(?i:alpha|beta|rc|dev|pre|p)(?:\.?\d+)?|\d{1,3}(?:(?:\.|\[\.\])\d{1,3}){3})\b`)
	})
	indianGroups = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:,\d\d){1,6},\d{3}(?:\D|$)`) })
)

// identifierEnd ends a domain, file name, IP address or serial number whose first run is text[at:end].
// Without one it returns at.
func identifierEnd(text string, at, end int) int {
	if end+1 >= len(text) || strings.IndexByte(".-[:", text[end]) < 0 || asciiClass[text[end+1]] == space {
		return at
	}
	rest := text[at:min(at+longestAddress, len(text))]
	if text[end] == ':' {
		return at + ipv6Length(rest)
	}
	if n := hostLength(rest); n > 0 && !is(text, at+n, wordPart) {
		return pathEnd(text, at+n)
	}
	if strings.ContainsAny(text[at:end], "0123456789") || text[at:end] == "GHSA" {
		if n := len(serials().FindString(rest)); n > 0 && !continuesFigure(text, at+n) {
			return at + n
		}
	}
	return at
}

func continuesFigure(text string, at int) bool {
	return is(text, at+1, digit) && strings.IndexByte(".:/", text[at]) >= 0
}

func ipv6Length(text string) int {
	n := len(text) - len(strings.TrimLeft(text, "0123456789abcdefABCDEF:"))
	if strings.Count(text[:n], ":") < 2 || is(text, n, wordPart) {
		return 0
	}
	if _, err := netip.ParseAddr(text[:n]); err != nil {
		return 0
	}
	return n
}

// hostLength is the length of the longest domain or file name that a text starts with.
func hostLength(text string) (length int) {
	end := runEnd(text, 0)
	capital := is(text, 0, upper)
	if capital && (end == 1 || isAbbreviation(text[:end])) { // "U.S.is" only lacks a blank
		return 0
	}
	for end < len(text) {
		next := end + 1
		if strings.HasPrefix(text[end:], defangedStop) {
			next = end + len(defangedStop)
		} else if text[end] != '.' && text[end] != '-' {
			break
		}
		hyphen := text[end] == '-'
		if !is(text, next, wordPart) || hyphen && (capital || is(text, next, upper)) { // "ex-Amazon.com"
			break
		}
		if end = runEnd(text, next); !hyphen && isSuffix(text[next:end]) {
			length = end
		}
	}
	return length
}

// isSuffix wants small letters, since "sold.It" is two sentences.
func isSuffix(label string) bool {
	if len(label) < 2 || !is(label, 0, lower) {
		return false
	}
	_, listed := publicsuffix.PublicSuffix("a." + label)
	return listed || otherSuffixes.Has(doc.WordOf(label))
}

// pathEnd passes over the port and the path, if any, of a host that ends at byte at.
func pathEnd(text string, at int) int {
	if is(text, at+1, digit) && text[at] == ':' {
		at = runEnd(text, at+1)
	}
	if is(text, at+1, lower|digit) && text[at] == '/' {
		return unbrokenEnd(text, at)
	}
	return at
}

// joinsThousands reports whether the comma at end, between digits, is within the figure that starts at byte at.
// The figure may have a currency's letters before it, and be grouped in lakhs: Rs1,25,000.
func joinsThousands(text string, at, end int) bool {
	for letters := 0; letters < 3 && asciiClass[text[at]]&letter != 0; letters++ {
		at++
	}
	if !is(text, at, digit) {
		return false
	}
	digits := leadingDigits(text[end+1:])
	return digits == 3 || digits == 2 && leadingDigits(text[at:]) <= 2 && indianGroups().MatchString(text[end:])
}

// joinsCode reports whether a full stop between two runs is within a code: BA.2, 2.4.x, MSFT.O.
func joinsCode(before, after string) bool {
	switch {
	case len(before) > 2*longestSymbol:
		return false
	case after == "x":
		return is(before, len(before)-1, digit)
	case is(after, 0, digit):
		shape := ShapeOf(before)
		capitals := shape == doc.Upper || shape == doc.Initial
		return capitals && len(before) <= 3 && !strings.Contains(before, ".") && !isAbbreviation(before)
	}
	return isReutersCode(before, after)
}
