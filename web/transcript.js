/** The screen's words and choices again, beside the picture and large enough for a phone. */

/** @import { Choice, Hall, Transcript } from "./types.js" */
/** @import { Screen } from "./screen.js" */

import { Details } from "./details.js";
import { make, seconds } from "./dom.js";
import { Entry } from "./entry.js";
import { WORDS } from "./words.js";

const READ_EVERY_SECONDS = 0.1;
const COPY_EVERY_SECONDS = 0.5;
/** In a run no finger can scroll the words, so those that do not fit take turns. */
const PAGE_SECONDS = 4;
const THUMBNAIL_PIXELS = 96;
/** A choice of this many of the picture's units takes a row to itself. */
const WIDE_UNITS = 200;

export class TranscriptPane {
  #words = make("div", { id: "words" });
  #choices = make("div", { id: "choices" });
  pane = make("section", { id: "transcript", className: "page-control" }, this.#words, this.#choices);
  counters = make("dl", { id: "counters" });
  #entry;
  #details;
  /** @type {string | null} */
  #entered = null;
  #hall;
  #screen;
  /** @type {Choice[]} */
  #shown = [];
  #json = "";
  #text = "";
  #writtenSeconds = 0;
  #readSeconds = 0;
  #copiedSeconds = 0;
  #isHeld = false;

  /**
   * @param {Hall} hall
   * @param {Screen} screen
   * @param {() => void} answerNow Safari gives its file picker and its clipboard only while it is handling the tap.
   * @param {AbortSignal} signal
   */
  constructor(hall, screen, answerNow, signal) {
    this.#hall = hall;
    this.#screen = screen;
    this.#entry = new Entry(hall, signal);
    this.#details = new Details(hall);
    this.pane.prepend(this.#entry.field);
    this.#words.after(this.#details.list);
    // A finger points as it lands and chooses as it lifts, so it can read about a choice and slide away.
    this.#choices.addEventListener("pointerdown", (event) => this.#point(event), { signal });
    this.#choices.addEventListener("click", (event) => this.#choose(event, answerNow), { signal });
    for (const type of ["touchstart", "touchend", "touchcancel"]) {
      const note = () => {
        this.#isHeld = type === "touchstart";
      };
      addEventListener(type, note, { signal, passive: true });
    }
  }

  /**
   * Call it in every frame in which the pane shows, once the frame is painted.
   * @param {string} layout The name of one of `touch.css`.
   */
  follow(layout) {
    const now = seconds();
    if (now - this.#readSeconds >= READ_EVERY_SECONDS) {
      this.#readSeconds = now;
      this.#show(this.#hall.transcript(), layout !== "editor");
      this.#entry.show(this.#entered);
      this.#details.follow(now);
      if (layout === "run" || layout === "replay") this.#turnPage(now);
    }
    if (now - this.#copiedSeconds >= COPY_EVERY_SECONDS && this.#screen.isFresh) {
      this.#copiedSeconds = now;
      const thumbnails = [...this.#choices.children].flatMap((row, index) => {
        const canvas = row.querySelector("canvas");
        return canvas ? [{ canvas, area: this.#shown[index].area }] : [];
      });
      this.#screen.copy(thumbnails);
    }
  }

  /** @param {number} now */
  #turnPage(now) {
    const { scrollHeight, clientHeight } = this.#words;
    const page = Math.floor((now - this.#writtenSeconds) / PAGE_SECONDS);
    this.#words.scrollTop = (page % Math.ceil(scrollHeight / clientHeight)) * clientHeight;
  }

  /** @param {string[]} words */
  #write(words) {
    // A figure that changes does not make them new words.
    const text = words.join("\n").replace(/\d+/g, "");
    if (text !== this.#text) [this.#text, this.#writtenSeconds] = [text, this.#readSeconds];
    this.#words.replaceChildren(...words.map((text) => make("p", {}, text)));
  }

  /**
   * @param {string} json
   * @param {boolean} followsFocus Not where several choices are lit at once.
   */
  #show(json, followsFocus) {
    if (json === this.#json) return;
    this.#json = json;
    /** @type {Transcript} */
    const { words, choices, counters, entry } = JSON.parse(json);
    this.#entered = entry;
    this.#write(words);
    this.counters.replaceChildren(
      ...counters.map(([label, value]) => make("div", {}, make("dt", {}, label), make("dd", {}, value))),
    );
    const rows = this.#choices.children;
    while (rows.length > choices.length) rows[choices.length].remove();
    choices.forEach((choice, index) => {
      const before = this.#shown[index];
      // A row that has not changed is kept, or a finger that is on it would lose its tap.
      if (!before || looks(before) !== looks(choice)) {
        if (rows[index]) rows[index].replaceWith(build(choice, index));
        else this.#choices.append(build(choice, index));
        if (choice.words.length === 0) this.#copiedSeconds = 0;
      }
      rows[index].ariaCurrent = String(choice.isFocused);
    });
    const focus = choices.findIndex((choice) => choice.isFocused);
    if (choices.length !== this.#shown.length) this.#choices.scrollTop = 0;
    if (
      followsFocus &&
      !this.#isHeld &&
      (choices.length !== this.#shown.length || !this.#shown[focus]?.isFocused)
    ) {
      rows[focus]?.scrollIntoView({ block: "nearest" });
    }
    this.#shown = choices;
  }

  /**
   * Says whether the event was on a choice.
   * @param {Event} event
   */
  #point(event) {
    const button = event.target instanceof Element && event.target.closest("button");
    const row = button ? button.parentElement : null;
    if (!button || !row) return false;
    const { at, steps } = this.#shown[[...this.#choices.children].indexOf(row)];
    const [x, y] = steps?.[Number(button.dataset.step)] ?? at;
    this.#hall.pointAt(x, y, seconds(event));
    return true;
  }

  /**
   * @param {Event} event
   * @param {() => void} answerNow
   */
  #choose(event, answerNow) {
    if (!this.#point(event)) return;
    for (const isDown of [true, false]) this.#hall.mouse("Left", isDown, seconds(event));
    answerNow();
  }
}

/** @param {Choice} choice */
function looks({ words, steps, isEnabled, area }) {
  return JSON.stringify([words, steps !== null, isEnabled, area[2] >= WIDE_UNITS]);
}

/**
 * @param {Choice} choice
 * @param {number} index
 */
function build({ words, steps, isEnabled, area }, index) {
  const face = words.length
    ? make("button", { type: "button" }, ...words.map((text) => make("span", {}, text)))
    : make(
        "button",
        { type: "button", ariaLabel: `${WORDS.choice} ${index + 1}` },
        make("canvas", { width: THUMBNAIL_PIXELS, height: THUMBNAIL_PIXELS }),
      );
  const row = make("div", { className: "choice" }, face);
  row.classList.toggle("wide", words.length > 0 && (area[2] >= WIDE_UNITS || steps !== null));
  row.classList.toggle("faint", !isEnabled);
  if (steps) {
    const [less, more] = [WORDS.less, WORDS.more].map((ariaLabel, step) => {
      const arrow = make("button", { type: "button", ariaLabel }, "‹›"[step]);
      arrow.dataset.step = String(step);
      return arrow;
    });
    row.prepend(less);
    row.append(more);
  }
  return row;
}
