/** The mouse. */

/** @import { Hall } from "./types.js" */
/** @import { Screen } from "./screen.js" */

import { seconds } from "./dom.js";

const MOUSE_BUTTONS = ["Left", "Middle", "Right"];
const PIXELS_A_NOTCH = 100;

/**
 * @param {Hall} hall
 * @param {Screen} screen
 * @param {AbortSignal} signal
 */
export function listenToMouse(hall, screen, signal) {
  /** @param {MouseEvent} event */
  const click = (event) => {
    const isDown = event.type === "mousedown";
    if (isDown && event.target instanceof Element && event.target.closest("#tools")) {
      // The button must not take the keyboard from the game.
      return event.preventDefault();
    }
    if (isDown) screen.point(event);
    hall.mouse(MOUSE_BUTTONS[event.button] ?? "", isDown, seconds(event));
  };
  let scrolled = 0;
  /** @param {WheelEvent} event */
  const scroll = (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    scrolled +=
      event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY / PIXELS_A_NOTCH : Math.sign(event.deltaY);
    hall.wheel(Math.trunc(scrolled), seconds(event));
    scrolled %= 1;
  };
  addEventListener("pointermove", (event) => event.pointerType === "mouse" && screen.point(event), {
    signal,
  });
  addEventListener("mousedown", click, { signal });
  addEventListener("mouseup", click, { signal });
  addEventListener("wheel", scroll, { signal, passive: false });
  addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}
