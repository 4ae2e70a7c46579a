// @ts-check
// The Key view: a story's events as the key has them, or as the pack proposes them.
/** @import { Fill, KeyEvent, Pack, Proposal, Result } from "./types.d.ts" */
/** @import { How, Sheet } from "./corrections.js" */
import { acceptProposal, correct, inTurn, look, readSummary, summary } from "./corrections.js";
import { byId, fill, make, note } from "./dom.js";
import { highlighted } from "./events.js";
import { holdShortcuts } from "./shortcuts.js";

/** @typedef {{ sheet: Sheet, pack: Pack, storyPane: HTMLElement, standing: HTMLElement }} Editor */

/** @type {Editor | undefined} */
let shown;

/**
 * Tells one pasted text from another.
 * @param {string} text
 */
export function fingerprint(text) {
  let hash = 0n;
  for (const character of text) hash = BigInt.asUintN(48, hash * 1000003n + BigInt(character.codePointAt(0) ?? 0));
  return hash.toString(36);
}

/** @param {Result["events"][0]["slots"][string][0]} found */
function wordingsOf({ text, value }) {
  const wordings = [text, value].filter((each) => each !== undefined);
  return [...new Set(wordings.map((each) => String(each).replace(/\s+/g, " ")))];
}

/**
 * @param {Result} result
 * @returns {Proposal}
 */
function proposalOf({ id, date, text, events }) {
  /** @param {Result["events"][0]["slots"]} slots */
  const worded = (slots) => Object.entries(slots).map(([slot, fills]) => [slot, fills.map(wordingsOf)]);
  const proposed = events.map(({ template, slots }) => ({ template, slots: Object.fromEntries(worded(slots)) }));
  return { id, date, text, events: proposed };
}

/** @param {Result} result */
export async function accept(result) {
  await acceptProposal(proposalOf(result));
  dispatchEvent(new Event("corrected"));
}

/** @param {Fill} wordings */
const lineOf = (wordings) => wordings.map((each) => each.replaceAll("|", "\\|").replace(/\s+/g, " ")).join(" | ");

/**
 * A line that is as it was gives the fill that it showed, which may have had line ends and odd spaces.
 * @param {string} text
 * @param {Fill[]} old
 */
function fillsIn(text, old) {
  /** @param {string} line */
  const read = (line) => line.split(/(?<!\\)\|/).map((each) => each.replaceAll("\\|", "|").trim()).filter(Boolean);
  const fills = text.split("\n").map((line) => old.find((each) => lineOf(each) === line) ?? read(line));
  return fills.filter((wordings) => wordings.length);
}

/** @param {Editor} editor */
function showStanding({ sheet: { entry }, standing }) {
  const source = entry.given ? "as the given key has them" : "as the pack finds them";
  fill(standing, entry.stored ? "In the key." : `Not in the key yet. The events are ${source}.`);
  Object.assign(byId("unkey"), { disabled: !entry.stored });
}

/**
 * @param {Editor} editor
 * @param {number} event
 * @param {string} slot
 */
function fieldOf(editor, event, slot) {
  const { slots } = editor.sheet.entry.events[event];
  const old = Object.hasOwn(slots, slot) ? slots[slot] : [];
  const field = Object.assign(document.createElement("textarea"), { ariaLabel: slot, rows: 1 });
  field.value = old.map(lineOf).join("\n");
  let run = 0;
  field.onfocus = () => (run = Math.random());
  field.oninput = async () => {
    const label = `set ${slot} to “${field.value}” in ${editor.sheet.id}`;
    const change = /** @type {const} */ ({ action: "fill", event, slot, fills: fillsIn(field.value, old) });
    const saved = await correct(editor.sheet, label, { change, run });
    if (saved && editor === shown) showStanding(editor);
    else dispatchEvent(new Event("corrected"));
  };
  return make("tr", make("th", slot), make("td", field));
}

/**
 * Saves an edit that needs a new drawing. Until that is there, the old one takes no more: its events may have moved.
 * @param {Editor} editor
 * @param {string} label
 * @param {How} how
 */
async function act(editor, label, how) {
  byId("key").inert = true;
  await correct(editor.sheet, label, how);
  if (editor === shown) shown = undefined;
  dispatchEvent(new Event("corrected"));
  await inTurn(async () => {}); // the new drawing comes first
  byId("key").inert = false;
}

/**
 * @param {Editor} editor
 * @param {KeyEvent} event
 * @param {number} place
 */
function cardOf(editor, { template, slots, others }, place) {
  const declared = editor.pack.templates.find((t) => t.name === template)?.slots.map((s) => s.name) ?? [];
  const label = `delete an event of ${editor.sheet.id}`;
  const onclick = () => act(editor, label, { change: { action: "delete", event: place } });
  return make("article.card",
    make("h3", template, " ", make("span.quiet", others?.join(", "))),
    make("table", [...new Set([...declared, ...Object.keys(slots)])].map((slot) => fieldOf(editor, place, slot))),
    make("button.link.delete", { onclick }, "Delete this event"));
}

/** @param {Editor} editor */
function actionsOf(editor) {
  const { id } = editor.sheet;
  /** @param {string} template */
  const add = async (template) => {
    holdShortcuts();
    await act(editor, `add ${template} to ${id}`, { change: { action: "add", template } });
    byId("key").querySelector(".card:last-of-type")?.querySelector("textarea")?.focus();
  };
  const remove = () => act(editor, `remove ${id}`, { remove: true });
  return make("div.actions",
    make("button.primary.accept", { onclick: () => act(editor, `accept ${id}`, {}) }, "Accept"),
    editor.pack.templates.map(({ name }) => make("button.add", { onclick: () => add(name) }, `Add ${name}`)),
    make("button", { id: "unkey", onclick: remove }, "Remove from the key"));
}

/**
 * @param {HTMLElement} view
 * @param {Editor} editor
 */
function draw(view, editor) {
  const { events } = editor.sheet.entry;
  const help = "Put one fill on each line, with a bar between its wordings: Acme | Acme Ltd.";
  fill(view, editor.storyPane, make("div",
    actionsOf(editor),
    make("p.quiet", "Each change is saved in ", make("code", summary.path), summary.note && `; ${summary.note}`, "."),
    editor.standing,
    events.map((event, place) => cardOf(editor, event, place)),
    note(events.length ? help : "No events.")));
}

/**
 * Leaves the fields alone if their record is as it was, so that a save of the pack does not break into typing.
 * @param {HTMLElement} view
 * @param {{ result: Result }} story
 * @param {Pack} pack
 */
export function showKey(view, { result }, pack) {
  return inTurn(async () => {
    const sheet = await look(proposalOf(result));
    await readSummary();
    const unchanged = shown?.storyPane.isConnected && shown.sheet.entry.record === sheet.entry.record &&
      JSON.stringify(shown.pack.templates) === JSON.stringify(pack.templates);
    if (shown && unchanged) {
      shown.sheet.entry = sheet.entry;
    } else {
      shown = { sheet, pack, storyPane: make("div"), standing: make("p.quiet", { role: "status" }) };
      draw(view, shown);
    }
    fill(shown.storyPane, highlighted(result, pack, undefined));
    showStanding(shown);
  });
}
