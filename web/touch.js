/** Fingers: each holds the on-screen button under it, or else points at the picture. */

/** @import { Action, Hall, Status } from "./types.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Group } from "./touch-layouts.js" */

import { element, seconds } from "./dom.js";
import { layOut } from "./touch-layouts.js";

export class Touch {
  #panel = element("touch", HTMLElement);
  #upright = matchMedia("(orientation: portrait)");
  #hall;
  #screen;
  /** @type {Action[]} */
  #actions = [];
  /** @type {Map<number, string[]>} What each finger on a button holds. */
  #fingers = new Map();
  /** @type {Set<number>} Fingers that came down on no button. */
  #pointers = new Set();
  /** @type {Set<string>} */
  #held = new Set();
  #scene = "";
  #layout = "";

  /**
   * @param {Hall} hall
   * @param {Screen} screen
   * @param {AbortSignal} signal
   */
  constructor(hall, screen, signal) {
    this.#hall = hall;
    this.#screen = screen;
    this.offer(matchMedia("(pointer: coarse)").matches);
    addEventListener("keydown", () => this.offer(false), { signal });
    addEventListener("pointerdown", (event) => this.#land(event), { signal });
    addEventListener("pointermove", (event) => this.#move(event), { signal });
    addEventListener("pointerup", (event) => this.#lift(event), { signal });
    addEventListener("pointercancel", (event) => this.#lift(event), { signal });
    // Otherwise a phone zooms on a double tap, and makes up mouse events.
    /** @param {TouchEvent} event */
    const keep = (event) => isOnTool(event) || !event.cancelable || event.preventDefault();
    addEventListener("touchstart", keep, { signal, passive: false });
  }

  /**
   * Shows or hides the buttons.
   * @param {boolean} isWanted
   */
  offer(isWanted) {
    document.body.classList.toggle("touch", isWanted);
    this.#hall.touching(isWanted, seconds());
  }

  /** @param {Status} status */
  follow(status) {
    const isUpright = this.#upright.matches;
    const layout = [
      status.scene === "playing" && status.game,
      status.steers,
      status.rewinds,
      isUpright,
    ].join();
    this.#scene = status.scene;
    if (layout === this.#layout) return;
    this.#layout = layout;
    // A finger that stays down is not a press of whatever appears under it.
    this.#fingers.clear();
    this.#press(seconds());
    this.#actions = JSON.parse(this.#hall.actions());
    const groups = JSON.parse(this.#hall.touchGroups());
    this.#panel.replaceChildren(...layOut(status, this.#actions, groups, isUpright).map(build));
  }

  /** @param {PointerEvent} event */
  #land(event) {
    const isFinger = event.pointerType !== "mouse";
    const holds = holdsAt(event);
    this.offer(isFinger);
    if (!isFinger || isOnTool(event)) return;
    if (holds) {
      this.#fingers.set(event.pointerId, holds);
      return this.#press(seconds(event));
    }
    // In a frame, a touch that is kept from the browser does not bring the focus along.
    window.focus();
    this.#pointers.add(event.pointerId);
    if (this.#scene === "playing") return this.#screen.point(event);
    if (event.target instanceof HTMLCanvasElement) {
      this.#screen.point(event);
      this.#hall.mouse("Left", true, seconds(event));
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    // A thumb that drifts off the buttons keeps the last one.
    const holds = this.#fingers.has(event.pointerId) && holdsAt(event);
    if (holds) {
      this.#fingers.set(event.pointerId, holds);
      this.#press(seconds(event));
    } else if (
      this.#pointers.has(event.pointerId) ||
      (this.#scene === "playing" && isLoose(event, this.#fingers))
    ) {
      this.#screen.point(event);
    }
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    if (this.#pointers.delete(event.pointerId)) this.#hall.mouse("Left", false, seconds(event));
    if (this.#fingers.delete(event.pointerId)) this.#press(seconds(event));
  }

  /**
   * Tells the program what changed. Two fingers may hold one button.
   * @param {number} now
   */
  #press(now) {
    const held = new Set([...this.#fingers.values()].flat());
    for (const name of new Set([...this.#held, ...held])) {
      if (held.has(name) === this.#held.has(name)) continue;
      const action = this.#actions.find(({ id }) => id === name);
      if (action) this.#hall.touch(action.button, held.has(name), now);
      else this.#hall.key(name, held.has(name), undefined, now);
      this.#panel
        .querySelector(`[data-holds="${name}"]:not(:empty)`)
        ?.classList.toggle("held", held.has(name));
    }
    this.#held = held;
  }
}

/**
 * A finger whose button went away under it, as a flipper's does when the paddle comes into play.
 * @param {PointerEvent} event
 * @param {Map<number, string[]>} fingers
 */
function isLoose(event, fingers) {
  return event.pointerType === "touch" && !fingers.has(event.pointerId);
}

/** @param {Event} event */
function isOnTool({ target }) {
  return target instanceof Element && target.closest("#tools") !== null;
}

/** @param {PointerEvent} event */
function holdsAt({ clientX, clientY }) {
  const under = document.elementFromPoint(clientX, clientY);
  return under instanceof HTMLElement ? under.dataset.holds?.split(" ").filter(Boolean) : undefined;
}

/** @param {Group} group */
function build({ place, rows }) {
  const group = Object.assign(document.createElement("div"), { className: `group ${place}` });
  rows.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      if (!cell) return;
      const button = Object.assign(document.createElement("div"), { className: "button" });
      button.dataset.holds = cell.holds.join(" ");
      button.style.gridArea = `${row + 1} / ${column + 1}`;
      if (cell.symbol) button.append(cell.symbol);
      if (cell.caption)
        button.append(Object.assign(document.createElement("small"), { textContent: cell.caption }));
      group.append(button);
    });
  });
  return group;
}
