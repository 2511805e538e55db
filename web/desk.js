/** Keyboard and mouse. */

/** @import { Hall } from "./types.js" */
/** @import { Picture } from "./picture.js" */

import { seconds } from "./dom.js";

const MOUSE_BUTTONS = ["Left", "Middle", "Right"];
const PIXELS_A_NOTCH = 100;
/** Reloading and the developer's tools stay the browser's. */
const BROWSERS_KEYS = ["F5", "F12"];

/**
 * @param {Hall} hall
 * @param {AbortSignal} signal
 */
export function listenToKeys(hall, signal) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey && !event.code.startsWith("Control"));
    if (isShortcut || BROWSERS_KEYS.includes(event.code)) return;
    const isLetter = [...event.key].length === 1;
    const isKnown = event.repeat || hall.key(event.code, true, label(event), seconds(event));
    if (isLetter) hall.text(event.key, seconds(event));
    if (isKnown) event.preventDefault();
  };
  addEventListener("keydown", press, { signal });
  addEventListener("keyup", (event) => hall.key(event.code, false, undefined, seconds(event)), { signal });
}

/**
 * What the player's layout prints on the key.
 * @param {KeyboardEvent} event
 */
function label({ key, code, shiftKey, altKey }) {
  if ([...key].length !== 1 || key === " " || shiftKey || altKey || code.startsWith("Numpad"))
    return undefined;
  // The capital of ß is two letters, which no key shows.
  return key.toUpperCase().length === key.length ? key.toUpperCase() : key;
}

/**
 * @param {Hall} hall
 * @param {Picture} picture
 * @param {AbortSignal} signal
 */
export function listenToMouse(hall, picture, signal) {
  /** @param {MouseEvent} event */
  const click = (event) => {
    const isDown = event.type === "mousedown";
    if (isDown && event.target instanceof Element && event.target.closest("#tools")) {
      // The button must not take the keyboard from the game.
      return event.preventDefault();
    }
    if (isDown) picture.point(event);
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
  addEventListener("pointermove", (event) => event.pointerType === "mouse" && picture.point(event), {
    signal,
  });
  addEventListener("mousedown", click, { signal });
  addEventListener("mouseup", click, { signal });
  addEventListener("wheel", scroll, { signal, passive: false });
  addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}
