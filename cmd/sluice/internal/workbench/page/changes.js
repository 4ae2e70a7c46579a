// What the last save of the pack did.
import { byId, fill, make, note, plural } from "./dom.js";

export function showMistakes({ mistakes }) {
  byId("mistakes").hidden = !mistakes.length;
  fill(byId("mistakes"), make("strong", "The pack does not load. Its last good version is still running."),
    mistakes.map((m) => [make("div", make("code", m.place), " ", m.cause), make("pre", m.excerpt)]));
}

function scoreTable(scores) {
  const figure = (n) => n?.toFixed(1) ?? "–";
  const gain = (s) => s.f !== null && s.before !== null && s.f !== s.before &&
    make(s.f > s.before ? "span.won" : "span.lost", (s.f > s.before ? "+" : "") + figure(s.f - s.before));
  return make("table.figures", make("tr", ["Slot", "Precision", "Recall", "F", "Change"].map((heading) => make("th", heading))),
    scores.map((s) => make("tr", make("th", s.slot), [s.precision, s.recall, s.f].map((n) => make("td", figure(n))), make("td", gain(s)))));
}

export function showChanges({ changes, scores, path }, storyLink) {
  const row = (c) => make("tr",
    make("td", c.won ? make("span.won", "+ won") : make("span.lost", "− lost")),
    make("th", `${c.template}.${c.slot}`),
    make("td", c.text, make("span.quiet", c.value && c.value !== c.text && ` = ${c.value}`, c.status !== "occurred" && ` (${c.status})`)),
    make("td", storyLink(c.story)));
  fill(byId("changes"),
    scores.length ? [make("h2", "Against the key"), scoreTable(scores)] : note("Start with --key FILE to see scores here."),
    make("h2", `${plural(changes.won, "fill")} won and ${changes.lost} lost by the last save`),
    changes.fills.length ? make("table", changes.fills.map(row))
      : note(`Edit ${path} in your own editor; each save shows here. For a built-in pack, run “sluice packs export” first.`),
    changes.won + changes.lost > changes.fills.length && note(`These are the first ${changes.fills.length}.`));
}
