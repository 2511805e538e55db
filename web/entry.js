/** The line of text that a screen is taking, in a field that brings up the phone's own keyboard. */

/** @import { Hall } from "./types.js" */

import { make, seconds } from "./dom.js";
import { WORDS } from "./words.js";

export class Entry {
  field = make("input", { id: "entry", hidden: true, autocomplete: "off", enterKeyHint: "done" });

  /**
   * @param {Hall} hall
   * @param {AbortSignal} signal
   */
  constructor(hall, signal) {
    const { field } = this;
    field.spellcheck = false;
    field.addEventListener("focus", () => field.select(), { signal });
    field.addEventListener("input", () => hall.entered(field.value.normalize(), seconds()), { signal });
    field.addEventListener("keydown", ({ key }) => key === "Enter" && field.blur(), { signal });
    // The page would take these for a real keyboard's, and put the buttons away.
    for (const type of ["keydown", "keyup", "paste", "contextmenu"]) {
      field.addEventListener(type, (event) => event.stopPropagation(), { signal });
    }
  }

  /** @param {string | null} text The program's, which may have tidied what was written. */
  show(text) {
    const { field } = this;
    Object.assign(field, { hidden: text === null, placeholder: WORDS.write, ariaLabel: WORDS.write });
    if (document.activeElement !== field) field.value = text ?? "";
  }
}
