/** Two fingers on the editor's map. The program gets them as the middle button and the wheel. */

/** @import { Hall, Status } from "./types.js" */
/** @import { Screen } from "./screen.js" */

import { seconds } from "./dom.js";

/** The editor zooms by this much for each notch. */
const SPREAD_A_NOTCH = 1.25;

export class Pinch {
  #hall;
  #screen;
  /** @type {Map<number, PointerEvent>} */
  #fingers = new Map();
  #isEditing = false;
  /** How far apart the fingers were at the last notch; 0 while there is no pinch. */
  #spread = 0;

  /**
   * @param {Hall} hall
   * @param {Screen} screen
   * @param {AbortSignal} signal
   */
  constructor(hall, screen, signal) {
    this.#hall = hall;
    this.#screen = screen;
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
      addEventListener(type, (event) => event.pointerType === "touch" && this.#feel(event), {
        signal,
        capture: true,
      });
    }
  }

  /** @param {Status} status */
  follow(status) {
    this.#isEditing = status.editing;
  }

  /** @param {PointerEvent} event */
  #feel(event) {
    const isDown = event.type === "pointerdown" || event.type === "pointermove";
    if (isDown) this.#fingers.set(event.pointerId, event);
    else this.#fingers.delete(event.pointerId);
    const [one, other] = this.#fingers.values();
    if (!this.#isEditing || !one || !other) {
      if (this.#spread > 0) this.#hall.mouse("Middle", false, seconds(event));
      this.#spread = 0;
      return;
    }
    if (isDown) event.stopImmediatePropagation();
    const [clientX, clientY] = [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2];
    const spread = Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY));
    this.#screen.point(new PointerEvent("pointermove", { clientX, clientY }));
    if (this.#spread === 0) {
      this.#spread = spread;
      this.#hall.mouse("Middle", true, seconds(event));
    }
    const notches = Math.trunc(Math.log(spread / this.#spread) / Math.log(SPREAD_A_NOTCH));
    this.#spread *= SPREAD_A_NOTCH ** notches;
    if (notches !== 0) this.#hall.wheel(-notches, seconds(event));
  }
}
