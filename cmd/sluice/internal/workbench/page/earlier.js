// @ts-check
// The corrections that an earlier release kept in the browser's storage. They are read, and never removed.
/** @import { Pack, Proposal } from "./types.d.ts" */
import { inTurn, readSummary, summary } from "./corrections.js";
import { byId, fill, make, saveAs } from "./dom.js";
import { ask } from "./server.js";

/** @typedef {{ name: string, pack: string, record: string, templates: string[] }} Item */

const itemName = /^sluice key ("(?:[^"\\]|\\.)*") /;
const offeredName = "sluice offered";

/** @returns {string[]} */
const offered = () => JSON.parse(localStorage.getItem(offeredName) ?? "[]");

/**
 * @param {string} name
 * @returns {Item[]} none if it is not a correction
 */
function itemNamed(name) {
  const pack = itemName.exec(name)?.[1];
  const record = localStorage.getItem(name);
  if (!pack || !record) return [];
  try {
    /** @type {Proposal} */
    const { events } = JSON.parse(record);
    return [{ name, pack: JSON.parse(pack), record, templates: events.map((event) => event.template) }];
  } catch {
    return [];
  }
}

/**
 * A pack may have had another name, so it is also known by its templates.
 * @param {Pack} pack
 */
function itemsOf(pack) {
  const all = Object.keys(localStorage).sort().flatMap(itemNamed);
  const fitting = all.filter((item) => pack.templates.some(({ name }) => item.templates.includes(name)));
  const names = new Set([pack.name, ...fitting.map((item) => item.pack)]);
  const seen = new Set(offered());
  return all.filter((item) => names.has(item.pack) && !seen.has(item.name));
}

/** @param {number} n */
const stories = (n) => (n === 1 ? "1 story" : `${n} stories`);

/**
 * @param {string} message
 * @param {Record<string, () => unknown>} choices
 */
function say(message, choices) {
  const buttons = Object.entries(choices).map(([label, onclick]) => make("button", { onclick }, label));
  fill(byId("earlier"), make("span", message), buttons);
  byId("earlier").hidden = false;
}

const close = () => (byId("earlier").hidden = true);

/** @param {string[]} records */
const download = (records) => saveAs("earlier-corrections.jsonl", records.map((record) => `${record}\n`).join(""));

/** @param {string[]} names */
const setOffered = (names) => localStorage.setItem(offeredName, JSON.stringify(names));

/** @param {Item[]} items */
async function takeIn(items) {
  /** @type {string[]} */
  const left = await ask("key/take-in", items.map((item) => item.record));
  const taken = `Took ${stories(items.length - left.length)} into ${summary.name}.`;
  if (left.length) {
    const choices = { "Download the browser’s version": () => download(left), Close: close };
    say(`${taken} The key already had ${stories(left.length)}, and keeps its own version.`, choices);
  } else {
    say(taken, { Close: close });
  }
  setOffered([...offered(), ...items.map((item) => item.name)]);
  await readSummary();
  dispatchEvent(new Event("corrected"));
}

/** @param {Pack} pack */
export function offerEarlier(pack) {
  const items = itemsOf(pack);
  if (!items.length) return;
  const decline = () => {
    const before = offered();
    setOffered([...before, ...items.map((item) => item.name)]);
    const undo = () => {
      setOffered(before);
      offerEarlier(pack);
    };
    say("They stay in the browser, and will not be offered again.", { Undo: undo, Close: close });
  };
  say(`An earlier Sluice left corrections of ${stories(items.length)} in this browser.`, {
    [`Take them into ${summary.name}`]: () => inTurn(() => takeIn(items)),
    "Download them": () => download(items.map((item) => item.record)),
    "No, thanks": decline,
  });
}
