/** Full screen, which both the program and the browser can switch. */

/** @import { Hall, Status } from "./types.js" */

import { element, pause, pressCounted, seconds } from "./dom.js";

export class FullScreen {
  #hall;
  #wantsFullScreen = false;
  #isSwitching = false;

  /**
   * @param {Hall} hall
   * @param {AbortSignal} signal
   */
  constructor(hall, signal) {
    this.#hall = hall;
    // Only a press may ask for full screen, so it cannot come back from the settings.
    hall.fullScreen(false, seconds());
    const button = element("full-screen", HTMLButtonElement);
    button.hidden = !document.fullscreenEnabled;
    button.addEventListener("click", () => this.#setFullScreen(!document.fullscreenElement), { signal });
    document.addEventListener("fullscreenchange", () => this.#tellFullScreen(), { signal });
  }

  /** @param {Status} status */
  follow(status) {
    // A press made while the browser is switching takes effect when it has done.
    if (status.fullScreen !== this.#wantsFullScreen && !this.#isSwitching) {
      this.#setFullScreen(status.fullScreen);
    }
  }

  /** @param {boolean} isFull */
  async #setFullScreen(isFull) {
    this.#wantsFullScreen = isFull;
    this.#hall.fullScreen(isFull, seconds());
    if (isFull === Boolean(document.fullscreenElement)) return;
    this.#isSwitching = true;
    try {
      if (isFull) await pressCounted();
      await (isFull ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      // Where the browser allows it, Esc then pauses and goes back, and must be held to leave.
      if (isFull) navigator.keyboard?.lock(["Escape"]).catch(() => {});
    } catch {
      this.#tellFullScreen();
    } finally {
      this.#isSwitching = false;
    }
  }

  #tellFullScreen() {
    const isFull = Boolean(document.fullscreenElement);
    // A change that was asked for is told late, and must not undo a press made since.
    if (isFull === this.#wantsFullScreen) return;
    // The browser kept the Esc for itself, and the player meant it to pause.
    if (!isFull) pause(this.#hall);
    this.#wantsFullScreen = isFull;
    this.#hall.fullScreen(isFull, seconds());
  }
}
