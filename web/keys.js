/** The keyboard: keys by their place, their labels, and typed text. */

/** @import { Hall, Status } from "./types.js" */

import { element, seconds } from "./dom.js";

/** Reloading and the developer's tools stay the browser's. */
const BROWSERS_KEYS = ["F5", "F12"];
/** These work the page's own buttons while one has the focus. Any other key goes back to the picture. */
const TOOLS_KEYS = ["Tab", "Shift", "Enter", " "];
/** No browser announces a change of layout. */
const LAYOUT_CHECK_MILLISECONDS = 1000;

export class Keys {
  #hall;
  #screen = element("screen", HTMLCanvasElement);
  /** Browsers join a dead key's accent to its letter only in a text field. */
  #field = element("typing", HTMLInputElement);
  /** @type {Map<string, string>} By place, the key that went down there. */
  #held = new Map();
  /** Until a key is pressed, a text field in focus would only bring up a phone's keyboard. */
  #hasKeyboard = false;
  #layout = "";
  #isEditing = false;

  /**
   * @param {Hall} hall
   * @param {AbortSignal} signal
   */
  constructor(hall, signal) {
    this.#hall = hall;
    this.#screen.focus({ preventScroll: true });
    addEventListener("keydown", (event) => this.#press(event), { signal });
    addEventListener("keyup", (event) => this.#release(event), { signal });
    this.#field.addEventListener("compositionend", () => this.#takeText(), { signal });
    this.#field.addEventListener(
      "input",
      (event) => (event instanceof InputEvent && event.isComposing) || this.#takeText(),
      { signal },
    );
    this.#readLayout(signal);
    const timer = setInterval(() => this.#readLayout(signal), LAYOUT_CHECK_MILLISECONDS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /**
   * The field has the focus only while the program takes text, so that no input method swallows a game's keys.
   * @param {Status} status
   */
  follow(status) {
    this.#isEditing = status.editing;
    const isWanted = status.typing && this.#hasKeyboard;
    if (isWanted === (document.activeElement === this.#field) || isOnTools(document.activeElement)) return;
    (isWanted ? this.#field : this.#screen).focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    this.#hasKeyboard = true;
    if (event.isComposing) return;
    const isRight = event.location === event.DOM_KEY_LOCATION_RIGHT;
    const code = this.#hall.key_meant(event.code, event.key, isRight) ?? event.code;
    if (isOnTools(event.target)) {
      // WebKitGTK has no name for Tab while Shift is held.
      if (TOOLS_KEYS.includes(event.key) || code === "Tab") return;
      this.#screen.focus({ preventScroll: true });
    }
    const isControlled = event.ctrlKey && !event.altKey && !code.startsWith("Control");
    const isShortcut = event.metaKey || (isControlled && !this.#playsWith("Control"));
    if (isShortcut && this.#isEditing) this.#undoOrRedo(event);
    if (isShortcut || BROWSERS_KEYS.includes(code) || this.#leadsAway(event, code)) return;
    const isLetter = [...event.key].length === 1;
    const label = isLetter && !event.shiftKey && !event.altKey && !event.getModifierState("AltGraph");
    if (!event.repeat) this.#held.set(event.code, code);
    const isKnown = event.repeat || this.#hall.key(code, true, label ? event.key : undefined, seconds(event));
    if (isLetter) this.#hall.text(event.key, seconds(event));
    const startsALetter = event.target === this.#field && ["Dead", "Process"].includes(event.key);
    if ((isKnown || isLetter) && !startsALetter) event.preventDefault();
  }

  /**
   * Whether it moves the focus or goes through the browser's history, and is not a part of play.
   * @param {KeyboardEvent} event
   * @param {string} code
   */
  #leadsAway(event, code) {
    if (code === "F6") return !this.#hall.playsWith(code);
    if (code === "Tab") return event.shiftKey && !this.#playsWith("Shift");
    return event.altKey && ["ArrowLeft", "ArrowRight"].includes(code) && !this.#playsWith("Alt");
  }

  /** @param {"Control" | "Shift" | "Alt"} modifier */
  #playsWith(modifier) {
    return ["Left", "Right"].some((side) => this.#hall.playsWith(modifier + side));
  }

  /**
   * The program knows no Command key, so it gets the editor's own keys for these, with Control let go.
   * @param {KeyboardEvent} event
   */
  #undoOrRedo(event) {
    const letter = event.key.toLowerCase();
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    const key = letter === "y" || event.shiftKey ? "KeyY" : "KeyU";
    for (const control of ["ControlLeft", "ControlRight"])
      this.#hall.key(control, false, undefined, seconds(event));
    for (const isDown of [true, false]) this.#hall.key(key, isDown, undefined, seconds(event));
  }

  /** @param {KeyboardEvent} event */
  #release(event) {
    this.#hall.key(this.#held.get(event.code) ?? event.code, false, undefined, seconds(event));
    this.#held.delete(event.code);
  }

  #takeText() {
    if (this.#field.value) this.#hall.text(this.#field.value.normalize(), seconds());
    this.#field.value = "";
  }

  /**
   * Only Chromium tells, and only to a secure page; elsewhere a label is learned when its key is pressed.
   * @param {AbortSignal} signal
   */
  async #readLayout(signal) {
    const symbols = await navigator.keyboard?.getLayoutMap?.().catch(() => undefined);
    if (!symbols || signal.aborted) return;
    const layout = JSON.stringify([...symbols].sort());
    if (layout !== this.#layout) this.#hall.layout(layout, seconds());
    this.#layout = layout;
  }
}

/** @param {EventTarget | null} target */
function isOnTools(target) {
  return target instanceof Element && target.closest("#tools, #entry") !== null;
}
