/** Keys, the mouse and fingers, as WebDriver's actions. */

/** Playwright's names of the keys that are no letters, and WebDriver's. */
const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Alt: "\uE00A",
  Escape: "\uE00C",
  Space: " ",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  F9: "\uE039",
};
const [DOWN, UP] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 });
const pointer = (pointerType, id, actions) => ({ type: "pointer", id, parameters: { pointerType }, actions });

export function keyboard(page) {
  const value = (key) => KEYS[key] ?? key.replace(/^Key(.)$/, (_, letter) => letter.toLowerCase());
  const [down, up] = ["keyDown", "keyUp"].map((type) => (key) => ({ type, value: value(key) }));
  const act = (actions) => page.ask("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  return {
    down: (key) => act([down(key)]),
    up: (key) => act([up(key)]),
    press: (chord) => act([...chord.split("+").map(down), ...chord.split("+").reverse().map(up)]),
    type: (text) => act([...text].flatMap((letter) => [down(letter), up(letter)])),
    insertText: (text) => page.evaluate((text) => document.execCommand("insertText", false, text), text),
  };
}

export function mouse(page) {
  return {
    click: (x, y) =>
      page.ask("/actions", { actions: [pointer("mouse", "mouse", [moveTo({ x, y }), DOWN, UP])] }),
  };
}

/** `act` takes a step and a place for each finger that changes. */
function touchscreen(act, tap) {
  let held = [];
  const setFingers = (...places) => {
    const steps = places.length
      ? places.map((place, finger) => [held[finger] ? "move" : "down", place])
      : held.map((place) => ["up", place]);
    held = places;
    return act(steps);
  };
  return { tap: (x, y) => tap({ x, y }), setFingers };
}

export function driversFingers(page) {
  const send = (fingers) =>
    page.ask("/actions", {
      actions: fingers.map((actions, id) => pointer("touch", `finger ${id}`, actions)),
    });
  const actions = ([step, place]) => ({ down: [moveTo(place), DOWN], move: [moveTo(place)], up: [UP] })[step];
  return touchscreen(
    (steps) => send(steps.map(actions)),
    (place) => send([[moveTo(place), DOWN, UP]]),
  );
}

/** For a driver that has no fingers. The page must have run `imitateTouchScreen`. */
export function imitatedFingers(page) {
  const feel = (steps) => steps.map(([step, place], finger) => window.feel(step, finger, place));
  return touchscreen(
    (steps) => page.evaluate(feel, steps),
    ({ x, y }) => page.mouse.click(x, y),
  );
}
