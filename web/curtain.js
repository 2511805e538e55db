/** What is shown in place of the games, or over them. */

import { element } from "./dom.js";
import { WORDS } from "./words.js";

const REMARK_MILLISECONDS = 9000;

/**
 * Downloads and compiles the program, behind a progress bar.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function loadModule() {
  const progress = element("progress", HTMLProgressElement);
  element("message", HTMLElement).textContent = WORDS.loading;
  const response = await fetch(new URL("module/fliperama_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  // Not every server knows this type, and streaming insists on it.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/**
 * Draws the curtain for good.
 * @param {string} message
 * @param {unknown} [cause]
 */
export function stop(message, cause = "") {
  document.body.dataset.scene = "stopped";
  document.body.className = "";
  element("progress", HTMLElement).hidden = true;
  element("message", HTMLElement).textContent = message;
  element("cause", HTMLElement).textContent = String(cause);
  const again = element("again", HTMLButtonElement);
  Object.assign(again, { hidden: false, textContent: WORDS.again, onclick: () => location.reload() });
  again.focus();
}

/** @param {string} message */
export function remark(message) {
  const line = element("remark", HTMLElement);
  Object.assign(line, { hidden: false, textContent: message });
  setTimeout(() => {
    line.hidden ||= line.textContent === message;
  }, REMARK_MILLISECONDS);
}
