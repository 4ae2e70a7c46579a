// Corrections. Each story's are one item of the browser's storage, so that two tabs cannot undo each other.
import { complain, fill, make, note } from "./dom.js";
import { highlighted } from "./events.js";

const prefix = (pack) => `sluice key ${JSON.stringify(pack.name)} `;

// An id may be used again for another text, as when a file has been replaced.
export function fingerprint(text) {
  let hash = 0n;
  for (const character of text) hash = BigInt.asUintN(48, hash * 1000003n + BigInt(character.codePointAt(0)));
  return hash.toString(36);
}

const nameOf = (pack, result) => `${prefix(pack)}${fingerprint(result.text ?? "")} ${result.id}`;
const namesOf = (pack) => Object.keys(localStorage).filter((name) => name.startsWith(prefix(pack))).sort();
export const keyedIds = (pack) => namesOf(pack).map((name) => name.slice(prefix(pack).length).replace(/^\S* /, ""));

function proposed(result) {
  const spellings = (f) => [...new Set([f.text, f.value].filter((s) => s !== undefined).map((s) => String(s).replace(/\s+/g, " ")))];
  const slotsOf = (event) => Object.fromEntries(Object.entries(event.slots).map(([slot, fills]) => [slot, fills.map(spellings)]));
  return { id: result.id, date: result.date, text: result.text, events: result.events.map((e) => ({ template: e.template, slots: slotsOf(e) })) };
}

const stored = (pack, result) => JSON.parse(localStorage.getItem(nameOf(pack, result)));

function store(pack, record) {
  try {
    localStorage.setItem(nameOf(pack, record), JSON.stringify(record));
  } catch {
    complain("The browser has no room for this correction. Download the key, and remove some stories from it.");
  }
  dispatchEvent(new Event("corrected"));
}

export const accept = (pack, result) => store(pack, stored(pack, result) ?? proposed(result));

const separator = " | ";
const fillsIn = (text) => text.split("\n").map((line) => line.split("|").map((s) => s.trim()).filter(Boolean)).filter((f) => f.length);

export function showKey(view, { result }, pack) {
  const record = stored(pack, result) ?? proposed(result);
  const redraw = () => showKey(view, { result }, pack);
  const act = (description, label, change) => make(description, { onclick() { change(); store(pack, record); redraw(); } }, label);
  const standing = note();
  const remove = make("button", { id: "unkey", onclick() {
    localStorage.removeItem(nameOf(pack, result));
    dispatchEvent(new Event("corrected"));
    redraw();
  } }, "Remove from the key");
  const tell = () => {
    remove.disabled = !stored(pack, result);
    fill(standing, remove.disabled ? "Not in the key yet." : "In the key.", " Put one fill on each line, with a bar between its wordings: Acme | Acme Ltd.");
  };
  const field = (event, slot) => make("tr", make("th", slot), make("td", make("textarea", {
    ariaLabel: slot, rows: 1, value: (event.slots[slot] ?? []).map((f) => f.join(separator)).join("\n"),
    oninput() {
      event.slots[slot] = fillsIn(this.value);
      store(pack, record);
      tell();
    },
  })));
  const card = (event, i) => {
    const declared = pack.templates.find((t) => t.name === event.template)?.slots.map((s) => s.name) ?? [];
    return make("article.card", make("h3", event.template),
      make("table", [...new Set([...declared, ...Object.keys(event.slots)])].map((slot) => field(event, slot))),
      act("button.link.delete", "Delete this event", () => record.events.splice(i, 1)));
  };
  tell();
  fill(view, make("div", highlighted(result, pack)), make("div",
    make("div.actions", act("button.primary.accept", "Accept", () => {}),
      pack.templates.map((t) => act("button.add", `Add ${t.name}`, () => record.events.push({ template: t.name, slots: {} }))), remove),
    standing, record.events.map(card)));
}

export function download(pack) {
  const taken = new Set();
  const lines = namesOf(pack).map((name) => {
    const record = JSON.parse(localStorage.getItem(name));
    if (taken.has(record.id)) record.id += `-${fingerprint(record.text)}`;
    taken.add(record.id);
    return JSON.stringify(record) + "\n";
  });
  const href = URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" }));
  make("a", { href, download: `${pack.name}-key.jsonl` }).click();
}
