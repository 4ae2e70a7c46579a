// One stage at a time, for every sentence of the story.
import { byId, fill, make, note } from "./dom.js";

const labelled = (description, n) => make(description, n.text, n.notes.filter(Boolean).map((text) => make("small", text)));
const chips = (nodes) => make("div.chips", nodes.map((n) => labelled("span.chip", n)));
const branches = (nodes) => nodes.map((n) => make("li", labelled("span.node", n), n.children.length && make("ul", branches(n.children))));
const tree = (roots) => make("div.drawing", { tabIndex: 0 }, make("ul.tree", branches(roots)));
const table = (rows) => make("table", rows.map(([label, content]) => make("tr", make("th", label), make("td", content))));

const bySentence = (show) => (story) =>
  story.sentences.map((s, i) => make("div.sentence", make("p", make("span.quiet", `${i + 1}. `), s.text), show(s)));

function steps(story, ...kinds) {
  const rows = story.steps.map((line) => line.split(/: (.*)/s)).filter(([kind]) => kinds.includes(kind));
  return rows.length ? table(rows.map(([kind, line]) => [kind, make("code", line)])) : note("There are none.");
}

const merged = (account) => make("article.card",
  make("h3", account.template, " ", make("span.quiet", account.dropped ? `dropped, because ${account.dropped}` : account.status)),
  table(account.fills.map((f) => [f.slot, f.fill])));

const stages = {
  Tokens: bySentence((s) => chips(s.tokens)),
  Names: bySentence((s) => chips(s.names)),
  Phrases: bySentence((s) => chips(s.phrases)),
  Derivation: bySentence((s) => tree(s.derivation)),
  "Derived tree": bySentence((s) => tree(s.derived)),
  Clauses: bySentence((s) => table(s.clauses.map((c) => [labelled("span.node", c), chips(c.children)]))),
  Centering: bySentence(({ centres }) => table([["Cf", centres.cf.join("  ›  ")], ["Cb", centres.cb || "none"], ["transition", centres.transition]])),
  "Partial events": (story) => steps(story, "part"),
  "Merged events": (story) => [story.accounts.map(merged), make("h3", "Decisions"), steps(story, "merge", "apart")],
};

let chosen = "Tokens";
let shown;

function draw() {
  for (const button of byId("stages").children) button.ariaCurrent = String(button.textContent === chosen);
  fill(byId("stage"), shown ? stages[chosen](shown) : note("Choose or paste a story."));
}

fill(byId("stages"), Object.keys(stages).map((name) => make("button", { onclick() { chosen = name; draw(); } }, name)));

export function showCascade(story) {
  shown = story;
  draw();
}
