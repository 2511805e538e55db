/** What is pressed on a pad. A browser gives some in the W3C's standard layout, and the rest as their makers wired them. */

/** The gaps are buttons that no game uses. */
const STANDARD = names(
  "South East West North LeftBumper RightBumper LeftTrigger RightTrigger Select Start - - Up Down Left Right",
);
/** The three commonest orders in SDL's database of pads: most USB pads', the Xbox 360's, and Android's. */
const USB = names("West South East North LeftBumper RightBumper LeftTrigger RightTrigger Select Start");
const XBOX = names("South East West North LeftBumper RightBumper Select Start");
const ANDROID = names(
  "South East - West North - LeftBumper RightBumper LeftTrigger RightTrigger Select Start",
);
/** By how many buttons the pad has. */
const ORDERS = new Map([
  [11, XBOX],
  [15, ANDROID],
]);
/** Where the Xbox 360's triggers are among its eight axes. They rest at -1, but read 0 until they first move. */
const XBOX_TRIGGERS = { LeftTrigger: 2, RightTrigger: 5 };

/** The shares of its travel at which a trigger goes down and comes up, as on the desktop. */
const TRIGGER_TRAVEL = { down: 0.25, up: 0.15 };

/** Chromium on Windows and macOS gives a hat as this axis: clockwise from up at -1 to 1, and beyond that at rest. */
const HAT_AXIS = 9;
const HAT_WAYS = ["Up", "Up Right", "Right", "Down Right", "Down", "Down Left", "Left", "Up Left"].map(names);
/** How far a hat's axis may be from one of its steps. */
const HAT_SLACK = 0.02;

/** @param {string} list */
function names(list) {
  return list.split(" ");
}

export class PadReader {
  /** @type {Set<string>} */
  held = new Set();
  /** Whether the last two axes have kept to -1, 0 and 1, as a hat's do and a stick's or a trigger's do not. */
  #endsInHat = true;
  /** @type {Set<number>} The axes that have been seen in the middle. */
  #centred = new Set();

  /** @param {Pick<Gamepad, "mapping" | "buttons" | "axes">} pad */
  read({ mapping, buttons, axes }) {
    const isStandard = mapping === "standard";
    const order = isStandard ? STANDARD : (ORDERS.get(buttons.length) ?? USB);
    const held = order.filter((name, place) => {
      const { pressed = false, value = 0 } = buttons[place] ?? {};
      return name.endsWith("Trigger") && value > 0 ? this.#isPulled(name, value) : pressed && name !== "-";
    });
    if (order === XBOX && axes.length === 8) {
      for (const [name, place] of Object.entries(XBOX_TRIGGERS)) {
        if (axes[place] !== 0 && this.#isPulled(name, (axes[place] + 1) / 2)) held.push(name);
      }
    }
    this.held = new Set(isStandard ? held : [...held, ...this.#hat(axes)]);
  }

  /**
   * @param {string} trigger
   * @param {number} share
   */
  #isPulled(trigger, share) {
    return share >= (this.held.has(trigger) ? TRIGGER_TRAVEL.up : TRIGGER_TRAVEL.down);
  }

  /** @param {readonly number[]} axes */
  #hat(axes) {
    if (axes.length === HAT_AXIS + 1) {
      const step = ((axes[HAT_AXIS] + 1) / 2) * (HAT_WAYS.length - 1);
      return (isNearWhole(step) && HAT_WAYS[Math.round(step)]) || [];
    }
    // The first two are the stick, or the direction pad of a pad that has none.
    if (axes.length < 4) return [];
    const [x, y] = axes.slice(-2);
    this.#endsInHat &&= isNearWhole(x) && isNearWhole(y);
    const pushes = [x, y].map((push, axis) => {
      if (Math.round(push) === 0) this.#centred.add(axis);
      return this.#endsInHat && this.#centred.has(axis) ? Math.round(push) : 0;
    });
    return [["Left", "", "Right"][pushes[0] + 1], ["Up", "", "Down"][pushes[1] + 1]].filter(Boolean);
  }
}

/** @param {number} number */
function isNearWhole(number) {
  return Math.abs(number - Math.round(number)) < HAT_SLACK;
}
