// @ts-check
// Keeps typing away from the shortcuts. A field can lose its focus to a stray click or a new drawing,
// and the keys that follow are still meant for it, until the user turns to another control or presses Escape.

const fields = "input:not([type=checkbox]), textarea, select";
// Tab leads from an event's last field to its button, and that is no turning away.
const typingAreas = `${fields}, #key .card *`;
let held = false;

export function holdShortcuts() {
  held = true;
}

/**
 * @param {Event} event
 * @param {string} selector
 */
const isIn = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;

/** @param {KeyboardEvent} event */
export const isShortcut = (event) =>
  !held && !event.ctrlKey && !event.metaKey && !event.altKey && !event.isComposing && !isIn(event, typingAreas);

/** @param {Event} event */
function turnTo(event) {
  if (isIn(event, typingAreas)) held = true;
  else if (isIn(event, "button, input")) held = false;
}

// Safari does not focus a button that is clicked.
for (const type of ["focusin", "click"]) addEventListener(type, turnTo, { capture: true });
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.isComposing) return;
  if (event.target instanceof HTMLElement && isIn(event, typingAreas)) event.target.blur();
  held = false;
});
