package words

import (
	"regexp"
	"strings"
	"sync"

	"github.com/sluice-ie/sluice/cascade/doc"
)

const (
	longestTicker = 120 // with its brackets; a company may list several
	longestSymbol = 8

	// A Reuters code is a symbol and its market. One letter needs a common market, or (D.C) would be a code.
	reutersCode = `(?:[A-Z0-9]{2,8}[a-z_]{0,3}\.[A-Z]{1,2}|[A-TV-Z]\.(?:N|O|OQ|TO|UL)|\.[A-Z][A-Z0-9]{2,7}|` +
		`[A-Z]{3,6}=[A-Z]{0,3}|\$[A-Z]{2,5})`
	exchanges = `nyse|nasdaq|amex|otc|tsx|cse|cboe|neo|lse|lon|aim|asx|nzx|hkex|hkse|hkg|sehk|sgx|tse|tyo|krx|kosdaq|` +
		`twse|sse|szse|bse|nse|jse|tase|six|swx|fse|fra|fwb|etr|xetra|frankfurt|euronext|epa|ams|bit|bme|omx|ose|sto|` +
		`b3|bmv|ticker|symbol|stock code|isin`
	listing = `(?i:` + exchanges + `)(?:[A-Z]{1,4}|[Aa]rca)?\b[\w\s,/&.-]{0,30}:[\s\x{a0}]*["“]?[A-Z0-9]+\b[^%]*`

	// Reuters' pages have this after each code, for screen readers.
	linkNote = ", opens new tab"
)

var (
	tickers = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\s*(?:` + reutersCode + `(?:[,;\s]+` + reutersCode + `)*\s*|` + listing + `)$`)
	})
	markets = doc.Words("n o oq k l t hk ss sz ks tw ns bo ax to pa de mi mc st ol he br sa mx si ul pk")
)

// tickerEnd passes over the likes of (MSFT.O), [TSM.UL], (NYSE: PLK) and the (TM) of a trade mark,
// from the bracket at byte at. Without one it returns at.
func tickerEnd(text string, at int) int {
	rest := text[at+1 : min(at+longestTicker, len(text))]
	n := strings.IndexAny(rest, ")]>([<")
	if n < 0 || rest[n] != ")]>"[strings.IndexByte("([<", text[at])] {
		return at
	}
	inside, end := rest[:n], at+n+2
	switch {
	case (inside == "R" || inside == "TM") && at > 0 && is(text, at-1, letter):
		return end
	case !strings.ContainsAny(inside, ".:=$") || strings.Count(inside, "\n") > 1:
		return at
	case !tickers().MatchString(doc.Visible(inside)):
		return at
	}
	return len(text) - len(strings.TrimPrefix(text[end:], linkNote))
}

// bareTickerAround finds a code with no brackets after a name, as in "Acme ACM.N said", from its full stop.
// The stretch takes in the blank before the code, and is empty if there is none.
func bareTickerAround(text string, stop int) (start, end int) {
	if !is(text, stop+1, upper) {
		return 0, 0
	}
	start, end = stop, runEnd(text, stop+1)
	for start > 0 && stop-start < longestSymbol && asciiClass[text[start-1]]&(upper|digit) != 0 {
		start--
	}
	if start < 2 || text[start-1] != ' ' || !isReutersCode(text[start:stop], text[stop+1:end]) {
		return 0, 0
	}
	name := text[strings.LastIndexAny(text[:start-1], " \n")+1 : start-1]
	if shape := ShapeOf(name); shape != doc.Capitalized && shape != doc.Mixed {
		return 0, 0
	}
	return start - 1, end
}

func isReutersCode(symbol, market string) bool {
	return len(symbol) >= 3 && len(market) <= 2 && markets.Has(doc.WordOf(market)) &&
		symbol == strings.ToUpper(symbol) && market == strings.ToUpper(market) && !isAbbreviation(symbol)
}

// TickerAfter reports whether the scanner passed over a ticker after a token of a text.
func TickerAfter(text string, t *doc.Token) bool {
	at := len(text) - len(strings.TrimLeftFunc(text[t.End:], func(r rune) bool {
		return r == ' ' || r == '\u00a0' || doc.IsIgnored(r)
	}))
	if at == len(text) || strings.IndexByte("([<", text[at]) < 0 {
		return false
	}
	return tickerEnd(text, at)-at > len("(TM)") && !strings.HasPrefix(text[at+1:], ".") // (.SPX) is an index
}
