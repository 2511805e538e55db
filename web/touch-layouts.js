/** Which on-screen buttons each scene has. */

/** @import { Action, TouchCell, TouchGroup } from "./types.js" */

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

/** @type {Record<string, string>} */
const OPPOSITES = { left: "right", right: "left" };

/**
 * @param {Action[]} actions
 * @param {TouchGroup[]} groups The game's own.
 * @param {boolean} rewinds
 * @returns {Group[]}
 */
export function runGroups(actions, groups, rewinds) {
  /** @type {(id: TouchCell, place: string) => Cell | undefined} */
  const face = (id, place) => {
    if (typeof id !== "string") return id ? { holds: id } : undefined;
    const action = actions.find((known) => known.id === id);
    return action && { holds: [id], symbol: action.symbol, caption: isPad(place) ? "" : action.caption };
  };
  const top = [key("Escape", "II"), ...(rewinds ? [key("Backspace", "↺")] : [])];
  const own = groups.map(({ place, rows }) => ({
    place,
    rows: rows.map((row) => row.map((id) => face(id, place))),
  }));
  return [...own, { place: "top", rows: top.map((cell) => [cell]) }];
}

/** @returns {Group[]} */
export function menuGroups() {
  const arrows = [key("ArrowLeft", "←"), key("ArrowUp", "↑"), key("ArrowDown", "↓"), key("ArrowRight", "→")];
  const buttons = [key("Tab", "Y"), key("Escape", "B", WORDS.back), key("Enter", "A", WORDS.confirm)];
  return [
    { place: "left keys", rows: [arrows] },
    { place: "right keys", rows: [buttons] },
  ];
}

/**
 * The group for the other hand. Left stays left: a direction pad is not mirrored, nor a flipper moved.
 * @param {TouchGroup} group
 * @returns {TouchGroup}
 */
export function swapped({ place, rows }) {
  if (place === "whole") return { place, rows };
  /** @type {(id: TouchCell) => TouchCell} */
  const opposite = (id) => (typeof id === "string" ? (OPPOSITES[id] ?? id) : id);
  return {
    place: otherSide(place),
    rows: isPad(place) ? rows : rows.map((row) => row.map(opposite).reverse()),
  };
}

/** @param {string} place */
export function otherSide(place) {
  return place.replace(/left|right/, (side) => OPPOSITES[side]);
}

/** @param {string} place */
function isPad(place) {
  return place.split(" ").includes("pad");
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
