// @ts-check
// Saving corrections in the key's file, one at a time and in order, and taking them back.
/** @import { Change, Entry, Proposal, Summary } from "./types.d.ts" */
import { byId, fill, make, saveAs } from "./dom.js";
import { ask, Refusal } from "./server.js";

/** @typedef {{ id: string, entry: Entry }} Sheet A story's record, as this tab last saw it. */
/** @typedef {{ change?: Change, remove?: boolean, run?: number }} How */
/**
 * @typedef {object} Step A saved edit. An empty record is one that the key does not have.
 * @property {string} label
 * @property {string} before
 * @property {string} after
 * @property {number} place
 * @property {number} [run] Steps of one run, such as the typing in a field, are undone together.
 */

const mostSteps = 200;
const mostRemembered = 1e6; // characters, well within what a browser stores
const pause = 1000;

/** @type {Summary} */
export let summary = { path: "", name: "", note: "", count: 0, stories: [] };
/** @type {{ done: Step[], undone: Step[] }} */
let steps = { done: [], undone: [] };
let queue = Promise.resolve();
let unsaved = 0;
/** @type {How} */
let latest = {};

/** @param {string} message */
function warn(message) {
  fill(byId("unsaved"), message, " ", make("button.link", { onclick: () => warn("") }, "Dismiss"));
  byId("unsaved").hidden = !message;
}

/** @param {unknown} error */
const causeOf = (error) => (error instanceof Refusal ? error.message : "the server does not answer");

/** @param {() => Promise<void>} work */
export function inTurn(work) {
  queue = queue.then(work).catch((error) => warn(`The key cannot be used: ${causeOf(error)}.`));
  return queue;
}

function showSteps() {
  for (const [id, verb, step] of /** @type {const} */ ([
    ["undo", "Undo", steps.done.at(-1)],
    ["redo", "Redo", steps.undone.at(-1)],
  ])) {
    Object.assign(byId(id), { disabled: !step, title: step ? `${verb}: ${step.label}` : "" });
  }
}

// The steps outlast a reload of the tab.
function rememberSteps() {
  const kept = { done: [...steps.done], undone: [...steps.undone] };
  /** @param {Step[]} list */
  const size = (list) => list.reduce((n, step) => n + step.before.length + step.after.length, 0);
  for (const list of [kept.done, kept.undone]) {
    while (size(list) > mostRemembered / 2) list.shift();
  }
  sessionStorage.setItem(`steps ${summary.path}`, JSON.stringify(kept));
}

export async function readSummary() {
  const old = summary;
  summary = await ask("key", {});
  if (summary.path !== old.path) {
    steps = JSON.parse(sessionStorage.getItem(`steps ${summary.path}`) ?? '{"done": [], "undone": []}');
  }
  showSteps();
  Object.assign(byId("download"), { disabled: !summary.count, textContent: `Download key (${summary.count})` });
  if (String(summary.stories) !== String(old.stories)) dispatchEvent(new Event("keyed"));
}

/**
 * @param {Proposal} proposal
 * @returns {Promise<Sheet>}
 */
export const look = async (proposal) => ({ id: proposal.id, entry: await ask("key/look", proposal) });

/**
 * Sends an edit until it is saved or refused for good, since a server may come back and a disk be cleared.
 * @param {{ was: string, record: string, change?: Change, place?: number }} request
 * @returns {Promise<Entry>}
 */
async function send(request) {
  for (let tries = 0; ; tries++) {
    try {
      const entry = await ask("key/edit", request);
      if (tries) warn("");
      return entry;
    } catch (error) {
      if (error instanceof Refusal && [400, 409, 413].includes(error.status)) throw error;
      warn(`Not saved yet: ${causeOf(error)}. Keep this tab open, and it will try again.`);
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}

/**
 * @param {string} label what would be lost
 * @param {() => Promise<void>} work
 * @returns {Promise<boolean>} whether it was saved
 */
async function saving(label, work) {
  let saved = false;
  unsaved++;
  fill(byId("saving"), "Saving…");
  await inTurn(async () => {
    try {
      await work();
      saved = true;
    } catch (error) {
      warn(`Not saved, since ${causeOf(error)}: ${label}.`);
    }
    unsaved--;
    if (unsaved) return;
    fill(byId("saving"));
    rememberSteps();
    showSteps();
    await readSummary();
  });
  return saved;
}

/** @param {Step} step */
function addStep(step) {
  if (step.before === step.after) return;
  const last = steps.done.at(-1);
  const continues = step.run !== undefined && last?.run === step.run && last.after === step.before;
  if (continues) Object.assign(last, { after: step.after, label: step.label });
  else steps.done.push(step);
  steps = { done: steps.done.slice(-mostSteps), undone: [] };
}

/**
 * @param {Sheet} sheet
 * @param {string} label
 * @param {How} how
 */
async function edit(sheet, label, { change, remove, run }) {
  const before = sheet.entry.stored ? sheet.entry.record : "";
  const entry = await send({ was: before, record: remove ? "" : sheet.entry.record, change });
  sheet.entry = entry;
  addStep({ label, before, after: entry.record, place: entry.place, run });
}

/**
 * Saves a story's record, after a change if there is one. Typing that has gone on by its turn is left to the next.
 * @param {Sheet} sheet
 * @param {string} label
 * @param {How} how
 */
export function correct(sheet, label, how) {
  latest = how;
  const overtaken = () => how.run !== undefined && latest !== how && latest.run === how.run;
  return saving(label, async () => (overtaken() ? undefined : edit(sheet, label, how)));
}

/** @param {Proposal} proposal */
export function acceptProposal(proposal) {
  const label = `accept ${proposal.id}`;
  return saving(label, async () => edit(await look(proposal), label, {}));
}

/** @param {"done" | "undone"} from */
async function retrace(from) {
  const undoing = from === "done";
  let outcome = "";
  await saving(undoing ? "undo" : "redo", async () => {
    const step = steps[from].pop();
    if (!step) return;
    const [was, record] = undoing ? [step.after, step.before] : [step.before, step.after];
    await send({ was, record, place: step.place });
    steps[undoing ? "undone" : "done"].push({ ...step, run: undefined });
    outcome = `${undoing ? "Undone" : "Redone"}: ${step.label}`;
  });
  fill(byId("saving"), outcome); // the story may be another than the one that is shown
  dispatchEvent(new Event("corrected"));
}

byId("undo").onclick = () => retrace("done");
byId("redo").onclick = () => retrace("undone");
byId("download").onclick = () => inTurn(async () => saveAs(summary.name, await ask("key/text", {})));
addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});
