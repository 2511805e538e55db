import assert from "node:assert/strict";
import { test } from "node:test";
import { Pads } from "../pads.js";

/** A pad that is plugged in, and a function that changes it and gives what the program then takes to be held. */
function plugIn({ mapping = "", buttons, axes }) {
  const pad = {
    index: 0,
    id: "054c-09cc-Pad",
    mapping,
    axes,
    buttons: Array(buttons).fill({ pressed: false, value: 0 }),
  };
  const told = { held: new Set(), names: [] };
  const pads = new Pads({
    pad: (_, name, isDown) => (isDown ? told.held.add(name) : told.held.delete(name)),
    padName: (_, name) => told.names.push(name),
    padConnected() {},
    stick() {},
  });
  Object.defineProperty(globalThis, "navigator", { value: { getGamepads: () => [pad] }, configurable: true });
  const after = ({ values = {}, axes = {} } = {}) => {
    pad.buttons = pad.buttons.map((_, place) => ({
      pressed: values[place] > 0.5,
      value: values[place] ?? 0,
    }));
    Object.assign(pad.axes, axes);
    pads.poll(0);
    return [...told.held].sort();
  };
  assert.deepEqual(after(), [], "nothing is held at rest");
  assert.deepEqual(told.names, [pad.id]);
  return after;
}

test("a trigger acts at a quarter of its travel, and does not flutter there", () => {
  const after = plugIn({ mapping: "standard", buttons: 17, axes: [0, 0, 0, 0] });
  const held = [0.2, 0.3, 0.2, 0.1].map((share) => after({ values: { 7: share } }).join());
  assert.deepEqual(held, ["", "RightTrigger", "RightTrigger", ""]);
});

test("a standard pad's right stick is no direction pad", () => {
  const after = plugIn({ mapping: "standard", buttons: 17, axes: [0, 0, 0, 0] });
  assert.deepEqual(after({ values: { 0: 1, 12: 1 }, axes: { 2: 1 } }), ["South", "Up"]);
});

test("a USB pad's buttons are in its own order, and its hat on one axis has eight ways", () => {
  const after = plugIn({ buttons: 14, axes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0] });
  assert.deepEqual(after({ values: { 1: 1, 9: 1, 12: 1 }, axes: { 9: 9 / 7 } }), ["South", "Start"]);
  const ways = [-1, -5 / 7, 1 / 7, 1, 23 / 7].map((hat) => after({ axes: { 9: hat } }).join(" "));
  assert.deepEqual(ways, ["Up", "Right Up", "Down", "Left Up", ""]);
});

test("an Xbox pad that the browser does not know has its Start, its triggers and its hat", () => {
  const after = plugIn({ buttons: 11, axes: [0, 0, 0, 0, 0, 0, 0, 0] });
  assert.deepEqual(after({ values: { 7: 1 }, axes: { 2: -1, 5: -0.4, 6: -1 } }), [
    "Left",
    "RightTrigger",
    "Start",
  ]);
});

test("triggers on the last two axes are not taken for a hat", () => {
  assert.deepEqual(plugIn({ buttons: 12, axes: [0, 0, 0, 0, -1, -1] })({ axes: { 4: 1 } }), []);
  const after = plugIn({ buttons: 12, axes: [0, 0, 0, 0, 0, 0] });
  assert.deepEqual(
    [-0.6, -1].flatMap((pull) => after({ axes: { 5: pull } })),
    [],
  );
});
