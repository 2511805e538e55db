/** The canvas, which fills the page: its frames at the device's own pixels, and where the pointer is on them. */

/** @import { Hall } from "./types.js" */

import { element, seconds } from "./dom.js";
import { Gpu } from "./gpu.js";

const WIDTH_UNITS = 960;
const HEIGHT_UNITS = 540;
/** The copy of an area that is more than this many times as long as it is wide leaves out its ends. */
const LONGEST_SHAPE = 1.5;

export class Screen {
  #canvas = element("screen", HTMLCanvasElement);
  #room = element("room", HTMLDivElement);
  #hall;
  #memory;
  /** @type {Gpu | undefined} */
  #gpu;
  /** Whether this frame painted the canvas. Only then can WebGL's be read. */
  isFresh = false;

  /**
   * @param {Hall} hall
   * @param {WebAssembly.Memory} memory
   * @param {string | null} renderer `cpu` or `gpu`, if the address asks for one.
   */
  constructor(hall, memory, renderer) {
    this.#hall = hall;
    this.#memory = memory;
    this.#gpu = renderer === "cpu" ? undefined : Gpu.open(this.#canvas, renderer === "gpu");
    if (!this.#gpu) this.#leaveGpu();
    this.#canvas.focus();
    this.#fit();
  }

  show() {
    if (this.#gpu?.isLost) this.#leaveGpu();
    this.#fit();
    const size = this.#hall.draw();
    this.isFresh = Boolean(size);
    if (!size) return;
    const [width, height] = size;
    // The browser stretches a frame that was drawn smaller.
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
    }
    if (this.#gpu) return this.#hall.paint(this.#gpu);
    const address = this.#hall.pixels();
    const pixels = new Uint8ClampedArray(this.#memory.buffer, address, 4 * width * height);
    this.#canvas.getContext("2d", { alpha: false })?.putImageData(new ImageData(pixels, width, height), 0, 0);
  }

  /** @param {MouseEvent} event */
  point(event) {
    this.#hall.pointer(event.clientX * devicePixelRatio, event.clientY * devicePixelRatio, seconds(event));
  }

  /**
   * Fills each canvas with a square from the middle of its `area`, which is in the picture's units.
   * @param {{ canvas: HTMLCanvasElement, area: number[] }[]} parts
   */
  copy(parts) {
    if (parts.length === 0) return;
    // WebGL's canvas is slow to read, so it is read once.
    const picture = new OffscreenCanvas(WIDTH_UNITS, HEIGHT_UNITS);
    const [left, top, width, height] = this.#hall.pictureArea();
    picture
      .getContext("2d")
      ?.drawImage(this.#canvas, left, top, width, height, 0, 0, WIDTH_UNITS, HEIGHT_UNITS);
    for (const { canvas, area } of parts) {
      const [x, y, w, h] = area;
      const side = Math.min(Math.max(w, h), LONGEST_SHAPE * Math.min(w, h));
      const [fromX, fromY] = [x + (w - side) / 2, y + (h - side) / 2];
      canvas
        .getContext("2d")
        ?.drawImage(picture, fromX, fromY, side, side, 0, 0, canvas.width, canvas.height);
    }
  }

  /** Called in every frame, since no one event tells of a new size, zoom and layout. */
  #fit() {
    const [whole, room] = [this.#canvas, this.#room].map((box) => {
      const { x, y, width, height } = box.getBoundingClientRect();
      return Int32Array.from([x, y, width, height], (length) => Math.round(length * devicePixelRatio));
    });
    this.#hall.setSurface(whole.subarray(2), room, Boolean(this.#gpu));
  }

  /** A canvas that has had WebGL can have nothing else, so a new one takes its place. */
  #leaveGpu() {
    const fresh = /** @type {HTMLCanvasElement} */ (this.#canvas.cloneNode());
    const hadFocus = document.activeElement === this.#canvas;
    this.#canvas.replaceWith(fresh);
    this.#canvas = fresh;
    this.#gpu = undefined;
    if (hadFocus) fresh.focus();
  }
}
