/** Copying and pasting. */

/** @import { Hall, Status } from "./types.js" */

import { seconds } from "./dom.js";
import { WORDS } from "./words.js";

/** After a press ends. The program has answered it by then, and WebKit still counts it, as it does for a second. */
const RETRY_MILLISECONDS = 400;

export class ClipboardKeeper {
  #hall;
  /** @type {(() => void) | undefined} A browser lets a finger use the clipboard only as it lifts. */
  #onLifting;
  #isFingerDown = false;
  #isRetryComing = false;
  /** @type {string | undefined} WebKit copies nothing in a frame, but does in a timer that a press has set. */
  #refused;

  /**
   * @param {Hall} hall
   * @param {AbortSignal} signal
   */
  constructor(hall, signal) {
    this.#hall = hall;
    /** @param {ClipboardEvent} event */
    const paste = (event) => {
      event.preventDefault();
      hall.pasted(event.clipboardData?.getData("text") ?? "", seconds());
    };
    const lift = () => {
      this.#isFingerDown = false;
      this.#onLifting?.();
      this.#onLifting = undefined;
    };
    /** @param {PointerEvent} event */
    const land = (event) => {
      this.#isFingerDown = event.pointerType !== "mouse";
    };
    document.addEventListener("paste", paste, { signal });
    addEventListener("pointerdown", land, { signal });
    addEventListener("pointerup", lift, { signal });

    let timer = 0;
    const expectRetry = () => {
      clearTimeout(timer);
      this.#isRetryComing = true;
    };
    const retry = () => {
      const text = this.#refused;
      [this.#isRetryComing, this.#refused] = [false, undefined];
      if (text !== undefined) this.#copy(text);
    };
    const setTimer = () => {
      clearTimeout(timer);
      timer = setTimeout(retry, RETRY_MILLISECONDS);
    };
    for (const type of ["mousedown", "keydown"]) addEventListener(type, expectRetry, { signal });
    for (const type of ["mouseup", "keyup"]) {
      addEventListener(type, setTimer, { signal });
    }
  }

  /** @param {Status} status */
  follow({ copy, paste }) {
    if (copy === null && !paste) return;
    const grant = () => (copy === null ? this.#paste() : this.#copy(copy));
    if (this.#isFingerDown) this.#onLifting = grant;
    else grant();
  }

  /**
   * A page that is not secure has no clipboard, so the player is shown the text to copy.
   * @param {string} text
   */
  async #copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (this.#isRetryComing) this.#refused = text;
      else prompt(WORDS.copy, text);
    }
  }

  async #paste() {
    const text = (await navigator.clipboard?.readText().catch(() => undefined)) ?? prompt(WORDS.paste);
    if (text !== null) this.#hall.pasted(text, seconds());
  }
}
