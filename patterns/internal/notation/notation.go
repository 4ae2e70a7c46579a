// Package notation parses the text of clause and sequence patterns. It knows
// the spelling only: what the items mean is for package match to say.
package notation

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind is the sort of an item.
type Kind uint8

// The sorts of item.
const (
	Words    Kind = iota // buy|@deal|(take over)
	Phrase               // <slot:class|class>
	Group                // [over <x>], (a <x> | <y> b)
	Embedded             // {buy <x>}
	Gap                  // ~3
)

// An Item is one part of a pattern.
type Item struct {
	Kind    Kind
	At      int    // the byte offset in the pattern
	Capture Term   // the name that it is captured under, if any
	Terms   []Term // the alternatives of Words, or the classes of a Phrase, each with its "@"
	Options [][]Item
	Repeat  byte // '?', '*', '+' or 0; square brackets are '?'
	Length  int  // of a Gap
}

// A Term is a word, a multiword or a name, with its byte offset.
type Term struct {
	Text string
	At   int
}

// Parse reads a pattern. A mistake is an *Error.
func Parse(text string) ([]Item, error) {
	p := parser{text: text}
	items := p.items(false)
	if p.peek() != 0 {
		p.unexpected()
	}
	if p.err != nil {
		return nil, p.err
	}
	return items, nil
}

const (
	marks    = "<>[](){}|?*+=~@:"
	maxDepth = 20
)

// After an error a parser has no input left, so every production returns.
type parser struct {
	text      string
	at, depth int
	err       *Error
}

// items = item { item }
//
// Directly inside round brackets "|" parts whole runs of items; elsewhere it parts single ones.
func (p *parser) items(inRound bool) (items []Item) {
	for c := p.peek(); c != 0 && strings.IndexByte("])}|", c) < 0; c = p.peek() {
		items = append(items, p.item(inRound))
	}
	if items == nil {
		p.unexpected()
	}
	return items
}

// item = [ name "=" ] atom { "|" atom } [ "?" | "*" | "+" ]
func (p *parser) item(inRound bool) Item {
	start := p.at
	capture := p.word()
	if capture.Text == "" || !p.take('=') {
		capture, p.at = Term{}, start
	}
	item := p.atom()
	if !inRound && p.peek() == '|' {
		options := [][]Item{{item}}
		for p.take('|') {
			options = append(options, []Item{p.atom()})
		}
		item = choice(item.At, options)
	}
	if capture.Text != "" {
		if item.Kind == Phrase || item.Kind == Gap || item.Capture.Text != "" {
			p.fail(capture.At, "%s= names words or a bracket; a phrase is captured as <%[1]s:class>", capture.Text)
		}
		item.Capture = capture
	}
	if c := p.peek(); c == '?' || c == '*' || c == '+' {
		if item.Repeat != 0 {
			item = Item{Kind: Group, At: item.At, Options: [][]Item{{item}}}
		}
		item.Repeat = c
		p.at++
	}
	return item
}

// atom = word | "@" name | phrase | "~" number | "[" items "]" | "{" items "}" | "(" items { "|" items } ")"
func (p *parser) atom() Item {
	c := p.peek()
	item := Item{At: p.at}
	if p.depth++; p.depth > maxDepth {
		p.fail(p.at, "brackets nest more than %d deep", maxDepth)
	}
	defer func() { p.depth-- }()
	switch {
	case p.take('<'):
		return p.phrase(item.At)
	case p.take('~'):
		var err error
		item.Kind = Gap
		if item.Length, err = strconv.Atoi(p.word().Text); err != nil || item.Length < 1 {
			p.fail(item.At, "a gap needs the most phrases that it may skip, as in ~3")
		}
	case p.take('['):
		item.Kind, item.Repeat, item.Options = Group, '?', [][]Item{p.items(false)}
		p.close(item.At, c, ']')
	case p.take('{'):
		item.Kind, item.Options = Embedded, [][]Item{p.items(false)}
		p.close(item.At, c, '}')
	case p.take('('):
		options := [][]Item{p.items(true)}
		for p.take('|') {
			options = append(options, p.items(true))
		}
		p.close(item.At, c, ')')
		return choice(item.At, options)
	case p.take('@'):
		item.Terms = []Term{{"@" + p.needWord().Text, item.At}}
	default:
		item.Terms = []Term{p.needWord()}
	}
	return item
}

// phrase = "<" [ name ] [ ":" name { "|" name } ] ">"
func (p *parser) phrase(at int) Item {
	item := Item{Kind: Phrase, At: at, Capture: p.word()}
	for more := p.take(':'); more; more = p.take('|') {
		p.take('@')
		class := p.needWord()
		item.Terms = append(item.Terms, Term{"@" + class.Text, class.At})
	}
	p.close(at, '<', '>')
	return item
}

// choice makes Words of options that are all words, and a Group of any others.
func choice(at int, options [][]Item) Item {
	words := Item{At: at}
	for _, option := range options {
		var parts []string
		for _, item := range option {
			plain := item.Kind == Words && item.Terms != nil && item.Capture.Text == "" && item.Repeat == 0
			if !plain || len(option) > 1 && (len(item.Terms) > 1 || strings.HasPrefix(item.Terms[0].Text, "@")) {
				return Item{Kind: Group, At: at, Options: options}
			}
			parts = append(parts, item.Terms[0].Text)
		}
		if len(option) == 1 {
			words.Terms = append(words.Terms, option[0].Terms...)
		} else if len(option) > 1 {
			words.Terms = append(words.Terms, Term{strings.Join(parts, " "), option[0].At})
		}
	}
	return words
}

func (p *parser) word() Term {
	p.peek()
	rest := p.text[p.at:]
	after := strings.TrimLeftFunc(rest, func(r rune) bool { return !unicode.IsSpace(r) && !strings.ContainsRune(marks, r) })
	word := Term{rest[:len(rest)-len(after)], p.at}
	p.at += len(word.Text)
	return word
}

func (p *parser) needWord() Term {
	word := p.word()
	if word.Text == "" {
		p.unexpected()
	} else if len(word.Text) > 1 && word.Text[0] == '"' {
		p.fail(word.At, "words and marks are written without quotes; put several words in round brackets")
	}
	return word
}

func (p *parser) close(at int, opening, closing byte) {
	if !p.take(closing) {
		p.fail(at, "this %c has no closing %c", opening, closing)
	}
}

// peek skips white space and gives the next byte, or 0 at the end.
func (p *parser) peek() byte {
	rest := strings.TrimLeftFunc(p.text[p.at:], unicode.IsSpace)
	if p.at = len(p.text) - len(rest); rest == "" || p.err != nil {
		return 0
	}
	return rest[0]
}

func (p *parser) take(c byte) bool {
	found := p.peek() == c
	if found {
		p.at++
	}
	return found
}

func (p *parser) unexpected() {
	if r, size := utf8.DecodeRuneInString(p.text[p.at:]); size > 0 {
		p.fail(p.at, "unexpected %q", r)
	} else {
		p.fail(p.at, "the pattern ends too soon")
	}
}

func (p *parser) fail(at int, format string, args ...any) {
	if p.err == nil {
		p.err = Errorf(at, format, args...)
	}
	p.at = len(p.text)
}
