/** Fingers: each holds the on-screen button that it landed on, or else points at the picture. */

/** @import { Action, Hall, Status, TouchGroup } from "./types.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Group } from "./touch-layouts.js" */

import { element, make, pause, seconds } from "./dom.js";
import { ReplaySlider } from "./replay-slider.js";
import { menuGroups, otherSide, runGroups, swapped } from "./touch-layouts.js";
import { TouchOptions } from "./touch-options.js";
import { TranscriptPane } from "./transcript.js";
import { WORDS } from "./words.js";

/** What the browser works by itself, with its own scrolling and clicks. */
const PAGE_CONTROLS = "#tools, .page-control";

const FINGERTIP_PIXELS = 40;

export class Touch {
  #panel = element("touch", HTMLElement);
  #upright = matchMedia("(orientation: portrait)");
  #options = new TouchOptions();
  #advice = make("p", { id: "advice" });
  #transcript;
  #slider;
  #hall;
  #screen;
  /** @type {Action[]} */
  #actions = [];
  /** @type {Map<number, HTMLElement>} The button that each finger holds. */
  #fingers = new Map();
  /** @type {Set<number>} Fingers that came down on no button. */
  #pointers = new Set();
  /** @type {Set<string>} */
  #held = new Set();
  /** @type {Status | undefined} */
  #status;
  #isOffered = false;
  #layout = "";
  /** @type {number | undefined} */
  #fingertipUnits;

  /**
   * @param {Hall} hall
   * @param {Screen} screen
   * @param {() => void} answerNow Runs a frame without waiting for the browser's.
   * @param {AbortSignal} signal
   */
  constructor(hall, screen, answerNow, signal) {
    this.#hall = hall;
    this.#screen = screen;
    this.#transcript = new TranscriptPane(hall, screen, answerNow, signal);
    this.#slider = new ReplaySlider(hall, signal);
    this.#panel.before(this.#advice, this.#transcript.counters, this.#transcript.pane, this.#slider.pane);
    this.offer(matchMedia("(pointer: coarse)").matches);
    this.#upright.addEventListener("change", () => this.#isOffered && pause(hall), { signal });
    addEventListener("keydown", () => this.offer(false), { signal });
    addEventListener("pointerdown", (event) => this.#land(event), { signal });
    addEventListener("pointermove", (event) => this.#move(event), { signal });
    addEventListener("pointerup", (event) => this.#lift(event), { signal });
    addEventListener("pointercancel", (event) => this.#lift(event), { signal });
    // Otherwise a phone zooms on a double tap, and makes up mouse events.
    /** @param {TouchEvent} event */
    const keep = (event) => isOn(PAGE_CONTROLS, event) || !event.cancelable || event.preventDefault();
    addEventListener("touchstart", keep, { signal, passive: false });
    // Those that it still makes up are no clicks on the picture.
    /** @param {Event} event */
    const hide = (event) => isOn(".page-control", event) && event.stopPropagation();
    for (const type of ["mousedown", "mouseup"]) document.addEventListener(type, hide, { signal });
  }

  /**
   * Shows or hides the buttons. They stay while another player of the run uses a pad or keys.
   * @param {boolean} isWanted
   */
  offer(isWanted) {
    if (!isWanted && this.#status?.sharesTouch) return;
    this.#isOffered = isWanted;
    document.body.classList.toggle("touch", isWanted);
    this.#hall.touching(isWanted, seconds());
  }

  /** @param {Status} status */
  follow(status) {
    this.#status = status;
    const { scene, game, steers, rewinds, trying, editing, replay } = status;
    if (scene === "playing" || !this.#isOffered) this.#options.close();
    const { chosen, isOpen } = this.#options;
    const [language, pane] = [document.documentElement.lang, paneOf(status)];
    const place = [scene, game, pane, steers, rewinds, trying, editing, replay?.isPlaying];
    const layout = JSON.stringify([place, chosen, isOpen, language]);
    if (layout !== this.#layout) this.#layOut(status);
    this.#layout = layout;
    const hasPane = this.#isOffered && chosen.largeMenus;
    if (hasPane) this.#transcript.follow(pane);
    if (hasPane && replay) this.#slider.follow(replay);
    this.#screen.showOnly(status.closeUp);
    const units = hasPane ? Math.ceil(FINGERTIP_PIXELS / this.#screen.pixelsAUnit) : undefined;
    if (units !== this.#fingertipUnits) this.#hall.fingertip(units, seconds());
    this.#fingertipUnits = units;
  }

  /** @param {Status} status */
  #layOut(status) {
    const { scene, editing } = status;
    const { size, swap, largeMenus } = this.#options.chosen;
    // A finger that stays down is not a press of whatever appears under it.
    this.#fingers.clear();
    this.#press(seconds());
    this.#actions = JSON.parse(this.#hall.actions());
    /** @type {TouchGroup[]} */
    const own = JSON.parse(this.#hall.touchGroups());
    const run = runGroups(this.#actions, swap ? own.map(swapped) : own, status).map(build);
    const menu = menuGroups(status).map(({ place, rows }) =>
      build({ place: swap ? otherSide(place) : place, rows }),
    );
    const isTrial = scene !== "playing" && !status.closeUp && this.#options.isOpen && own.length > 0;
    const isPaused = scene === "paused" && !isTrial;
    // Unseen, they keep the picture's size through a pause, so that its art need not be made again.
    for (const group of run) group.classList.toggle("resting", isPaused);
    this.#panel.replaceChildren(
      ...(scene === "playing" || isTrial ? run : isPaused ? [...menu, ...run] : menu),
    );
    this.#panel.inert = isTrial;
    this.#panel.style.setProperty("--scale", String(size / 100));
    document.body.dataset.transcript = largeMenus && !isTrial ? paneOf(status) : "";
    this.#advice.textContent = scene === "playing" || editing ? WORDS.turnPhone : "";
    this.#options.reword();
  }

  /** @param {PointerEvent} event */
  #land(event) {
    const isFinger = event.pointerType !== "mouse";
    const button = buttonAt(event);
    if (isOn(".page-control", event)) return;
    this.offer(isFinger);
    if (!isFinger || isOn(PAGE_CONTROLS, event)) return;
    if (this.#options.isOpen) return this.#options.close();
    if (button) {
      this.#fingers.set(event.pointerId, button);
      return this.#press(seconds(event));
    }
    // In a frame, a touch that is kept from the browser does not bring the focus along.
    window.focus();
    this.#pointers.add(event.pointerId);
    if (this.#status?.scene === "playing") return this.#screen.point(event);
    if (event.target instanceof HTMLCanvasElement) {
      this.#screen.point(event);
      this.#hall.mouse("Left", true, seconds(event));
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const held = this.#fingers.get(event.pointerId);
    if (held) {
      // A finger keeps what it first touched, but may roll across a direction pad.
      const under = buttonAt(event);
      if (!under || !held.closest(".pad")?.contains(under)) return;
      this.#fingers.set(event.pointerId, under);
      return this.#press(seconds(event));
    }
    // Its button may have gone from under it, as a flipper's does when the paddle comes into play.
    const isLoose = this.#status?.scene === "playing" && event.pointerType === "touch";
    if (isLoose || this.#pointers.has(event.pointerId)) this.#screen.point(event);
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    if (this.#pointers.delete(event.pointerId)) this.#hall.mouse("Left", false, seconds(event));
    if (this.#fingers.delete(event.pointerId)) this.#press(seconds(event));
  }

  /**
   * Tells the program what changed. Two fingers may hold one button.
   * @param {number} now
   */
  #press(now) {
    const holds = [...this.#fingers.values()].flatMap(({ dataset }) => dataset.holds?.split(" ") ?? []);
    const held = new Set(holds.filter(Boolean));
    for (const name of new Set([...this.#held, ...held])) {
      if (held.has(name) === this.#held.has(name)) continue;
      const action = this.#actions.find(({ id }) => id === name);
      if (action) this.#hall.touch(action.button, held.has(name), now);
      else this.#hall.key(name, held.has(name), undefined, now);
      this.#panel
        .querySelector(`[data-holds="${name}"]:not(:empty)`)
        ?.classList.toggle("held", held.has(name));
    }
    this.#held = held;
  }
}

/**
 * Which of the layouts of `touch.css` suits the screen.
 * @param {Status} status
 */
function paneOf({ scene, replay, closeUp }) {
  if (scene === "playing") return "run";
  if (scene === "paused" || replay?.hasMenu) return "pause";
  return replay ? "replay" : closeUp ? "editor" : "menu";
}

/**
 * @param {string} selector
 * @param {Event} event
 */
function isOn(selector, { target }) {
  return target instanceof Element && target.closest(selector) !== null;
}

/** @param {PointerEvent} event */
function buttonAt({ clientX, clientY }) {
  const under = document.elementFromPoint(clientX, clientY);
  return under instanceof HTMLElement && "holds" in under.dataset ? under : undefined;
}

/** @param {Group} group */
function build({ place, rows }) {
  const group = make("div", { className: `group ${place}` });
  rows.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      if (!cell) return;
      const button = make("div", { className: "button" });
      button.dataset.holds = cell.holds.join(" ");
      button.style.gridArea = `${row + 1} / ${column + 1}`;
      if (cell.symbol) button.append(cell.symbol);
      if (cell.caption) button.append(make("small", {}, cell.caption));
      group.append(button);
    });
  });
  return group;
}
