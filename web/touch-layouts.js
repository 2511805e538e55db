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

/** @type {Record<string, string>} */
const OPPOSITES = { left: "right", right: "left" };

/**
 * @param {Action[]} actions
 * @param {TouchGroup[]} groups The game's own.
 * @param {Status} status
 * @returns {Group[]}
 */
export function runGroups(actions, groups, { rewinds, trying }) {
  /** @type {(id: TouchCell, place: string) => Cell | undefined} */
  const face = (id, place) => {
    if (typeof id !== "string") return id ? { holds: id } : undefined;
    const action = actions.find((known) => known.id === id);
    return action && { holds: [id], symbol: action.symbol, caption: isPad(place) ? "" : action.caption };
  };
  const top = [key("Escape", "II", trying ? WORDS.edit : ""), ...(rewinds ? [key("Backspace", "↺")] : [])];
  const own = groups.map(({ place, rows }) => ({
    place,
    rows: rows.map((row) => row.map((id) => face(id, place))),
  }));
  return [...own, { place: "top", rows: top.map((cell) => [cell]) }];
}

/**
 * @param {Status} status Over a replay, the buttons say what they do to it.
 * @returns {Group[]}
 */
export function menuGroups({ replay }) {
  /** @type {(caption: string, usual?: string) => string | undefined} */
  const says = (caption, usual) => (replay && !replay.hasMenu ? caption : usual);
  const seek = says(replay?.isPlaying ? WORDS.skip : WORDS.step);
  const arrows = [
    key("ArrowLeft", "←", seek),
    key("ArrowUp", "↑", says(WORDS.faster)),
    key("ArrowDown", "↓", says(WORDS.slower)),
    key("ArrowRight", "→", seek),
  ];
  const buttons = [
    key("Tab", "Y", says(WORDS.others)),
    key("Escape", "B", WORDS.back),
    key("Enter", "A", says(replay?.isPlaying ? WORDS.pause : WORDS.play, WORDS.confirm)),
  ];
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
