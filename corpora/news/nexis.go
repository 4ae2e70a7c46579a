package news

import (
	"bufio"
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var nexisHeaderLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(?:FOCUS - )?\d+ of \d+ DOCUMENTS?|Dokument \d+ von \d+)$`)
})

// isNexisHeader knows the line above each story: 1 of 50 DOCUMENTS.
func isNexisHeader(text []byte) bool {
	text = bytes.Trim(text, " \t\n\f\u00a0\ufeff")
	return len(text) < 50 && nexisHeaderLine().Match(text)
}

// isNexisExport looks past a cover page.
func isNexisExport(text *bufio.Reader) bool {
	start, _ := text.Peek(8 << 10) // a failure comes back when the text is read
	if !bytes.Contains(start, []byte(" DOCUMENT")) && !bytes.Contains(start, []byte("Dokument ")) {
		return false
	}
	before := 0
	for line := range bytes.Lines(start) {
		if isNexisHeader(line) {
			cover := bytes.TrimSpace(start[:before])
			return len(cover) == 0 || bytes.Contains(cover, []byte("Request")) ||
				bytes.Contains(start[before:], []byte("\nLENGTH: "))
		}
		before += len(line)
	}
	return false
}

func (f *file) readNexis(text *bufio.Reader) {
	for s := range sections(text, f.MaxSize, isNexisHeader) {
		switch {
		case s.header == "" && s.err == nil:
			f.Notes.add("passed over: text above the first line such as \"1 of 50 DOCUMENTS\"", f.name)
		case s.err != nil:
			f.giveRecord(Document{Line: s.line}, s.err)
		default:
			f.giveRecord(f.nexisDocument(s), nil)
		}
		if f.stopped {
			break
		}
	}
}

// nexisLabels start the fields that may touch the body. Any word in capitals will not do, since
// a body may start with "OSLO: " and a transcript names each speaker so.
var nexisLabels = strings.Fields(`BYLINE SECTION LENGTH DATELINE HIGHLIGHT HEADLINE SOURCE SERIES DISTRIBUTION GUESTS
	ANCHORS REPORTERS SHOW URL GRAPHIC NOTES TYPE CORRECTION CORRECTION-DATE LOAD-DATE LANGUAGE PUBLICATION-TYPE
	DOCUMENT-TYPE JOURNAL-CODE AUTOR RUBRIK LÄNGE UPDATE SPRACHE GRAFIK`)

// nexisEndings are the fields after which there is no more of the body.
var nexisEndings = []string{"LOAD-DATE", "PUBLICATION-TYPE", "SPRACHE"}

// mostNexisHeadings is how many paragraphs may come before the first field: publication, copyright, date, headline.
const mostNexisHeadings = 6

// A nexisStory is taken apart from both ends, until only its body is left.
type nexisStory struct {
	Document
	paragraphs []string
	fields     metaFields
}

func (f *file) nexisDocument(s section) Document {
	story := nexisStory{Document: Document{Line: s.line, Rendered: true}, paragraphs: paragraphsOf(s.body)}
	story.takeHeadings(f.DateOrder)
	for len(story.paragraphs) > 0 && isNexisField(story.paragraphs[0]) {
		story.takeField(story.paragraphs[0])
		story.paragraphs = story.paragraphs[1:]
	}
	story.takeEnding()
	story.Text = strings.TrimSpace(strings.TrimPrefix(strings.Join(story.paragraphs, "\n\n"), "BODY:"))
	story.Meta = story.fields.object()
	story.putTitleInText()
	return story.Document
}

// takeHeadings takes the publication, the date with any edition under it, and the headline.
func (s *nexisStory) takeHeadings(order DateOrder) {
	top := s.paragraphs[:min(len(s.paragraphs), mostNexisHeadings)]
	firstField := slices.IndexFunc(top, isNexisField)
	if firstField >= 0 {
		top = top[:firstField]
	}
	below := s.takeDateLine(top, order)
	headline := top[below:]
	if firstField < 0 { // then nothing but its place tells a headline from the body
		headline = headline[:min(len(headline), 1)]
	}
	s.paragraphs = s.paragraphs[below+len(headline):]
	if title := oneLine(strings.Join(headline, " ")); len(title) <= longestHeadline {
		s.Title = title
		return
	}
	s.paragraphs = slices.Concat(headline, s.paragraphs)
}

const longestHeadline = 500

// takeDateLine gives how many paragraphs it took: the date's, and those above it.
func (s *nexisStory) takeDateLine(top []string, order DateOrder) (taken int) {
	for i, paragraph := range top {
		first, edition, _ := strings.Cut(strings.TrimSpace(paragraph), "\n")
		date, err := order.Parse(strings.TrimSpace(first))
		if err != nil || date.Month == 0 {
			continue
		}
		s.Date = date
		for _, above := range top[:i] {
			s.takeUnlabelled("publication", above)
		}
		s.fields.add("edition", oneLine(edition))
		return i + 1
	}
	// A date such as "Spring 2024" cannot be read, but is centred like the publication.
	for taken < len(top) && strings.HasPrefix(top[taken], "        ") {
		s.takeUnlabelled("publication", top[taken])
		taken++
	}
	return taken
}

// takeEnding takes the fields and the copyright under the body.
func (s *nexisStory) takeEnding() {
	end := slices.IndexFunc(s.paragraphs, func(p string) bool { return slices.Contains(nexisEndings, labelOf(p)) })
	if end < 0 {
		end = len(s.paragraphs)
	}
	for end > 0 && (isNexisField(s.paragraphs[end-1]) || isCopyright(s.paragraphs[end-1])) {
		end--
	}
	for _, paragraph := range s.paragraphs[end:] {
		s.takeField(paragraph)
	}
	s.paragraphs = s.paragraphs[:end]
}

func (s *nexisStory) takeField(paragraph string) {
	switch label := labelOf(paragraph); label {
	case "":
		s.takeUnlabelled("notes", paragraph)
	case "HEADLINE":
		s.Title = cmp.Or(oneLine(paragraph[len(label)+1:]), s.Title)
	default:
		s.fields.add(strings.ToLower(label), oneLine(paragraph[len(label)+1:]))
	}
}

func (s *nexisStory) takeUnlabelled(name, paragraph string) {
	if isCopyright(paragraph) {
		name = "copyright"
	}
	s.fields.add(name, oneLine(paragraph))
}

func labelOf(paragraph string) string {
	label, _, found := strings.Cut(paragraph[:min(len(paragraph), 30)], ":")
	if !found || strings.Trim(label, "ABCDEFGHIJKLMNOPQRSTUVWXYZÄ-") != "" {
		return ""
	}
	return label
}

func isNexisField(paragraph string) bool { return slices.Contains(nexisLabels, labelOf(paragraph)) }

// isCopyright wants a year or a sign, since a story's last paragraph may be about copyright.
func isCopyright(paragraph string) bool {
	rest, found := strings.CutPrefix(strings.TrimSpace(paragraph), "Copyright ")
	return found && strings.IndexAny(rest, "12(©") == 0
}

// paragraphsOf keeps the indent of each.
func paragraphsOf(text []byte) (paragraphs []string) {
	var paragraph []byte
	for line := range bytes.Lines(append(text, "\n\n"...)) {
		if len(bytes.TrimSpace(line)) > 0 {
			paragraph = append(paragraph, line...)
		} else if len(paragraph) > 0 {
			paragraphs, paragraph = append(paragraphs, string(bytes.TrimRight(paragraph, " \n"))), paragraph[:0]
		}
	}
	return paragraphs
}
