/** A run's guides, lists and cards, for a phone: a heading and its items in each row. */

/** @import { Detail, Hall } from "./types.js" */

import { make } from "./dom.js";

/** In a run no finger can scroll them, so the rows that do not fit take turns. */
const PAGE_SECONDS = 5;

export class Details {
  list = make("div", { id: "details" });
  #hall;
  #json = "[]";
  /**
   * Those that are shown, so that a figure that changes makes no icon blink.
   * @type {Map<string, HTMLCanvasElement>}
   */
  #icons = new Map();

  /** @param {Hall} hall */
  constructor(hall) {
    this.#hall = hall;
  }

  /** @param {number} now */
  follow(now) {
    const json = this.#hall.details();
    if (json !== this.#json) this.#show(JSON.parse(json));
    this.#json = json;
    const { scrollWidth, clientWidth, clientHeight, children } = this.list;
    for (const row of children) row.classList.toggle("cut", row.clientHeight > clientHeight);
    const page = Math.floor(now / PAGE_SECONDS) % Math.round(scrollWidth / clientWidth);
    this.list.scrollLeft = page * this.list.getBoundingClientRect().width;
  }

  /** @param {Detail[]} details */
  #show(details) {
    const before = this.#icons;
    this.#icons = new Map();
    this.list.replaceChildren();
    for (const [index, [words, isTopic, icon]] of details.entries()) {
      if (isTopic) this.list.append(make("p", {}));
      const item = make(isTopic ? "b" : "span", {}, words);
      if (icon) {
        const key = `${index} ${icon}`;
        const canvas = before.get(key) ?? this.#paint(index);
        this.#icons.set(key, canvas);
        item.prepend(canvas);
      }
      this.list.lastElementChild?.append(item);
    }
  }

  /** @param {number} index */
  #paint(index) {
    const canvas = make("canvas", { width: 1, height: 1 });
    const file = new Blob([Uint8Array.from(this.#hall.detailIcon(index) ?? [])]);
    createImageBitmap(file).then((picture) => {
      Object.assign(canvas, { width: picture.width, height: picture.height });
      canvas.getContext("2d")?.drawImage(picture, 0, 0);
    });
    return canvas;
  }
}
