package corpora

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"html"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"encoding/json/jsontext"
	"github.com/mmcdole/gofeed"
)

// maxTags bounds how deep the library can recurse.
const maxTags = 200_000

var declaredEncoding = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']*)[^>]*>`)
})

func (f *file) readFeed(data []byte) error {
	if bytes.Count(data, []byte("<")) > maxTags {
		return fmt.Errorf("the feed is past the limit of %d tags; split it", maxTags)
	}
	// Text that is UTF-8 by now must not be converted again from what it declares.
	declaration := declaredEncoding().FindSubmatch(data)
	if declaration != nil && utf8.Valid(data) {
		data = data[len(declaration[0]):]
	} else if err := checkText(data); err != nil && (declaration == nil || bytes.EqualFold(declaration[1], []byte("utf-8"))) {
		return err
	}
	feed, err := gofeed.NewParser().Parse(bytes.NewReader(data))
	if errors.Is(err, gofeed.ErrFeedTypeNotDetected) {
		return errors.New("not an RSS or Atom feed; to read it as it stands, give --input-format text or html")
	} else if err != nil {
		return fmt.Errorf("the feed cannot be read: %w", err)
	}
	for _, item := range feed.Items {
		if !f.giveRecord(itemDocument(item), nil) {
			break
		}
	}
	return nil
}

func itemDocument(item *gofeed.Item) Document {
	body := cmp.Or(strings.TrimSpace(item.Content), item.Description)
	if !strings.Contains(body, "<") {
		body = "<p>" + strings.ReplaceAll(body, "\n\n", "<p>")
	}
	d := Document{ID: strings.TrimSpace(cmp.Or(item.GUID, item.Link)), Title: withoutMarkup(item.Title), unread: &unreadPage{html: []byte(body), fragment: true}}
	// The library turns times into UTC, and the day that matters is the writer's.
	if d.Date, _ = ParseDate(strings.TrimSpace(cmp.Or(item.Published, item.Updated))); d.Date.Year == 0 {
		if when := cmp.Or(item.PublishedParsed, item.UpdatedParsed); when != nil {
			d.Date = dayOf(*when)
		}
	}
	d.Meta = urlMeta(item.Link)
	return d
}

var inlineTags = strings.NewReplacer("<b>", "", "</b>", "", "<i>", "", "</i>", "", "<em>", "", "</em>", "", "<strong>", "", "</strong>", "")

// withoutMarkup reads a title, which may be HTML or may be text with a "<" in it.
func withoutMarkup(title string) string { return html.UnescapeString(inlineTags.Replace(title)) }

func urlMeta(url string) []byte {
	if url == "" {
		return nil
	}
	member, _ := jsontext.AppendQuote(appendMember(nil, "url"), url) // it replaces any bytes that are not UTF-8
	return closeObject(member)
}
