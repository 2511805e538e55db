/** Which on-screen buttons each scene has. */

/** @import { Action, Status, TouchCell, TouchGroup } from "./types.js" */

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

const DIRECTIONS = ["left", "right", "up", "down"];

/**
 * @param {Status} status
 * @param {Action[]} actions
 * @param {TouchGroup[]} groups The game's own.
 * @param {boolean} isUpright
 * @returns {Group[]}
 */
export function layOut(status, actions, groups, isUpright) {
  if (status.scene !== "playing") return menuGroups(isUpright);
  /** @type {(id: TouchCell) => Cell | undefined} */
  const face = (id) => {
    if (typeof id !== "string") return id ? unseen(...id) : undefined;
    const action = actions.find((known) => known.id === id);
    const isArrow = DIRECTIONS.includes(id) && action?.symbol.length === 1;
    return action && { holds: [id], symbol: action.symbol, caption: isArrow ? "" : action.caption };
  };
  const top = [key("Escape", "II"), ...(status.rewinds ? [key("Backspace", "↺")] : [])];
  const own = groups.map(({ place, rows }) => ({ place, rows: rows.map((row) => row.map(face)) }));
  return [...own, { place: "top", rows: top.map((cell) => [cell]) }];
}

/**
 * Menus also answer taps. Sideways, these keep to the margins, clear of what can be tapped.
 * @param {boolean} isUpright
 * @returns {Group[]}
 */
function menuGroups(isUpright) {
  const [left, right, up, down] = [
    key("ArrowLeft", "←"),
    key("ArrowRight", "→"),
    key("ArrowUp", "↑"),
    key("ArrowDown", "↓"),
  ];
  const buttons = [[key("Tab", "Y")], [key("Escape", "B", WORDS.back)], [key("Enter", "A", WORDS.confirm)]];
  // A thumb that strays into a corner goes on sideways.
  const cross = [
    [unseen("ArrowLeft"), up, unseen("ArrowRight")],
    [left, unseen(), right],
    [unseen("ArrowLeft"), down, unseen("ArrowRight")],
  ];
  return isUpright
    ? [
        { place: "left", rows: cross },
        { place: "right", rows: buttons },
      ]
    : [
        { place: "left narrow", rows: [[up], [left], [right], [down]] },
        { place: "right narrow", rows: buttons },
      ];
}

/**
 * @param {string[]} holds
 * @returns {Cell}
 */
function unseen(...holds) {
  return { holds };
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
