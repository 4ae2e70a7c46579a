package fixed

import (
	"regexp"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
)

var (
	wordWithTag  = regexp.MustCompile(`(\S+?)/([A-Z]{2,4}\$?)`)
	pennBrackets = strings.NewReplacer("(", "-LRB-", ")", "-RRB-")
)

// A mark is a tag in running text, with the offset of the word or name that it follows.
type mark struct {
	tag   string
	start int32
}

// Flat is for tests of names and basic phrases, which need no parse. It takes running text with tags and
// names marked as in a tree, "Ann_Lee/PER paid/VBD $5m.", and gives the plain text and trees with no structure.
func Flat(marked string) (text, trees string) {
	text, marks := unmark(marked)
	d := cascade.NewAnalyzer().Read(text, doc.Date{})
	for _, s := range d.Sentences {
		trees += "(FRAG " + strings.Join(itemsOf(d, s.Tokens, marks), " ") + ")\n"
	}
	return text, trees
}

// unmark takes the marks out of a text, and lists them by the offset that they were at.
func unmark(marked string) (text string, marks map[int32]mark) {
	marks = map[int32]mark{}
	done := 0
	for _, at := range wordWithTag.FindAllStringSubmatchIndex(marked, -1) {
		text += marked[done:at[0]]
		m := mark{tag: marked[at[4]:at[5]], start: int32(len(text))}
		text += strings.ReplaceAll(marked[at[2]:at[3]], "_", " ")
		marks[int32(len(text))], done = m, at[1]
	}
	return text + marked[done:], marks
}

// itemsOf writes some tokens as a tree has them.
func itemsOf(d *doc.Document, tokens doc.Range, marks map[int32]mark) (items []string) {
	for i := tokens.First; i < tokens.End; i++ {
		item := pennBrackets.Replace(d.TokenText(i))
		if m, ok := marks[d.Tokens[i].End]; ok {
			_, isName := nameKinds[m.tag]
			for k := i - 1; isName && k >= tokens.First && d.Tokens[k].Start >= m.start; k-- {
				item, items = items[len(items)-1]+"_"+item, items[:len(items)-1]
			}
			item += "/" + m.tag
		}
		items = append(items, item)
	}
	return items
}
