/** The player's choices for this screen, and the panel that changes them. */

import { element, make } from "./dom.js";
import { WORDS } from "./words.js";

/** Outside the program's files, since an export should not carry them to another screen. */
const KEY = "fliperama-touch";
const SIZE_PERCENT = { min: "80", max: "140", step: "10" };
/** A screen whose shorter side is under this is a phone's. */
const PHONE_PIXELS = 500;
const ICON = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M3 7h18M3 17h18M9 3v8M16 13v8" /></svg>`;

export class TouchOptions {
  #size = make("input", { type: "range", name: "size", ...SIZE_PERCENT, value: "100" });
  #swap = make("input", { type: "checkbox", name: "swap" });
  #largeMenus = make("input", { type: "checkbox", name: "largeMenus" });
  #button = make("button", { id: "touch-options", type: "button", innerHTML: ICON });
  #panel = make("div", { id: "touch-panel", className: "page-control", hidden: true });

  constructor() {
    const stored = read();
    this.#size.value = String(stored.size ?? this.#size.value);
    this.#swap.checked = stored.swap === true;
    this.#largeMenus.checked = stored.largeMenus ?? Math.min(screen.width, screen.height) < PHONE_PIXELS;
    this.#button.addEventListener("click", () => this.#show(!this.isOpen));
    this.#panel.addEventListener("input", () => this.#store());
    element("tools", HTMLElement).prepend(this.#button);
    document.body.append(this.#panel);
  }

  get chosen() {
    return { size: this.#size.valueAsNumber, swap: this.#swap.checked, largeMenus: this.#largeMenus.checked };
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  /** Call it when the language may have changed. */
  reword() {
    this.#button.title = WORDS.touchOptions;
  }

  close() {
    this.#show(false);
  }

  /** @param {boolean} isWanted */
  #show(isWanted) {
    this.#panel.hidden = !isWanted;
    if (!isWanted) return;
    this.#panel.replaceChildren(
      make("h2", {}, WORDS.touchOptions),
      make("label", {}, WORDS.buttonSize, this.#size),
      make("label", {}, WORDS.swapSides, this.#swap),
      make("label", {}, WORDS.largeMenus, this.#largeMenus),
      make("button", { type: "button", onclick: () => this.close() }, WORDS.confirm),
    );
  }

  #store() {
    try {
      localStorage.setItem(KEY, JSON.stringify(this.chosen));
    } catch {
      // The choices then last until the page is left.
    }
  }
}

/** @returns {{ size?: number, swap?: boolean, largeMenus?: boolean }} */
function read() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}
