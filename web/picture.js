/** The canvas: its frames, its size and full screen. */

/** @import { Hall, Status } from "./types.js" */

import { element, pause, pressCounted, seconds } from "./dom.js";
import { WORDS } from "./words.js";

export class Picture {
  #canvas = element("screen", HTMLCanvasElement);
  #context = this.#canvas.getContext("2d", { alpha: false });
  #hall;
  #memory;
  #wantsFullScreen = false;
  #isSwitching = false;
  #wholeScaling = false;

  /**
   * @param {Hall} hall
   * @param {WebAssembly.Memory} memory
   * @param {AbortSignal} signal
   */
  constructor(hall, memory, signal) {
    this.#hall = hall;
    this.#memory = memory;
    // Only a press may ask for full screen, so it cannot come back from the settings.
    hall.fullScreen(false, seconds());
    const button = element("full-screen", HTMLButtonElement);
    Object.assign(button, { title: WORDS.fullScreen, hidden: !document.fullscreenEnabled });
    button.addEventListener("click", () => this.#setFullScreen(!document.fullscreenElement), { signal });
    document.addEventListener("fullscreenchange", () => this.#tellFullScreen(), { signal });
    addEventListener("resize", () => this.#fit(), { signal });
    this.#fit();
    this.#canvas.focus();
  }

  /** @param {Status} status */
  show(status) {
    const address = this.#hall.draw();
    if (address !== undefined) {
      const { width, height } = this.#canvas;
      const pixels = new Uint8ClampedArray(this.#memory.buffer, address, 4 * width * height);
      this.#context?.putImageData(new ImageData(pixels, width, height), 0, 0);
    }
    document.body.classList.toggle("hide-pointer", status.hidePointer);
    // A press made while the browser is switching takes effect when it has done.
    if (status.fullScreen !== this.#wantsFullScreen && !this.#isSwitching) {
      this.#setFullScreen(status.fullScreen);
    }
    if (status.wholeScaling !== this.#wholeScaling) {
      this.#wholeScaling = status.wholeScaling;
      this.#fit();
    }
  }

  /**
   * Tells the program which of its pixels the pointer is on.
   * @param {MouseEvent} event
   */
  point(event) {
    const shown = this.#canvas.getBoundingClientRect();
    const x = ((event.clientX - shown.left) * this.#canvas.width) / shown.width;
    const y = ((event.clientY - shown.top) * this.#canvas.height) / shown.height;
    this.#hall.pointer(Math.floor(x), Math.floor(y), seconds(event));
  }

  #fit() {
    const { width, height, style, classList } = this.#canvas;
    const room = Math.min(innerWidth / width, innerHeight / height) * devicePixelRatio;
    const zoom = this.#wholeScaling && room >= 1 ? Math.floor(room) : room;
    style.setProperty("--widest", `${(zoom * width) / devicePixelRatio}px`);
    classList.toggle("crisp", Number.isInteger(zoom) && !document.body.classList.contains("touch"));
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
