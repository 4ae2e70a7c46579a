package news

import (
	"bytes"
	"cmp"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"encoding/xml"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/mmcdole/gofeed"
	"golang.org/x/net/html/charset"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// maxTags bounds how deep the library can recurse.
const maxTags = 200_000

// A feedItem is an item of any kind of feed. Its title and body are HTML.
type feedItem struct {
	id, link, title, body string
	dates                 statedDates
}

func (f *file) readFeed(data []byte) error {
	parse := xmlFeedItems
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		parse = jsonFeedItems
	}
	items, err := parse(data)
	for _, item := range items {
		if !f.giveItem(item) {
			break
		}
	}
	return err
}

func (f *file) giveItem(item feedItem) bool {
	id := cmp.Or(strings.TrimSpace(item.id), strings.TrimSpace(item.link))
	page := f.newPage([]byte(item.body))
	page.form = htmlFragment
	title, err := titleOfHTML(item.title)
	date := item.dates.first(f.DateOrder, f.Notes, input.DefaultID(f.name, f.records+1))
	return f.giveRecord(Document{ID: id, Title: title, Date: date, Meta: urlMeta(item.link), unread: page}, err)
}

func jsonFeedItems(data []byte) (items []feedItem, err error) {
	if err := textfile.CheckText(data); err != nil {
		return nil, err
	}
	var feed struct {
		Items []struct {
			ID        jsontext.Value `json:"id"` // a string, or a number
			URL       string         `json:"url"`
			Title     string         `json:"title"`
			HTML      string         `json:"content_html"`
			Text      string         `json:"content_text"`
			Summary   string         `json:"summary"`
			Published string         `json:"date_published"`
			Modified  string         `json:"date_modified"`
		} `json:"items"`
	}
	err = json.Unmarshal(data, &feed, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return nil, fmt.Errorf("the feed cannot be read: %w", err)
	}
	if feed.Items == nil {
		return nil, errors.New(`not a JSON Feed, which has "items"; for other JSON, give --input-format jsonl`)
	}
	for _, item := range feed.Items {
		var id string
		if json.Unmarshal(item.ID, &id) != nil {
			id = string(item.ID)
		}
		items = append(items, feedItem{
			id: id, link: item.URL, title: htmlOfEither(item.Title), dates: statedDates{item.Published, item.Modified},
			body: firstNotBlank(item.HTML, htmlOfText(item.Text), htmlOfEither(item.Summary)),
		})
	}
	return items, nil
}

func firstNotBlank(fragments ...string) string {
	for _, fragment := range fragments {
		if !isBlank(fragment) {
			return fragment
		}
	}
	return ""
}

func xmlFeedItems(data []byte) (items []feedItem, err error) {
	if bytes.Count(data, []byte("<")) > maxTags {
		return nil, fmt.Errorf("the feed is past the limit of %d tags; split it", maxTags)
	}
	if data, err = decodeXML(data); err != nil {
		return nil, err
	}
	parser := gofeed.NewParser()
	parser.RSSTranslator = &gofeed.DefaultRSSTranslator{DisableContentImageScan: true}
	feed, err := parser.Parse(bytes.NewReader(data))
	if errors.Is(err, gofeed.ErrFeedTypeNotDetected) {
		return nil, errors.New("not an RSS or Atom feed; to read it as it stands, give --input-format text or html")
	} else if err != nil {
		return nil, fmt.Errorf("the feed cannot be read: %w", err)
	}
	entries := make([]atomEntry, len(feed.Items))
	if feed.FeedType == "atom" {
		if typed := atomEntries(data); len(typed) == len(entries) {
			entries = typed
		}
	}
	for i, item := range feed.Items {
		entry := entries[i]
		items = append(items, feedItem{
			id: item.GUID, link: item.Link, title: entry.html("title", item.Title), dates: datesOfItem(item),
			body: firstNotBlank(entry.html("content", item.Content), entry.html("summary", item.Description)),
		})
	}
	return items, nil
}

var xmlEncoding = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']*)[^>]*>`)
})

// decodeXML gives UTF-8 with no declaration, and without the control characters that XML forbids.
// Text that is UTF-8 by now must not be converted again from what it declares.
func decodeXML(data []byte) ([]byte, error) {
	if declaration := xmlEncoding().FindSubmatch(data); declaration != nil {
		data = data[len(declaration[0]):]
		if found, name := charset.Lookup(string(declaration[1])); found != nil && name != "utf-8" && !utf8.Valid(data) {
			data, _ = found.NewDecoder().Bytes(data) // it replaces what it cannot convert
		}
	} else if err := textfile.CheckText(data); err != nil {
		return nil, err
	}
	if !utf8.Valid(data) {
		return nil, textfile.ErrNotUTF8
	}
	return slices.DeleteFunc(data, func(b byte) bool { return b < ' ' && b != '\t' && b != '\n' && b != '\r' }), nil
}

// An atomEntry has the types of an entry's parts, which the library does not keep. An item of RSS has none.
type atomEntry struct {
	XMLName xml.Name
	Parts   []struct {
		XMLName xml.Name
		Type    string `xml:"type,attr"`
	} `xml:",any"`
}

// atomEntries gives nothing for a feed that is too malformed, whose parts are then judged by their looks.
func atomEntries(data []byte) []atomEntry {
	var feed struct {
		Entries []atomEntry `xml:"entry"`
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict = false
	if decoder.Decode(&feed) != nil {
		return nil
	}
	return feed.Entries
}

// html gives the value of a part as HTML, or "" if it is a picture or the like.
func (e atomEntry) html(name, value string) string {
	kind := ""
	for _, part := range e.Parts {
		if part.XMLName == (xml.Name{Space: e.XMLName.Space, Local: name}) {
			kind = strings.ToLower(part.Type)
		}
	}
	switch {
	case strings.Contains(kind, "html"), strings.HasSuffix(kind, "xml"):
		return value
	case strings.HasPrefix(kind, "text"):
		return htmlOfText(value)
	case textfile.CheckText([]byte(value)) != nil:
		return ""
	}
	return htmlOfEither(value)
}

func datesOfItem(item *gofeed.Item) (dates statedDates) {
	// With no date of publication, the library gives an Atom entry that of its last change.
	if item.Published != item.Updated {
		dates = append(dates, item.Published)
	}
	for _, name := range []string{"dc:date", "dcterms:issued", "dcterms:created", "dcterms:date"} {
		prefix, local, _ := strings.Cut(name, ":")
		for _, element := range item.Extensions[prefix][local] {
			dates = append(dates, element.Value)
		}
	}
	dates = append(dates, item.Custom["dc.date"], item.Custom["date"], item.Updated)
	// The library turns times into UTC, and the day that matters is the writer's, so its reading goes last.
	return append(dates, dates.libraryReading(cmp.Or(item.PublishedParsed, item.UpdatedParsed))...)
}

func urlMeta(url string) []byte {
	if url == "" {
		return nil
	}
	member, _ := jsontext.AppendQuote(appendMember(nil, "url"), url) // it replaces any bytes that are not UTF-8
	return closeObject(member)
}
