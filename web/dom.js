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
