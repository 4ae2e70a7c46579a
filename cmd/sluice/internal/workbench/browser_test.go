package workbench

import (
	"context"
	"encoding/json/v2"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
)

// A tab is the workbench in a real browser.
type tab struct {
	*testing.T
	ctx context.Context
}

func browse(t *testing.T, b *Workbench) tab {
	browser, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("SLUICE_NEED_BROWSER") == "" {
		t.Skip("no chromium")
	}
	require.NoError(t, err)
	server := httptest.NewServer(b.Service)
	t.Cleanup(server.Close)
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(browser), chromedp.NoSandbox, chromedp.WindowSize(1300, 900), chromedp.WSURLReadTimeout(time.Minute))...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	p := tab{t, ctx}
	p.do(chromedp.Navigate(server.URL))
	return p
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	require.NoError(p, chromedp.Do(p.ctx, steps...))
}

func (p tab) eval(script string) string {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("(async () => String(await ("+script+")))()", chromedp.EvalAwaitPromise))
	require.NoError(p, err, script)
	return value
}

func quoted(text string) string {
	data, _ := json.Marshal(text) // a string always has a spelling
	return string(data)
}

// sees waits until some element that is shown holds all the texts.
func (p tab) sees(selector string, texts ...string) {
	p.Helper()
	var got string
	for end := time.Now().Add(20 * time.Second); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		got = p.eval(`[...document.querySelectorAll(` + quoted(selector) + `)].filter(e => e.checkVisibility()).map(e => e.value || e.textContent).join("|")`)
		if !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(got, text) }) {
			return
		}
	}
	p.Fatalf("%s has %q, not %q; the problem shown is %q", selector, got, texts, p.eval(`problem.textContent`))
}

// press clicks the element that is shown with a text.
func (p tab) press(selector, text string) {
	p.Helper()
	p.sees(selector, text)
	p.eval(fmt.Sprintf(`[...document.querySelectorAll(%s)].find(e => e.checkVisibility() && e.textContent.includes(%s)).click()`, quoted(selector), quoted(text)))
}

func (p tab) enter(selector, text string) {
	p.Helper()
	p.eval(`document.querySelector(` + quoted(selector) + `).select()`)
	p.do(chromedp.KeyEvent(text))
}

// downloaded presses a button, and gives the file that it makes.
func (p tab) downloaded(selector, text string) string {
	p.Helper()
	p.eval(`void (window.saved = new Promise((done) => (URL.createObjectURL = done)))`)
	p.eval(`HTMLAnchorElement.prototype.click = () => {}`)
	p.press(selector, text)
	return p.eval(`saved.then((blob) => blob.text())`)
}

func TestInABrowser(t *testing.T) {
	b := openSales(t, "")
	p := browse(t, b)
	p.sees("#status", "2 events in 3 stories", "F 66.7")
	for _, task := range []func(tab, *Workbench){explainAFill, stepThrough, askWhyNot, searchStories, pasteAStory, markupStaysText, correctAKey, editThePack, narrowWindow} {
		task(p, b)
	}
}

func explainAFill(p tab, _ *Workbench) {
	p.sees("#events mark", "Ann Lee|She|a mill")
	p.press("#events mark", "She")
	p.sees(".account", "buy, ", "sales.toml:12", `buy: subject "She"`, `"She" stands for "Ann Lee"`, "Sentence 3, buy at")
}

func stepThrough(p tab, _ *Workbench) {
	p.press("nav button", "Cascade")
	for stage, want := range map[string]string{
		"Tokens": "boughtVBDbuy", "Names": "person", "Phrases": "a millnoun group", "Derivation": "substitution at 1", "Derived tree": "VPboughtVBD",
		"Clauses": "a millobject", "Centering": "continue", "Partial events": `buy at "bought"`, "Merged events": `"bought" and "bought"`,
	} {
		p.press("#stages button", stage)
		p.sees("#stage", want)
	}
}

func askWhyNot(p tab, _ *Workbench) {
	p.do(chromedp.KeyEvent("j"))
	p.press("nav button", "Why not")
	p.eval(`new Promise(function wait(done) { sentence.textContent.includes("Tom") ? done(sentence.value = 2) : setTimeout(() => wait(done), 20) })`)
	p.press("#asking button", "Explain")
	p.sees("#attempts", "Sentence 2", `"a farm" is not in class`)
}

func searchStories(p tab, _ *Workbench) {
	p.press("nav button", "Search")
	p.enter("#query", "<who> buy <what:godos>\r")
	p.sees("#problem", `did you mean "goods"`)
	p.enter("#query", "<who> buy <what>\r")
	p.sees("#matches", "4 found", "who = Tom Reed")
	p.press("#matches button", "farm")
	p.sees("#events", "It rained.", "No events")
}

func pasteAStory(p tab, _ *Workbench) {
	p.press("#paste", "Paste")
	p.sees("#read", "Extract")
	p.enter("#text", "Al Roy bought a mill.")
	p.press("#read", "Extract")
	p.sees("#events .fill", "Al Roy|a mill")
	p.do(chromedp.Reload())
	p.sees("#events .fill", "Al Roy|a mill")
}

func markupStaysText(p tab, _ *Workbench) {
	p.press("#stories button", stories[2].ID)
	p.sees("#events", stories[2].ID, stories[2].Text)
	for _, view := range []string{"Cascade", "Key", "Events"} {
		p.press("nav button", view)
		assert.Equal(p, "undefined,0", p.eval(`[typeof hacked, document.querySelectorAll("body :is(img, script, b)").length]`))
	}
}

func correctAKey(p tab, b *Workbench) {
	p.press("#stories button", "Ann Lee")
	p.sees("#events h2", "mill")
	p.do(chromedp.KeyEvent("a"))
	p.press("#stories button", "Tom Reed")
	p.press("nav button", "Key")
	p.sees("#key", "Tom Reed", "Not in the key")
	p.press("#key button", "Add sale")
	p.sees("#key .card", "buyer")
	p.settle()
	p.enter("#key [aria-label=item]", "a farm | farm")
	p.settle()
	p.do(chromedp.Reload())
	p.sees("#key [aria-label=item]", "a farm | farm")
	file := p.downloaded("#download", "Download key (2)")
	assert.Equal(p, contentOf(p, b.KeyPath()), file)
	key, err := keys.Parse("key", []byte(file))
	require.NoError(p, err)
	events := map[string][]keys.Event{}
	for _, answer := range key.Documents {
		events[answer.ID] = answer.Events
	}
	assert.Equal(p, map[string][]keys.Event{
		"mill": {{Template: "sale", Slots: map[string][]keys.Fill{"buyer": {{"Ann Lee"}}, "item": {{"a mill"}}}}},
		"farm": {{Template: "sale", Slots: map[string][]keys.Fill{"item": {{"a farm", "farm"}}}}},
	}, events)
	assert.Contains(p, file, quoted(stories[1].Text), "the key is its own input")
}

func editThePack(p tab, b *Workbench) {
	p.press("nav button", "Changes")
	save(p, b.Path, withFarms)
	p.sees("#changes", "2 fills won and 0 lost", "Tom Reed", "+33.3")
	save(p, b.Path, strings.Replace(sales, "item:goods", "item:godos", 1))
	p.sees("#mistakes", "sales.toml:12:", "^")
	p.press("nav button", "Events")
	p.sees("#events .fill", "Tom Reed")
}

func narrowWindow(p tab, _ *Workbench) {
	p.do(chromedp.EmulateViewport(380, 700))
	for _, view := range []string{"Events", "Cascade", "Why not", "Search", "Changes", "Key"} {
		p.press("nav button", view)
		assert.Equal(p, "true", p.eval(`document.documentElement.scrollWidth <= innerWidth`), view)
	}
}

func TestThePageAsksForTheToken(t *testing.T) {
	p := browse(t, openSales(t, "secret"))
	p.sees("#unlock", "needs its token")
	p.enter("#token", "secret\r")
	p.sees("#events", "Ann Lee")
}
