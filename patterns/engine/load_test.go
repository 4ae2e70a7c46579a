package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/engine"
)

// unfinished has nine lines, and ends inside a pattern.
const unfinished = `[classes]
goods = ["car"]
[templates.t.slots]
who  = { type = "entity" }
what = { type = "entity", many = true }
kind = { type = "choice", choices = ["sale", "gift"] }
[[patterns]]
name = "p"
template = "t"
`

type mistake struct{ text, message string }

func expectFaults(t *testing.T, before string, mistakes []mistake) {
	t.Helper()
	for _, m := range mistakes {
		write(t, map[string]string{"p.toml": before + m.text})
		_, err := engine.Load("p.toml")
		assert.EqualError(t, err, m.message, m.text)
		assert.ErrorAs(t, err, new(*tomlfile.Fault), m.text)
	}
}

func TestMistakesInNotation(t *testing.T) {
	expectFaults(t, unfinished, []mistake{
		{``, `p.toml:7:3: pattern "p" needs either a clause or a sequence`},
		{`clause = '<who> sell <what'`, `p.toml:10:22: this < has no closing >`},
		{`clause = '<who> [sell <what>'`, `p.toml:10:17: this [ has no closing ]`},
		{`clause = '<who> sell) <what>'`, `p.toml:10:21: unexpected ')'`},
		{`clause = '<who> sell|'`, `p.toml:10:22: the pattern ends too soon`},
		{`clause = 3`, `p.toml:10:10: clause must be a string, not a number`},
		{`clause = '<who> sell <what:good>'`, `p.toml:10:28: unknown class "good"; did you mean "goods"?`},
		{`clause = '<who> @selling <what>'`, `p.toml:10:17: unknown class "selling"`},
		{`clause = '<who> sell <wat>'`, `p.toml:10:23: this capture fills no slot and is in no expression: unknown slot "wat"; did you mean "what"?`},
		{`clause = '<who> <what>'`, `p.toml:10:11: a clause needs a predicate: a word or a @class, outside < >`},
		{`clause = '<who> [sell] <what>'`, `p.toml:10:18: the predicate cannot be optional`},
		{`clause = '<who> <what> sell'`, `p.toml:10:17: only the subject can come before the predicate`},
		{`clause = '<who> sell <what>+'`, `p.toml:10:22: gaps and repeats belong in a sequence, not in a clause`},
		{`clause = '<who> sell [[to <what>] x]'`, `p.toml:10:23: in a clause, brackets do not nest, and only words have alternatives; for classes write <x:a|b>`},
		{`clause = 'sell x=<what>'`, `p.toml:10:16: x= names words or a bracket; a phrase is captured as <x:class>`},
		{`sequence = '<who> sell?'`, `p.toml:10:13: a sequence needs an anchor: a word or a class that is neither optional nor one of several alternatives`},
		{`sequence = '~2 sell'`, `p.toml:10:13: a gap stands between two items, takes no ? * or +, and is short`},
		{`sequence = 'sell ~ <what>'`, `p.toml:10:18: a gap needs the most phrases that it may skip, as in ~3`},
		{`sequence = 'sell "-"'`, `p.toml:10:18: words and marks are written without quotes; put several words in round brackets`},
		{`sequence = 'sell {buy}'`, `p.toml:10:18: braces belong in a clause, not in a sequence`},
		{`sequence = 'sell ~20 a ~20 <what>'`, `p.toml:10:13: this sequence is too long; shorten its gaps, or split it`},
	})
}

func TestMistakesInPatterns(t *testing.T) {
	expectFaults(t, unfinished+"clause = '<who> sell <what>'\n", []mistake{
		{`wen = 'true'`, `p.toml:11:1: unknown key "wen"; did you mean "when"?`},
		{`form = 'verbs'`, `p.toml:11:8: unknown form "verbs"; did you mean "verb"?`},
		{`attach = 'yes'`, `p.toml:11:10: attach must be true or false, not a string`},
		{`priority = 1.5`, `p.toml:11:12: priority must be a small whole number`},
		{`when = 'what.hed == "car"'`, `p.toml:11:14: unknown field "hed"; did you mean "head"?`},
		{`when = 'wht.head == "car"'`, `p.toml:11:9: unknown name "wht"; did you mean "who"?`},
		{`when = 'what.head > 3'`, `p.toml:11:19: invalid operation: > (mismatched types string and int)`},
		{`when = 'what.head'`, `p.toml:11:14: a condition must be true or false`},
		{`when = 'what.head == '`, `p.toml:11:21: unexpected token EOF`},
		{`when = 'kind'`, `p.toml:11:9: unknown name "kind"; expected one of: event, who, what`},
		{`when = 'what.is("good")'`, `p.toml:11:17: unknown class "good"; did you mean "goods"?`},
		{`when = 'what.is'`, `p.toml:11:14: this is a method; write is("class")`},
		{`when = 'event.status == "planed"'`, `p.toml:11:25: unknown choice "planed"; did you mean "planned"?`},
		{`when = 'event.dat'`, `p.toml:11:15: unknown name "event.dat"; did you mean "event.date"?`},
		{`when = 'now() != nil'`, `p.toml:11:9: unknown function "now"; expected one of: abs, ceil, floor, len, lower, max, min, round, trim, upper`},
		{`when = 'len(1..9999999) > 0'`, `p.toml:11:14: .. is not allowed in a pack's expressions`},
		{`when = 'let x = 1; x > 0'`, `p.toml:11:13: this is not allowed in a pack's expressions`},
		{`when = 'what.text matches "("'`, "p.toml:11:19: error parsing regexp: missing closing ): `(`"},
		{`when = 'sentence'`, `p.toml:11:9: sentence is a stretch of text; write sentence.has("class") or sentence.find("class")`},
		{`when = '"é" == whó'`, `p.toml:11:16: unknown name "whó"; did you mean "who"?`},
		{`set = { knd = 'sale' }`, `p.toml:11:9: unknown slot "knd"; did you mean "kind"?`},
		{`set = { kind = 'sael' }`, `p.toml:11:17: unknown choice "sael"; did you mean "sale"?`},
		{`set = { kind = 'who ? "sale" : "loan"' }`, `p.toml:11:32: unknown choice "loan"; expected one of: sale, gift`},
		{`set = { what = 'who.plural' }`, `p.toml:11:21: this is true or false, but a value is needed; write CONDITION ? VALUE : nil`},
		{`set = { status = 'done' }`, `p.toml:11:19: unknown choice "done"; expected one of: occurred, attempted, planned, cancelled, possible, negated`},
		{`examples = [{ text = 'x', want = { wat = 1 } }]`, `p.toml:11:36: unknown slot "wat"; did you mean "what"?`},
		{`examples = [{ want = {} }]`, `p.toml:11:13: this example has no text`},
		{`examples = [{ text = 'x', date = 'Monday' }]`, `p.toml:11:34: date must be written as 2024-03-06`},
		{"[[patterns]]\nname = 'p'", `p.toml:11:3: pattern "p" is already defined at p.toml:7:3`},
		{"[[patterns]]\nname = 'q'\ntemplate = 'u'\nclause = 'go'", `p.toml:13:12: unknown template "u"; did you mean "t"?`},
		{"[[patterns]]\nname = 'q'\namend = true", `p.toml:11:3: nothing to amend: unknown pattern "q"; did you mean "p"?`},
	})
}

func TestMistakesInPacks(t *testing.T) {
	expectFaults(t, "", []mistake{
		{``, `p.toml:1:1: the pack has no template; declare one as [templates.NAME.slots]`},
		{"name = 'a'\nname = 'b'", `p.toml:2:1: Key 'name' has already been defined.`},
		{"nmae = 'a'\n[templates.t.slots]\na = { type = 'text' }", `p.toml:1:1: unknown key "nmae"; did you mean "name"?`},
		{`extends = ['p.toml']`, `p.toml:1:12: this pack extends itself by way of p.toml`},
		{`extends = ['gone.toml']`, `p.toml:1:12: pack gone.toml: no such file or directory`},
		{"extends = 'attacks'\n[templates.t.slots]\na = { type = 'text' }", `p.toml:1:11: extends must be a list, not a string`},
		{"drop = { patterns = ['x'] }\n[templates.t.slots]\na = { type = 'text' }", `p.toml:1:22: unknown pattern "x"`},
		{"through = ['group']\n[templates.t.slots]\na = { type = 'text' }", `p.toml:1:12: expected a noun and a preposition, as in "group of"`},
		{"classes = { a = ['@b'], b = ['@a'] }\n[templates.t.slots]\na = { type = 'text' }", `p.toml:1:13: classes include one another: a > b > a`},
		{"classes = { a = ['@persn', '', 1] }\n[templates.t.slots]\na = { type = 'text' }", "p.toml:1:19: unknown class \"persn\"; did you mean \"person\"?\np.toml:1:29: an entry has 1 to 32 words, but this has 0\np.toml:1:32: this item must be a string, not a number"},
		{"[templates.t.slots]\na = { type = 'entty' }", `p.toml:2:14: unknown type "entty"; did you mean "entity"?`},
		{"[templates.t.slots]\na = {}", `p.toml:2:5: this slot has no type`},
		{"[templates.t.slots]\na = 'text'", `p.toml:2:5: a must be a table, not a string`},
		{"[templates.t.slots]\nstatus = { type = 'text' }", `p.toml:2:1: "status" is reserved; give the slot another name`},
		{"[templates.t.slots]\na = { type = 'choice' }", `p.toml:2:1: a choice slot needs its choices`},
		{"[templates.t.slots]\na = { type = 'choice', choices = ['x', 'y'], broader = { x = ['y'], y = ['x'] } }", `p.toml:2:74: "x" would be broader than itself`},
		{"[templates.t.slots]\na = { type = 'text', pick = 'sum' }", `p.toml:2:29: a slot of type text has no sum`},
		{"[templates.t.slots]\na = { type = 'text', many = true, pick = 'last' }", `p.toml:2:35: a slot with many = true keeps every fill, so it has nothing to pick`},
		{"[templates.t.slots]\na = { type = 'text', of = 'a' }", `p.toml:2:27: unknown earlier slot "a"`},
		{"[templates.t.slots]\na = { type = 'date', derive = 'event.date' }", `p.toml:2:38: unknown name "event.date"; expected one of: event.status, event.source, event.trigger`},
		{"[templates.t]\nkeep = ['ocurred']\n[templates.t.slots]\na = { type = 'text' }", `p.toml:2:9: unknown status "ocurred"; did you mean "occurred"?`},
		{"[templates.t]\nfrom = 't'\n[templates.t.slots]\na = { type = 'text' }", `p.toml:2:8: template "t" must be declared before one that is derived from it`},
		{"[templates.t]\nmerge_when = 'earlier.b == later.a'\n[templates.t.slots]\na = { type = 'text' }", `p.toml:2:23: unknown name "earlier.b"; did you mean "earlier.a"?`},
		{`[templates.t]`, `p.toml:1:12: template "t" has no slots`},
	})
}

func TestPacksThatAreNotThere(t *testing.T) {
	write(t, map[string]string{"empty/notes.txt": ""})
	for name, message := range map[string]string{
		"atacks":    `unknown pack "atacks"; did you mean "attacks"?`,
		"gone.toml": "pack gone.toml: no such file or directory",
		"empty":     "pack empty: the folder has no .toml file",
	} {
		_, err := engine.Load(name)
		assert.EqualError(t, err, message)
	}
}
