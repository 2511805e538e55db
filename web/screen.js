/** The canvas, which fills the page: its frames at the device's own pixels, and where the pointer is on them. */

/** @import { Hall } from "./types.js" */

import { element, seconds } from "./dom.js";
import { Gpu } from "./gpu.js";

const WIDTH_UNITS = 960;
const HEIGHT_UNITS = 540;
/** The copy of an area that is more than this many times as long as it is wide leaves out its ends. */
const LONGEST_SHAPE = 1.5;
/** What one of the page's buttons needs. */
const TOOL_PIXELS = 48;

export class Screen {
  #canvas = element("screen", HTMLCanvasElement);
  #room = element("room", HTMLDivElement);
  #hall;
  #memory;
  /** @type {Gpu | undefined} */
  #gpu;
  /** Whether this frame painted the canvas. Only then can WebGL's be read. */
  isFresh = false;
  /** CSS pixels to one of the picture's units. */
  pixelsAUnit = 1;
  /** @type {number[] | null} */
  #part = null;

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
    const { x, y } = this.#canvas.getBoundingClientRect();
    const [across, down] = [event.clientX - x, event.clientY - y];
    this.#hall.pointer(across * devicePixelRatio, down * devicePixelRatio, seconds(event));
  }

  /** @param {number[] | null} part Left, top, width and height, in the picture's units. It then fills the room. */
  showOnly(part) {
    this.#part = part;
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
    const room = this.#room.getBoundingClientRect();
    const [, , across, down] = this.#part ?? [0, 0, WIDTH_UNITS, HEIGHT_UNITS];
    this.pixelsAUnit = Math.min(room.width / across, room.height / down);
    const borders = [room.width - across * this.pixelsAUnit, room.height - down * this.pixelsAUnit];
    const border = ["side", "top"].find((_, axis) => borders[axis] >= 2 * TOOL_PIXELS) ?? "none";
    if (document.body.dataset.border !== border) document.body.dataset.border = border;
    this.#canvas.style.cssText = this.#part ? closeUp(this.#part, room, this.pixelsAUnit) : "";

    const { width, height } = this.#canvas.getBoundingClientRect();
    const free = this.#part ? [0, 0, width, height] : [room.x, room.y, room.width, room.height];
    const [size, area] = [[width, height], free].map((lengths) =>
      Int32Array.from(lengths, (length) => Math.round(length * devicePixelRatio)),
    );
    this.#hall.setSurface(size, area, Boolean(this.#gpu));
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

/**
 * The style of a canvas that is all picture, and is cut to the `part` that lies in the middle of the `room`.
 * @param {number[]} part
 * @param {DOMRect} room
 * @param {number} scale
 */
function closeUp([x, y, w, h], room, scale) {
  const left = room.x + room.width / 2 - (x + w / 2) * scale;
  const top = room.y + room.height / 2 - (y + h / 2) * scale;
  const cuts = [y, WIDTH_UNITS - x - w, HEIGHT_UNITS - y - h, x].map((units) => `${units * scale}px`);
  return `inset: ${top}px auto auto ${left}px; width: ${WIDTH_UNITS * scale}px; height: ${HEIGHT_UNITS * scale}px;
    clip-path: inset(${cuts.join(" ")})`;
}
