package news

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/sluice-ie/sluice/corpora/internal/delimited"
)

// statedDates are what a page or an item of a feed gives as its date of publication, the likeliest first.
type statedDates []string

// first gives the first day that can be read, or failing that a month or a year.
func (s statedDates) first(order DateOrder, notes *Notes, place string) Date {
	var vague Date
	var unread error
	for _, text := range s {
		if text = strings.TrimSpace(text); text == "" {
			continue
		}
		date, err := order.Parse(text)
		switch {
		case err != nil, isZeroDate(date):
			unread = cmp.Or(unread, err, errNotADay(text))
		case date.Day != 0:
			return date
		default:
			vague = cmp.Or(vague, date)
		}
	}
	if unread != nil && vague.Year == 0 {
		notes.add(undatedBecause(unread), place)
	}
	return vague
}

// isZeroDate knows what publishing systems write for a date that was never set, in any time zone.
func isZeroDate(d Date) bool {
	return d.Year <= 1 || d == Date{1970, 1, 1} || d == Date{1969, 12, 31}
}

var dayInFigures = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(^|\s)\d\d?[./-]\d\d?[./-]\d\d`)
})

// libraryReading gives the day that a library made of the dates, which helps with rare spellings.
// It gives none if the library may have guessed at the order of day and month, or made up the day.
func (s statedDates) libraryReading(when *time.Time) statedDates {
	if when == nil || slices.ContainsFunc(s, dayInFigures().MatchString) {
		return nil
	}
	if when.Day() == 1 && slices.ContainsFunc(s, lacksDay) {
		return nil
	}
	return statedDates{when.Format(time.DateOnly)}
}

func lacksDay(text string) bool {
	date, err := ParseDate(text)
	return err == nil && date.Day == 0
}

var linkedDataDate = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"datePublished"\s*:\s*"([^"]*)"`)
})

// datesOfPage gives the dates that are marked as those of publication, and then any others in the article.
func datesOfPage(tree *html.Node) statedDates {
	var marked, linked, others statedDates
	for n := range tree.Descendants() {
		switch n.DataAtom {
		case atom.Script:
			if n.FirstChild != nil && attribute(n, "type") == "application/ld+json" {
				for _, found := range linkedDataDate().FindAllStringSubmatch(n.FirstChild.Data, -1) {
					linked = append(linked, strings.ReplaceAll(found[1], `\/`, "/"))
				}
			}
		case atom.Meta, atom.Time:
			date := attribute(n, "datetime", "content")
			if namesPublicationDate(attribute(n, "itemprop", "name", "property")) {
				marked = append(marked, date)
			} else if n.DataAtom == atom.Time && isInArticle(n) {
				others = append(others, date)
			}
		}
	}
	return slices.Concat(marked, linked, others)
}

// schemeDateNames are the fieldKeys of Dublin Core and its like.
var schemeDateNames = strings.Fields(`dcdate dcdateissued dcdatecreated dctermsdate dctermsissued dctermscreated
	dctermsavailable parselypubdate weiboarticlecreateat`)

func namesPublicationDate(name string) bool {
	key := delimited.FieldKey(strings.ReplaceAll(name, ":", ""))
	return slices.Contains(usualNames[dateField], key) || slices.Contains(schemeDateNames, key) ||
		strings.Contains(key, "publish") && !strings.Contains(key, "publisher")
}

// attribute gives the value of the first of the names that has one.
func attribute(n *html.Node, names ...string) string {
	for _, name := range names {
		for _, a := range n.Attr {
			if a.Key == name && a.Val != "" {
				return a.Val
			}
		}
	}
	return ""
}

func isInArticle(n *html.Node) bool {
	for above := range n.Ancestors() {
		if above.Data == "article" {
			return true
		}
	}
	return false
}
