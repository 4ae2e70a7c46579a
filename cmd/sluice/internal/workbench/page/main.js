// What is chosen, and the talk with the server.
import { showCascade } from "./cascade.js";
import { showChanges, showMistakes } from "./changes.js";
import { inTurn, readSummary, summary } from "./corrections.js";
import { byId, complain, fill, make, note, plural } from "./dom.js";
import { offerEarlier } from "./earlier.js";
import { showEvents } from "./events.js";
import { accept, fingerprint, showKey } from "./key.js";
import { ask } from "./server.js";
import { holdShortcuts, isShortcut } from "./shortcuts.js";

const mostListed = 500;
const tabs = [...document.querySelectorAll("[data-view]")];
const chosen = JSON.parse(sessionStorage.chosen ?? '{"view": "events", "question": {"story": -1}}');
let state, story, listed = [];

function choose(change) {
  Object.assign(chosen, change);
  sessionStorage.chosen = JSON.stringify(chosen);
  showView();
}

const reporting = (work) => async (event) => {
  event?.preventDefault?.();
  complain("");
  await work(event).catch((error) => complain(error.message));
};

function showView() {
  const { view, question } = chosen;
  for (const tab of tabs) {
    tab.ariaCurrent = String(tab.dataset.view === view);
    byId(tab.dataset.view).hidden = tab.dataset.view !== view;
  }
  byId("pasting").hidden = "story" in question || view !== "events";
  if (view === "cascade") showCascade(story);
  if (view !== "events" && view !== "key") return;
  if (story) (view === "key" ? showKey : showEvents)(byId(view), story, state.pack);
  else fill(byId(view), view === "key" && note("Choose or paste a story."));
}

const open = reporting(async (question) => {
  chosen.question = question;
  showStories();
  let answer;
  try {
    if ("story" in question || question.text) answer = await ask("story", question);
    if (answer && question.text) answer.result.id = `pasted-${fingerprint(question.text)}`;
  } finally {
    if (chosen.question === question) {
      story = answer;
      fill(byId("attempts"));
      fill(byId("sentence"), new Option("Any", 0), story?.sentences.map((s, i) => new Option(`${i + 1}. ${s.text.slice(0, 80)}`, i + 1)));
      choose({});
    }
  }
});

const storyLink = (i) => make("button.link", { onclick() { chosen.view = "events"; open({ story: i }); } }, state.stories[i].id);

function showStories() {
  const wanted = byId("filter").value.toLowerCase();
  const keyed = new Set(summary.stories);
  const hadFocus = byId("stories").contains(document.activeElement);
  listed = [...state.stories.keys()].filter((i) => {
    const s = state.stories[i];
    return (s.events || !byId("eventful").checked) && `${s.id} ${s.title}`.toLowerCase().includes(wanted);
  });
  const first = Math.floor(Math.max(listed.indexOf(chosen.question.story), 0) / mostListed) * mostListed;
  const item = (i) => {
    const s = state.stories[i];
    const current = i === chosen.question.story;
    // One stop for the Tab key, however many stories there are.
    const tabIndex = current || (!listed.includes(chosen.question.story) && i === listed[0]) ? 0 : -1;
    return make("li", make("button", { ariaCurrent: String(current), tabIndex, onclick: () => open({ story: i }) },
      make("span", s.title || s.id), make("small", keyed.has(i) && "✓ ", `${plural(s.events, "event")} · ${s.id}`)));
  };
  const page = (label, at) => at >= 0 && at < listed.length && make("li", make("button.link", { onclick: () => open({ story: listed[at] }) }, label));
  fill(byId("stories"), page("Earlier stories", first - 1), listed.slice(first, first + mostListed).map(item), page("Later stories", first + mostListed));
  const current = byId("stories").querySelector("[aria-current=true]");
  if (hadFocus) current?.focus();
}

function step(by) {
  const next = listed[listed.indexOf(chosen.question.story) + by];
  if (next === undefined) return;
  open({ story: next });
  byId("stories").querySelector("[aria-current=true]").scrollIntoView({ block: "nearest" });
}

function showState() {
  const { pack, changes, scores } = state;
  fill(byId("pack"), pack.name);
  fill(byId("status"), [
    `${plural(state.stories.reduce((n, s) => n + s.events, 0), "event")} in ${state.stories.length} ${state.stories.length === 1 ? "story" : "stories"}`,
    `${state.seconds.toFixed(2)} s`,
    changes.won + changes.lost && `last save: ${changes.won} won, ${changes.lost} lost`,
    scores.length && `F ${scores.at(-1).f?.toFixed(1) ?? "undefined"}`,
  ].filter(Boolean).join(" · "));
  const pattern = byId("pattern").value;
  fill(byId("pattern"), pack.patterns.map((name) => new Option(name, name, false, name === pattern)));
  showMistakes(state);
  showChanges(state, storyLink);
  if (chosen.question.story < 0) chosen.question.story = Math.max(state.stories.findIndex((s) => s.events), 0);
  open(chosen.question.story >= state.stories.length ? {} : chosen.question);
}

async function follow() {
  for (let after = 0; ; ) {
    try {
      const next = await ask("state", { after });
      if (!next) continue;
      state = next;
      if (!after) inTurn(() => readSummary().then(() => offerEarlier(state.pack)));
      after = state.revision;
      showState();
    } catch (error) {
      after = 0;
      fill(byId("status"), error instanceof TypeError ? "The server has stopped. Waiting for it…" : error.message);
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

byId("asking").onsubmit = reporting(async () => {
  const all = await ask("why-not", { ...chosen.question, pattern: byId("pattern").value });
  const sentence = Number(byId("sentence").value);
  const attempts = all.filter((a) => !sentence || !a.sentence || a.sentence === sentence);
  fill(byId("attempts"), attempts.length ? attempts.map((a) => make("article.card",
    a.sentence && make("h3", `Sentence ${a.sentence}, at “${a.word}”`), make("p", a.outcome), a.text && note(a.text)))
    : note("The pattern was not tried there: the sentence lacks the word that it is anchored on."));
});

byId("searching").onsubmit = reporting(async () => {
  fill(byId("matches"));
  const { count, matches } = await ask("search", { pattern: byId("query").value, sequence: byId("sequence").checked });
  fill(byId("matches"), note(`${count} found${count > matches.length ? `; these are the first ${matches.length}` : ""}.`),
    matches.map((m) => make("article.card", make("p", m.sentence), make("div.chips", m.captures.map((c) => make("mark.s0.fill", c)), storyLink(m.story)))));
});

byId("pasting").onsubmit = (event) => {
  event.preventDefault();
  open({ text: byId("text").value, date: byId("date").value });
};
byId("paste").onclick = async () => {
  holdShortcuts();
  chosen.view = "events";
  await open({ text: byId("text").value, date: byId("date").value });
  byId("text").select();
};
byId("text").value = chosen.question.text ?? "";
byId("date").value = chosen.question.date ?? "";
byId("filter").oninput = byId("eventful").onchange = showStories;
for (const tab of tabs) tab.onclick = () => choose({ view: tab.dataset.view });
addEventListener("keyed", showStories);
addEventListener("corrected", () => chosen.view === "key" && showView());
// Another tab or program may have changed the key.
addEventListener("focus", () => state && (chosen.view === "key" ? showView() : inTurn(readSummary)));

addEventListener("keydown", (event) => {
  if (!isShortcut(event)) return;
  const arrows = byId("stories").contains(event.target) ? { ArrowDown: 1, ArrowUp: -1 } : {};
  const by = { j: 1, k: -1, ...arrows }[event.key];
  if (by) {
    event.preventDefault();
    step(by);
  } else if (event.key === "a" && story) {
    accept(story.result);
  }
});

follow();
