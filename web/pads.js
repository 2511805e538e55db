/** Gamepads, which a browser tells of only when asked. */

/** @import { Hall, Rumble } from "./types.js" */

import { PadReader } from "./pad-layouts.js";

export class Pads {
  #hall;
  /** @type {Map<number, PadReader>} */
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
    for (const pad of pads) {
      const reader = this.#known.get(pad.index) ?? this.#connect(pad, now);
      const before = reader.held;
      reader.read(pad);
      for (const name of new Set([...before, ...reader.held])) {
        const isDown = reader.held.has(name);
        if (isDown === before.has(name)) continue;
        this.#hall.pad(pad.index, name, isDown, now);
        wasPressed ||= isDown;
      }
      this.#hall.stick(pad.index, pad.axes[0] ?? 0, pad.axes[1] ?? 0, now);
    }
    return wasPressed;
  }

  /**
   * @param {Gamepad} pad
   * @param {number} now
   */
  #connect({ index, id }, now) {
    const reader = new PadReader();
    this.#known.set(index, reader);
    this.#hall.padConnected(index, true, now);
    this.#hall.padName(index, id, now);
    return reader;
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
