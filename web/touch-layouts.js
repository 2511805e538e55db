/** Which on-screen buttons each scene has. */

/** @import { Action, Status } from "./types.js" */

import { WORDS } from "./words.js";

/**
 * @typedef {object} Cell
 * @property {string[]} holds Actions' ids, or keys' codes.
 * @property {string} [symbol] Without one, the cell is unseen.
 * @property {string} [caption]
 */

/**
 * @typedef {object} Group
 * @property {string} place Classes of `touch.css`.
 * @property {(Cell | undefined)[][]} rows
 */

/**
 * @typedef {object} Plan For a game whose actions do not lay themselves out. Each row lists actions' ids.
 * @property {string} size
 * @property {string[][]} left
 * @property {string[][]} right
 */

const DIRECTIONS = ["←", "→", "↑", "↓"];

/** @type {Record<string, (status: Status) => Plan>} */
const PLANS = {
  pinbanoid: ({ steers }) =>
    // While the paddle is in play, a finger anywhere else drags it.
    steers
      ? { size: "medium", left: [], right: [["launch"]] }
      : { size: "large", left: [["nudge"], ["left"]], right: [["launch"], ["right"]] },
  will: () => ({ size: "large", left: [["jump"], ["slide"]], right: [["punch"]] }),
};

/**
 * @param {Status} status
 * @param {Action[]} actions
 * @returns {Group[]}
 */
export function layOut(status, actions) {
  if (status.scene !== "playing") return menuGroups();
  const plan = PLANS[status.game]?.(status);
  const top = [key("Escape", "❚❚"), ...(status.rewinds ? [key("Backspace", "↺")] : [])];
  return [
    { place: "top", rows: top.map((cell) => [cell]) },
    ...(plan ? planned(plan, actions) : usual(actions)),
  ];
}

/**
 * Menus also answer taps. These keep to the margins, clear of what can be tapped.
 * @returns {Group[]}
 */
function menuGroups() {
  const arrows = [key("ArrowUp", "↑"), key("ArrowLeft", "←"), key("ArrowRight", "→"), key("ArrowDown", "↓")];
  const buttons = [key("Tab", "Y"), key("Escape", "B", WORDS.back), key("Enter", "A", WORDS.confirm)];
  return [
    { place: "left narrow", rows: arrows.map((cell) => [cell]) },
    { place: "right narrow", rows: buttons.map((cell) => [cell]) },
  ];
}

/**
 * What a pad's cross does goes to the left thumb, and the rest to the right, the first action nearest.
 * @param {Action[]} actions
 * @returns {Group[]}
 */
function usual(actions) {
  const [left, right, up, down] = DIRECTIONS.map((way) => actions.find(({ symbol }) => symbol === way));
  const [first, second, third, fourth, ...more] = actions
    .filter(({ symbol }) => !DIRECTIONS.includes(symbol))
    .map(captioned);
  /** @param {(Action | undefined)[]} both */
  const corner = (...both) => ({ holds: both.flatMap((action) => action?.id ?? []) });
  /** @param {Action | undefined} action */
  const way = (action) =>
    action &&
    (["left", "right", "up", "down"].includes(action.id)
      ? { holds: [action.id], symbol: action.symbol }
      : captioned(action));
  const cross = [
    [corner(up, left), way(up), corner(up, right)],
    [way(left), corner(), way(right)],
    [corner(down, left), way(down), corner(down, right)],
  ];
  return [
    up || down ? { place: "left", rows: cross } : { place: "left medium", rows: [[way(left), way(right)]] },
    { place: `right ${second ? "medium" : "large"}`, rows: [more, [third, fourth], [second, first]] },
  ];
}

/**
 * @param {Plan} plan
 * @param {Action[]} actions
 * @returns {Group[]}
 */
function planned({ size, left, right }, actions) {
  /** @param {string[]} ids */
  const row = (ids) => ids.flatMap((id) => actions.filter((action) => action.id === id)).map(captioned);
  return [
    { place: `left ${size}`, rows: left.map(row) },
    { place: `right ${size}`, rows: right.map(row) },
  ];
}

/**
 * @param {Action} action
 * @returns {Cell}
 */
function captioned({ id, symbol, caption }) {
  return { holds: [id], symbol, caption };
}

/**
 * @param {string} code
 * @param {string} symbol
 * @param {string} [caption]
 * @returns {Cell}
 */
function key(code, symbol, caption) {
  return { holds: [code], symbol, caption };
}
