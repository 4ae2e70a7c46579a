package corpora

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"codeberg.org/readeck/go-readability/v2"
	"codeberg.org/readeck/go-readability/v2/render"
	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"
)

// maxElements is some twenty times what a heavy news page has. Finding the article takes more than linear time.
const maxElements = 100_000

// An unreadPage is HTML that has yet to be parsed, which takes far longer than reading it.
type unreadPage struct {
	html        []byte
	contentType string // from an HTTP header, if any
	fragment    bool   // it is all article, as in a feed
}

// readPage gives a document the text of its page, if it has one, and its title and date.
func (d *Document) readPage() {
	page := d.unread
	if d.unread = nil; page == nil || d.Err != nil {
		return
	}
	body, err := page.article(d)
	if err != nil {
		d.fail(err)
		return
	}
	d.Title, d.Text, d.Rendered = strings.Join(strings.Fields(d.Title), " "), strings.TrimSpace(body), true
	d.putTitleInText()
}

func (p *unreadPage) article(d *Document) (string, error) {
	source, err := p.decode()
	if err != nil {
		return "", err
	}
	if p.fragment {
		return textOfHTML(string(source))
	}
	tree, err := parseHTML(string(source))
	if err != nil {
		return "", err
	}
	published := dateElement(tree)
	parser := readability.NewParser()
	parser.MaxElemsToParse = maxElements
	article, err := parser.ParseAndMutate(tree, nil)
	if err != nil {
		return "", fmt.Errorf("the page is past the limit of %d elements: %w", maxElements, err)
	}
	if when, err := article.PublishedTime(); err == nil {
		published = dayOf(when)
	}
	d.Title, d.Date = article.Title(), cmp.Or(published, d.Date)
	if article.Node == nil {
		return "", errors.New("the page has no article; one that is built by scripts must be saved from a browser")
	}
	return render.InnerText(article.Node), nil
}

// decode takes valid UTF-8 as that, since a page that has been converted often still declares its old encoding.
// Other bytes need a declaration, or the library would guess one.
func (p *unreadPage) decode() ([]byte, error) {
	if utf8.Valid(p.html) {
		return p.html, checkText(p.html)
	}
	found, name, certain := charset.DetermineEncoding(p.html, p.contentType)
	if name == "utf-8" || !certain && !bytes.Contains(bytes.ToLower(p.html[:min(len(p.html), 1024)]), []byte("charset")) {
		return nil, errNotUTF8
	}
	return found.NewDecoder().Bytes(p.html)
}

// dateElement finds a date of publication in the places that the library does not look.
func dateElement(tree *html.Node) Date {
	var firstTime Date
	for n := range tree.Descendants() {
		if n.Type != html.ElementNode || n.Data != "meta" && n.Data != "time" {
			continue
		}
		attributes := map[string]string{}
		for _, a := range n.Attr {
			attributes[a.Key] = a.Val
		}
		date, _ := ParseDate(cmp.Or(attributes["datetime"], attributes["content"])) // one that is in doubt is no date
		name := fieldKey(cmp.Or(attributes["itemprop"], attributes["name"], attributes["property"]))
		if date.Day != 0 && (slices.Contains(usualNames[dateField], name) || strings.Contains(name, "publish")) {
			return date
		}
		if n.Data == "time" && isInArticle(n) {
			firstTime = cmp.Or(firstTime, date)
		}
	}
	return firstTime
}

func isInArticle(n *html.Node) bool {
	for above := range n.Ancestors() {
		if above.Data == "article" {
			return true
		}
	}
	return false
}
