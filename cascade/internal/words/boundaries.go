package words

import (
	"strings"
	"unicode/utf8"

	"github.com/sluice-ie/sluice/cascade/doc"
)

var (
	cannot  = doc.WordOf("cannot")
	clitics = doc.Words("s re ve ll d m")
	domains = doc.Words("com org net gov edu co uk io info")

	// The treebanks cut at every hyphen but the one after these.
	boundPrefixes = doc.Words(`anti bi co counter cross de e ex extra inter intra macro micro mid mini mis multi neo non
		over pan para post pre pro pseudo quasi re semi sub super trans tri ultra un under vice`)
)

// longestAddress bounds the look ahead for an e-mail address, to keep scanning linear.
const longestAddress = 64

// tokenEnd finds where the token that starts at byte at ends.
func tokenEnd(text string, at int) int {
	if n := apostropheAt(text, at); n > 0 && at > 0 && asciiClass[text[at-1]] != space {
		if end := runEnd(text, at+n); clitics.Has(doc.WordOf(text[at+n : end])) {
			return end
		}
	}
	if !is(text, at, wordPart) {
		return markEnd(text, at)
	}
	if end := addressEnd(text, at); end > at {
		return end
	}
	end := runEnd(text, at)
	if whole := identifierEnd(text, at, end); whole > end {
		return whole
	}
	if strings.EqualFold(text[at:end], "cannot") {
		return at + len("can")
	}
	if isoDateAt(text, at) {
		end = runEnd(text, at+len("2006-01-"))
	}
	for part := at; ; {
		if n := apostropheAt(text, end); n > 0 && text[end-1]|0x20 == 'n' && strings.EqualFold(text[end+n:runEnd(text, end+n)], "t") {
			if end-1 > at {
				return end - 1 // do|n't
			}
			return end + n + 1
		}
		next := joinedPart(text, at, part, end)
		if next == end {
			break
		}
		part, end = next, runEnd(text, next)
	}
	if end < len(text) && text[end] == '.' && !strings.HasPrefix(text[end:], "...") && keepsStop(text, at, end) {
		end++
	}
	return end
}

// runEnd passes over letters and digits.
func runEnd(text string, at int) int {
	for {
		class, size := classAt(text, at)
		if class&wordPart == 0 {
			return at
		}
		at += size
	}
}

// joinedPart decides whether the mark at end joins the token text[at:end],
// whose last run starts at part, to the run after it. It returns where that run
// starts, or end.
func joinedPart(text string, at, part, end int) int {
	mark, size := utf8.DecodeRuneInString(text[end:])
	next := end + size
	if !is(text, next, wordPart) {
		return end
	}
	numbers := is(text, end-1, digit) && is(text, next, digit)
	following := text[next:runEnd(text, next)]
	joins := false
	switch mark {
	case ',':
		joins = numbers && joinsThousands(text, at, end)
	case ':', '/':
		joins = numbers
	case '_':
		joins = true
	case '&':
		joins = end-at <= 2 || len(following) == 1
	case '.':
		initials := end-part <= 2 && len(following) == 1 && is(text, part, letter) && is(text, next, letter)
		joins = numbers || initials || domains.Has(doc.WordOf(following)) || joinsCode(text[at:end], following)
	case '-', '‐', '‑':
		joins = is(text, part, letter) && (is(text, next, digit) || boundPrefixes.Has(doc.WordOf(text[part:end])))
		joins = joins || numbers && is(text, at, upper) && is(text, at+1, upper) && part > at &&
			text[part-1] != '.' && text[part-1] != ',' // CVE-2024-12345, but not USD1.5-2
	case '\'', '’', 'ʼ':
		joins = !clitics.Has(doc.WordOf(following))
	}
	if joins {
		return next
	}
	return end
}

func leadingDigits(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }

func isoDateAt(text string, at int) bool {
	const layout = "0000-00-00"
	if len(text)-at < len(layout) {
		return false
	}
	for i := range len(layout) {
		if layout[i] == '-' && text[at+i] != '-' || layout[i] == '0' && asciiClass[text[at+i]] != digit {
			return false
		}
	}
	return true
}

// apostropheAt is the size of the apostrophe at byte i, or 0.
func apostropheAt(text string, i int) int {
	if r, size := utf8.DecodeRuneInString(text[i:]); r == '\'' || r == '’' || r == 'ʼ' {
		return size
	}
	return 0
}

// markEnd ends a token that starts with punctuation or a symbol.
func markEnd(text string, at int) int {
	r, size := utf8.DecodeRuneInString(text[at:])
	end := at + size
	switch r {
	case '!', '?':
		return len(text) - len(strings.TrimLeft(text[end:], "!?"))
	case '.':
		if is(text, end, digit) && (at == 0 || asciiClass[text[at-1]] == space) {
			return runEnd(text, end) // .45
		}
		fallthrough
	case '-', '*', '=', '_', '`', '\'', '~':
		return len(text) - len(strings.TrimLeft(text[end:], text[at:end]))
	}
	return end
}

func webAddressAt(text string, at int) bool {
	for _, prefix := range [...]string{"http://", "https://", "www.", "hxxp://", "hxxps://", "ftp://"} {
		if len(text)-at > len(prefix) && text[at]|0x20 == prefix[0] && strings.EqualFold(text[at:at+len(prefix)], prefix) {
			return true
		}
	}
	return false
}

// addressEnd ends a URL or e-mail address that starts at byte at; it is at if there is none.
func addressEnd(text string, at int) int {
	end := at
	if !webAddressAt(text, at) {
		for end < len(text) && end-at < longestAddress && (asciiClass[text[end]]&wordPart != 0 || strings.IndexByte("._-+", text[end]) >= 0) {
			end++
		}
		if end == len(text) || text[end] != '@' || !is(text, end+1, wordPart) {
			return at
		}
	}
	return unbrokenEnd(text, at)
}

// unbrokenEnd passes over the rest of an address, short of the punctuation after it.
func unbrokenEnd(text string, at int) int {
	end := at
	for end < len(text) && asciiClass[text[end]]&(space|wide) == 0 && strings.IndexByte(`"<>`, text[end]) < 0 {
		end++
	}
	return at + len(strings.TrimRight(text[at:end], ".,;:!?')]"))
}

// IsOneToken reports whether the scanner would leave a word whole.
func IsOneToken(word string) bool {
	return tokenEnd(word, 0) == len(word) && findOmissions(word) == nil
}
