const LONGEST_TAP_MILLISECONDS = 1000;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * Seconds on the page's clock: now, or when the event happened.
 * @param {Event} [event]
 */
export function seconds(event) {
  return (event?.timeStamp ?? performance.now()) / 1000;
}

/**
 * Waits, briefly, until the browser counts a press: it allows full screen only then,
 * and a finger counts when it is lifted, though the menus answer as it lands.
 * @returns {Promise<unknown>}
 */
export async function pressCounted() {
  if (navigator.userActivation?.isActive ?? true) return;
  return new Promise((done) => {
    addEventListener("pointerup", done, { once: true });
    setTimeout(done, LONGEST_TAP_MILLISECONDS);
  });
}

/**
 * Pauses a run as a lost focus does, and leaves the menus awake.
 * @param {import("./types.js").Hall} hall
 */
export function pause(hall) {
  hall.focus(false, seconds());
  hall.focus(true, seconds());
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}
