// Every element is made here, and a string always becomes a text node, so a story's markup stays text.
export function make(description, ...children) {
  const [tag, ...classes] = description.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  fill(element, children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => document.getElementById(id);
export const note = (text) => make("p.quiet", text);
export const plural = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

export function complain(message) {
  fill(byId("problem"), message);
  byId("problem").hidden = !message;
}

/**
 * Gives the user a file.
 * @param {string} name
 * @param {string} text
 */
export function saveAs(name, text) {
  make("a", { href: URL.createObjectURL(new Blob([text])), download: name }).click();
}
