/** A replay's time bar, at a finger's size. */

/** @import { Hall, Replay } from "./types.js" */

import { make } from "./dom.js";
import { WORDS } from "./words.js";

export class ReplaySlider {
  #slider = make("input", { type: "range", min: "0" });
  #words = make("p", {});
  pane = make("div", { id: "replay", className: "page-control" }, this.#slider, this.#words);
  #isHeld = false;

  /**
   * @param {Hall} hall
   * @param {AbortSignal} signal
   */
  constructor(hall, signal) {
    this.#slider.addEventListener("input", () => hall.seekReplay(this.#slider.valueAsNumber), { signal });
    for (const type of ["touchstart", "touchend", "touchcancel"]) {
      const note = () => {
        this.#isHeld = type === "touchstart";
      };
      this.#slider.addEventListener(type, note, { signal, passive: true });
    }
  }

  /** @param {Replay} replay */
  follow({ tick, length, words }) {
    if (this.#words.textContent !== words) this.#words.textContent = words;
    if (this.#isHeld) return;
    Object.assign(this.#slider, { max: String(length), value: String(tick), ariaLabel: WORDS.replayTime });
  }
}
