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

/** @typedef {(id: string) => Cell | undefined} Faces Gives an action's button. */

const DIRECTIONS = ["left", "right", "up", "down"];

/** @type {Record<string, (face: Faces, status: Status) => Group[]>} */
const GAMES = {
  invaders: (face) => [
    { place: "left medium", rows: [[face("left"), face("right")]] },
    { place: "right medium", rows: [[face("fire")]] },
  ],
  bomber: (face) => [
    { place: "left", rows: cross(DIRECTIONS.map(face), { hasDiagonals: true }) },
    { place: "right medium", rows: [[face("detonate")], [face("bomb")]] },
  ],
  // While the paddle is in play, a finger anywhere drags it. On the table, each half of the screen is a flipper.
  pinbanoid: (face, { steers }) =>
    steers
      ? [{ place: "right medium", rows: [[face("launch")]] }]
      : [
          { place: "whole", rows: [[unseen("left"), unseen("right")]] },
          { place: "left medium apart", rows: [[face("nudge")], [flipper(face("left"))]] },
          { place: "right medium apart", rows: [[face("launch")], [flipper(face("right"))]] },
        ],
  dungeon: (face) => [
    { place: "left", rows: cross(["left", "right", "buy", "drop"].map(face), { hasDiagonals: false }) },
    {
      place: "right seamed",
      rows: [
        [face("special"), undefined, face("dodge")],
        [face("fire"), unseen("fire", "jump"), face("jump")],
      ],
    },
  ],
  // What is coming is on the right, so that side has the fewer buttons.
  will: (face) => [
    { place: "left large", rows: [[face("punch")], [face("slide")]] },
    { place: "right large", rows: [[face("jump")]] },
  ],
};

/**
 * @param {Status} status
 * @param {Action[]} actions
 * @param {boolean} isUpright
 * @returns {Group[]}
 */
export function layOut(status, actions, isUpright) {
  if (status.scene !== "playing") return menuGroups(isUpright);
  /** @type {Faces} */
  const face = (id) => {
    const action = actions.find((known) => known.id === id);
    const isArrow = DIRECTIONS.includes(id) && action?.symbol.length === 1;
    return action && { holds: [id], symbol: action.symbol, caption: isArrow ? "" : action.caption };
  };
  const top = [key("Escape", "II"), ...(status.rewinds ? [key("Backspace", "↺")] : [])];
  return [...(GAMES[status.game]?.(face, status) ?? []), { place: "top", rows: top.map((cell) => [cell]) }];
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
  return isUpright
    ? [
        { place: "left", rows: cross([left, right, up, down], { hasDiagonals: false }) },
        { place: "right", rows: buttons },
      ]
    : [
        { place: "left narrow", rows: [[up], [left], [right], [down]] },
        { place: "right narrow", rows: buttons },
      ];
}

/**
 * Without diagonals, a thumb that strays into a corner goes on sideways.
 * @param {(Cell | undefined)[]} ways
 * @param {{ hasDiagonals: boolean }} options
 */
function cross([left, right, up, down], { hasDiagonals }) {
  /**
   * @param {Cell | undefined} across
   * @param {Cell | undefined} along
   */
  const corner = (across, along) =>
    unseen(...(hasDiagonals ? [across, along] : [across]).flatMap((cell) => cell?.holds ?? []));
  return [
    [corner(left, up), up, corner(right, up)],
    [left, unseen(), right],
    [corner(left, down), down, corner(right, down)],
  ];
}

/**
 * The action's own caption also speaks of the paddle, and does not fit.
 * @param {Cell | undefined} cell
 */
function flipper(cell) {
  return cell && { ...cell, caption: WORDS.flipper };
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
