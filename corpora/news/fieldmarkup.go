package news

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/html"
)

var (
	// blockElements lay out a text, so that its own line breaks mean nothing.
	blockElements = strings.Fields(`p div h1 h2 h3 h4 h5 h6 ul ol li dl table blockquote pre section article figure
		body html`)
	otherElements = strings.Fields(`a b i u s em strong span font small sub sup mark cite q abbr code time br hr img
		tr td th center script style iframe figcaption`)
	// unclosedElements show a text to be HTML with neither an attribute nor an end tag.
	unclosedElements = strings.Fields("p br hr li")
)

var (
	tagStart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^<(/?)([A-Za-z][A-Za-z0-9:-]*)(\s*/?>|\s+[\w:-]+\s*=|\s)`)
	})
	entity = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`&#?[A-Za-z0-9]{1,32};`) })
)

// htmlOrText judges a field where some write HTML and others text, with or without entities. It gives HTML
// that is ready to parse, or else plain text.
func htmlOrText(field string) (content string, isHTML bool) {
	if found := markupIn(field); found.isHTML {
		return found.asHTML(field), true
	}
	return withoutEntities(field), false
}

// htmlOfEither gives such a field as HTML.
func htmlOfEither(field string) string {
	content, isHTML := htmlOrText(field)
	if isHTML {
		return content
	}
	return htmlOfText(content)
}

// proseOf gives such a field of a record as text. Plain text comes back as it is.
func proseOf(field string) (text string, rendered bool, err error) {
	content, isHTML := htmlOrText(field)
	if !isHTML && content != field {
		// A feed's HTML is often stored still escaped.
		if inner, wasEscaped := htmlOrText(content); wasEscaped {
			content, isHTML = inner, true
		}
	}
	if !isHTML {
		return content, content != field, nil
	}
	text, err = textOfHTML(content)
	return text, true, err
}

// withoutEntities leaves alone what a browser would take for an entity only by lenience, such as the end of ?a&copy=1.
func withoutEntities(text string) string {
	if !strings.Contains(text, "&") || !strings.Contains(text, ";") {
		return text
	}
	return entity().ReplaceAllStringFunc(text, func(written string) string {
		if meant := html.UnescapeString(written); meant == ";" || !strings.HasSuffix(meant, ";") {
			return meant
		}
		return written
	})
}

// fieldMarkup is what the angle brackets of a text turn out to be.
type fieldMarkup struct {
	isHTML, hasBlocks, hasBreaks bool
	literal                      []int // the offset of each < that starts no tag
}

func markupIn(text string) (m fieldMarkup) {
	for at := 0; ; at++ {
		next := strings.IndexByte(text[at:], '<')
		if next < 0 {
			return m
		}
		at += next
		isComment := strings.HasPrefix(text[at:], "<!") || strings.HasPrefix(text[at:], "<?")
		if !isComment && !m.addTag(text[:at], text[at:]) {
			m.literal = append(m.literal, at)
		}
	}
}

// addTag takes in the tag that rest starts with, and reports whether it is one.
func (m *fieldMarkup) addTag(before, rest string) bool {
	tag := tagStart().FindStringSubmatch(rest[:min(len(rest), 100)])
	if tag == nil {
		return false
	}
	name := strings.ToLower(tag[2])
	isEnd, isBare, hasAttribute := tag[1] != "", strings.HasSuffix(tag[3], ">"), strings.HasSuffix(tag[3], "=")
	isBlock := slices.Contains(blockElements, name)
	isKnown := isBlock || slices.Contains(otherElements, name)
	// Capitals after a blank are a ticker, as in "Broadridge <BR> said", unless an end tag follows.
	if name != tag[2] && !isEnd && !hasAttribute {
		followsWord := strings.HasSuffix(before, " ") || strings.HasSuffix(before, "(")
		if followsWord && !strings.Contains(rest[:min(len(rest), 2000)], "</"+tag[2]+">") {
			return false
		}
	}
	if isKnown && (isEnd && isBare || hasAttribute || isBare && slices.Contains(unclosedElements, name)) {
		m.isHTML, m.hasBlocks, m.hasBreaks = true, m.hasBlocks || isBlock, m.hasBreaks || name == "br"
	}
	return true
}

// asHTML writes a text so that a parser keeps its tickers, and its line breaks where no tags stand for them.
func (m fieldMarkup) asHTML(text string) string {
	var escaped strings.Builder
	from := 0
	for _, at := range m.literal {
		escaped.WriteString(text[from:at])
		escaped.WriteString("&lt;")
		from = at + 1
	}
	escaped.WriteString(text[from:])
	switch {
	case m.hasBlocks:
		return escaped.String()
	case m.hasBreaks:
		return strings.ReplaceAll(escaped.String(), "\n\n", "<p>")
	}
	return "<pre>" + escaped.String()
}
