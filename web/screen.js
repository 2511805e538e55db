/** The canvas, which fills the page: its frames at the device's own pixels, and where the pointer is on them. */

/** @import { Hall } from "./types.js" */

import { element, seconds } from "./dom.js";
import { Gpu } from "./gpu.js";

export class Screen {
  #canvas = element("screen", HTMLCanvasElement);
  #room = element("room", HTMLDivElement);
  #hall;
  #memory;
  /** @type {Gpu | undefined} */
  #gpu;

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
