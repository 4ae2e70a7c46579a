// The story beside its templates.
import { fill, make, note } from "./dom.js";

const tints = 5;

function eachFill(result, pack, visit) {
  result.events.forEach((event, e) => {
    const slots = pack.templates.find((t) => t.name === event.template)?.slots.map((s) => s.name) ?? [];
    for (const [slot, fills] of Object.entries(event.slots)) {
      fills.forEach((f, i) => visit({ ...f, slot, event: e, place: i, tint: `s${slots.indexOf(slot) % tints}`, id: `${e}-${slots.indexOf(slot)}-${i}` }));
    }
  });
}

// Where blank lines part the paragraphs, other line ends are only wrapping. A blank takes the place of each, so offsets hold.
const reflowed = (text) => (text.includes("\n\n") ? text.replace(/(?<!\n)\n(?!\n)/g, " ") : text);

// Each character takes the last thing that covers it, so that marks cannot cross. Offsets count code points.
export function highlighted(result, pack, choose) {
  const characters = [...reflowed(result.text ?? "")];
  const over = new Array(characters.length).fill(null);
  const cover = (span, what) => span?.end && over.fill(what, span.start, span.end);
  for (const event of result.events) event.evidence.forEach((sentence) => cover(sentence, "evidence"));
  eachFill(result, pack, (f) => [f, f.mention].forEach((span) => cover(span, f)));
  const story = make("div.story");
  for (let start = 0, end = 0; start < over.length; start = end) {
    while (end < over.length && over[end] === over[start]) end++;
    const what = over[start];
    const text = characters.slice(start, end).join("");
    if (!what?.slot) {
      story.append(what ? make("span.evidence", text) : text);
      continue;
    }
    const mark = make(`mark.${what.tint}`, { title: what.slot, onclick: () => choose?.(what) }, text);
    mark.dataset.fill = what.id;
    story.append(mark);
  }
  return [make("h2", result.id, " ", make("time.quiet", result.date)), result.english === false && note("This story is not in English."), story];
}

function accountOf(f, account) {
  const why = account.fills.filter((a) => a.slot === f.slot)[f.place];
  const row = (label, ...content) => content.flat(Infinity).some(Boolean) && [make("dt", label), make("dd", content)];
  return make("dl.account",
    row("Pattern", `${why.pattern}, ${why.where}`, make("br"), make("code", why.rule)),
    row("Set by", why.set && make("code", why.set)),
    row(`Clause in sentence ${why.sentence}`, why.clause),
    row("Antecedent", why.antecedent),
    row("Merges", account.parts.map((part) => make("p",
      `Sentence ${part.sentence}, ${part.pattern} at “${part.word}”: ${part.reason}`,
      part.apart?.map((line) => [make("br"), make("small", `apart from ${line}`)])))));
}

function valueOf(f) {
  const value = [f.qualifier, f.value, f.value_end && `to ${f.value_end}`, f.unit, f.per && `per ${f.per}`].filter((part) => part !== undefined).join(" ");
  return [f.text && value && value !== f.text && ` = ${value}`, f.of && ` of ${f.of.text ?? f.of.value}`];
}

export function showEvents(view, { result, accounts }, pack) {
  const buttons = new Map();
  const choose = (f) => {
    const button = buttons.get(f.id);
    const opening = button.ariaExpanded !== "true";
    view.querySelector(".account")?.remove();
    buttons.forEach((other) => (other.ariaExpanded = String(opening && other === button)));
    view.querySelectorAll("mark").forEach((mark) => mark.classList.toggle("chosen", opening && mark.dataset.fill === f.id));
    if (!opening) return;
    button.parentElement.append(accountOf(f, accounts[f.event]));
    button.parentElement.scrollIntoView({ block: "nearest" });
  };
  const rows = result.events.map(() => []);
  eachFill(result, pack, (f) => {
    buttons.set(f.id, make(`button.fill.${f.tint}`, { ariaExpanded: "false", onclick: () => choose(f) }, f.text ?? String(f.value)));
    rows[f.event].push(make("tr", make("th", f.place === 0 && f.slot), make("td", buttons.get(f.id), make("span.quiet", valueOf(f)))));
  });
  const standing = (e) => [e.status, e.source && `according to ${e.source.text}`, e.confidence && `confidence ${e.confidence}`].filter(Boolean).join(", ");
  fill(view, make("div", highlighted(result, pack, choose)), make("div",
    result.events.map((e, i) => make("article.card", make("h3", e.template, " ", make("span.quiet", standing(e))), make("table", rows[i]))),
    note(result.events.length ? "Choose a fill to see why it is there." : "No events. “Why not” shows how near a pattern came."),
    accounts.filter((a) => a.dropped).map((a) => note(`Dropped: ${a.template} at “${a.parts[0].word}”, because ${a.dropped}.`))));
}
