/** Gamepads, which a browser tells of only when asked. */

/** @import { Hall, Rumble } from "./types.js" */

/** In the order of the W3C's standard layout. The gaps are the sticks' clicks. */
const BUTTONS =
  "South East West North LeftBumper RightBumper LeftTrigger RightTrigger Select Start - - Up Down Left Right".split(
    " ",
  );

export class Pads {
  #hall;
  /** @type {Map<number, boolean[]>} The buttons of each pad, as last seen. */
  #known = new Map();

  /** @param {Hall} hall */
  constructor(hall) {
    this.#hall = hall;
  }

  /**
   * @param {number} now
   * @returns {boolean} Whether a button went down.
   */
  poll(now) {
    const pads = connected();
    for (const index of this.#known.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.#known.delete(index);
      this.#hall.padConnected(index, false, now);
    }
    let wasPressed = false;
    for (const { index, buttons, axes } of pads) {
      const before = this.#known.get(index);
      if (!before) this.#hall.padConnected(index, true, now);
      const held = BUTTONS.map((_, place) => buttons[place]?.pressed ?? false);
      held.forEach((isDown, place) => {
        if (isDown === (before?.[place] ?? false)) return;
        this.#hall.pad(index, BUTTONS[place], isDown, now);
        wasPressed ||= isDown;
      });
      this.#hall.stick(index, axes[0] ?? 0, axes[1] ?? 0, now);
      this.#known.set(index, held);
    }
    return wasPressed;
  }

  /** @param {Rumble} rumble */
  rumble({ pad, strength, seconds }) {
    const effect = { duration: 1000 * seconds, strongMagnitude: strength, weakMagnitude: strength };
    const motors = connected().find(({ index }) => index === pad)?.vibrationActuator;
    motors?.playEffect?.("dual-rumble", effect).catch(() => {});
  }
}

function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // An insecure page has no such function, and a frame may be forbidden it.
    return [];
  }
}
