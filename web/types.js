/** What the program tells the page. `crates/web/src/program.rs` writes it. */

/**
 * @typedef {object} Status
 * @property {"hall" | "menu" | "paused" | "playing"} scene
 * @property {string} game Empty in the hall.
 * @property {"en" | "pt-BR"} language
 * @property {boolean} fullScreen
 * @property {boolean} steers Whether the run follows the pointer.
 * @property {boolean} hidePointer
 * @property {boolean} keepAwake Whether the screen must stay on.
 * @property {boolean} rewinds
 * @property {boolean} sharesTouch Whether one of a run's several players plays by touch.
 * @property {boolean} editing Whether a map is being edited.
 * @property {boolean} trying Whether the run is the editor's tryout.
 * @property {number[] | null} closeUp The left, top, width and height of the only part of the picture to show.
 * @property {Replay | null} replay
 * @property {boolean} typing Whether a screen is taking text.
 * @property {string | null} copy Text for the clipboard.
 * @property {boolean} paste Whether the clipboard's text is asked for.
 * @property {boolean} quit
 * @property {Rumble[]} rumbles
 */

/** @typedef {{ tick: number, length: number, isPlaying: boolean, hasMenu: boolean, words: string }} Replay */

/** @typedef {{ pad: number, strength: number, seconds: number }} Rumble */

/** @typedef {{ id: string, button: number, symbol: string, caption: string }} Action */

/** @typedef {string | string[] | null} TouchCell An action's button, an unseen area that holds actions, or a gap. */

/** @typedef {{ place: string, rows: TouchCell[][] }} TouchGroup */

/**
 * @typedef {object} Choice Its places are in the picture's units.
 * @property {string[]} words
 * @property {number[]} area Left, top, width and height.
 * @property {number[]} at Where to click.
 * @property {number[][] | null} steps Where to click to step its value back, and on.
 * @property {boolean} isFocused
 * @property {boolean} isEnabled
 */

/**
 * @typedef {object} Transcript
 * @property {string[]} words
 * @property {Choice[]} choices
 * @property {[string, string][]} counters A label and a value in each.
 * @property {string | null} entry The line of text that is being edited.
 */

/**
 * Its words, whether it is a heading, and a name for its icon if it has one.
 * @typedef {[string, boolean, string | null]} Detail
 */

/** @typedef {import("./module/fliperama.js").Hall} Hall */

export {};
