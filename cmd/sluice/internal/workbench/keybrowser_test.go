package workbench

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// finds waits until the key's file is as wanted, and the page knows it.
func (p tab) finds(b *Workbench, want string) {
	p.Helper()
	require.EventuallyWithT(p, func(c *assert.CollectT) {
		got, _ := os.ReadFile(b.KeyPath()) // it may not be there yet
		assert.Equal(c, want, string(got))
	}, 20*time.Second, 10*time.Millisecond)
	p.settle()
}

// settle waits for all that the page has asked of the key.
func (p tab) settle() {
	p.Helper()
	p.eval(`import("./page/corrections.js").then(async (m) => { for (const _ of [1, 2]) await m.inTurn(async () => {}) })`)
}

func (p tab) typeAtEnd(selector, text string) {
	p.Helper()
	p.eval(`((f) => { f.focus(); f.selectionStart = f.value.length })(document.querySelector(` + quoted(selector) + `))`)
	p.do(chromedp.KeyEvent(text))
}

func TestTheKeyInABrowser(t *testing.T) {
	b := openWithKey(t, packWith(t, "key.jsonl", keyText))
	p := browse(t, b)
	p.sees("#events h2", "mill")
	p.press("nav button", "Key")
	for _, task := range []func(tab, *Workbench){
		editInPlace, undoEverything, keepTypingFromShortcuts, yieldToAnotherWriter, waitOutABrokenFile, takeInEarlier,
	} {
		save(t, b.KeyPath(), keyText)
		p.do(chromedp.Reload())
		p.sees("#key", "In the key.", b.KeyPath(), `optional: true, status: "planned"`)
		p.settle()
		task(p, b)
	}
}

const buyerField, itemField = "#key [aria-label=buyer]", "#key [aria-label=item]"

func withItem(item string) string {
	return strings.Replace(keyText, "[[5]]", `[[5]],"item":[["`+item+`"]]`, 1)
}

func editInPlace(p tab, b *Workbench) {
	p.sees(buyerField, "Ann Lee | A\\|L\nher son")
	p.sees("#stories button", "✓")
	p.typeAtEnd(buyerField, "\rBo | B\\|C")
	want := strings.Replace(keyText, `son"]`, `son"], ["Bo","B|C"]`, 1)
	p.finds(b, want)
	assert.Equal(p, want, p.downloaded("#download", "Download key (2)"))
	p.press("#undo", "Undo")
	p.finds(b, keyText)
	p.press("#redo", "Redo")
	p.finds(b, want)
	p.sees(buyerField, "Bo | B")
}

func undoEverything(p tab, b *Workbench) {
	emptied := `{"id": "mill", "desk": "town", "events": []}` + "\n" + otherRecord + "\n"
	p.press("#key button", "Delete this event")
	p.finds(b, emptied)
	p.press("#key button", "Remove from the key")
	p.finds(b, otherRecord+"\n")
	p.do(chromedp.Reload())
	p.sees("#key", "Not in the key yet")
	p.press("#undo:enabled", "Undo")
	p.finds(b, emptied)
	p.sees("#saving", "Undone: remove mill")
	p.press("#undo", "Undo")
	p.finds(b, keyText)
	p.sees(buyerField, "Ann Lee")
}

func keepTypingFromShortcuts(p tab, b *Workbench) {
	p.typeAtEnd(itemField, "a ")
	save(p, b.Path, withFarms)
	p.sees("#status", "2 won")
	p.sees("#key mark", "Ann Lee")
	p.settle()
	p.do(chromedp.KeyEvent("jack"))
	p.finds(b, withItem("a jack"))

	for _, lose := range []string{"blur()", "remove()"} {
		p.eval(`((f) => { f.focus(); f.` + lose + ` })(document.querySelector(` + quoted(itemField) + `))`)
		p.do(chromedp.KeyEvent("ja"))
		p.sees("#stories [aria-current=true]", "Ann Lee")
		p.finds(b, withItem("a jack"))
	}
	p.do(chromedp.KeyEvent(kb.Escape + "j"))
	p.sees("#key h2", "farm")
	p.do(chromedp.KeyEvent("k"))
	p.sees("#key h2", "mill")
}

func yieldToAnotherWriter(p tab, b *Workbench) {
	theirs := strings.Replace(keyText, "Ann Lee", "Their Ann", 1)
	save(p, b.KeyPath(), theirs)
	p.typeAtEnd(itemField, "x")
	p.sees("#unsaved", "another tab or program has changed this story", "set item to “x”")
	p.sees(buyerField, "Their Ann")
	p.finds(b, theirs)

	save(p, b.KeyPath(), keyText)
	p.eval(`dispatchEvent(new Event("focus"))`)
	p.sees(buyerField, "Ann Lee")
}

func waitOutABrokenFile(p tab, b *Workbench) {
	save(p, b.KeyPath(), keyText+`{"id": `)
	p.typeAtEnd(itemField, "a mill")
	p.sees("#unsaved", "Not saved yet", "until it is mended")
	save(p, b.KeyPath(), keyText)
	p.finds(b, withItem("a mill"))
	assert.Equal(p, "true", p.eval(`unsaved.hidden`))
}

func takeInEarlier(p tab, b *Workbench) {
	record := func(story int, template string) string {
		const form = `{"id":%s,"text":%s,"events":[{"template":%q,"slots":{}}]}`
		return fmt.Sprintf(form, quoted(stories[story].ID), quoted(stories[story].Text), template)
	}
	for name, value := range map[string]string{
		`sluice key "old name" 1 mill`: record(0, "sale"),
		`sluice key "old name" 2 farm`: record(1, "sale"),
		`sluice key "attacks" 3 x`:     record(2, "attack"),
	} {
		p.eval(fmt.Sprintf(`localStorage.setItem(%s, %s)`, quoted(name), quoted(value)))
	}
	p.do(chromedp.Reload())
	p.sees("#earlier", "corrections of 2 stories")
	p.press("#earlier button", "No, thanks")
	p.press("#earlier button", "Undo")
	p.press("#earlier button", "Take them into key.jsonl")
	p.finds(b, keyText+record(1, "sale")+"\n")
	p.sees("#earlier", "Took 1 story", "already had 1 story")
	assert.Equal(p, record(0, "sale")+"\n", p.downloaded("#earlier button", "Download"))

	p.do(chromedp.Reload())
	p.sees("#download", "(3)")
	p.settle()
	assert.Equal(p, "true,4", p.eval(`[earlier.hidden, localStorage.length]`))
}
