/** The browser's file picker, which Safari opens only while it is handling a press. */

import { remark } from "./curtain.js";
import { element } from "./dom.js";
import { WORDS } from "./words.js";

export class Picker {
  #input = element("picker", HTMLInputElement);
  #isPressed = false;
  #isWanted = false;

  /**
   * @param {(files: File[]) => void} take
   * @param {AbortSignal} signal
   */
  constructor(take, signal) {
    /**
     * @param {string[]} types
     * @param {() => void} listener
     */
    const on = (types, listener) => {
      for (const type of types) addEventListener(type, listener, { signal, capture: true });
    };
    on(["keydown", "pointerdown"], () => {
      this.#isPressed = true;
    });
    on(["keyup", "pointerup", "pointercancel"], () => {
      this.#isPressed = false;
      if (this.#isWanted) this.open();
    });
    element("open-file", HTMLButtonElement).addEventListener("click", () => this.#input.click(), { signal });
    const picked = () => {
      take([...(this.#input.files ?? [])]);
      // So that picking the same file again is a change too.
      this.#input.value = "";
    };
    this.#input.addEventListener("change", picked, { signal });
  }

  /** The program asks in a frame, after a press has begun, so the picker opens as that press ends. */
  open() {
    this.#isWanted = this.#isPressed;
    if (this.#isWanted) return;
    try {
      this.#input.showPicker();
    } catch {
      // A pad's button is no press to a browser.
      remark(WORDS.pressFolder);
    }
  }
}
