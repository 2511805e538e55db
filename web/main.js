/** Loads the program, and runs its frames. */

/** @import { Status } from "./types.js" */

import { AwakeScreen, keepForOffline, LastingStorage } from "./app.js";
import { Background } from "./background.js";
import { ClipboardKeeper } from "./clipboard.js";
import { loadModule, remark, stop } from "./curtain.js";
import { listenToMouse } from "./desk.js";
import { seconds } from "./dom.js";
import { Errands } from "./errands.js";
import { FileStore, listenToFiles } from "./files.js";
import { FullScreen } from "./full-screen.js";
import { Keys } from "./keys.js";
import instantiate, { Hall } from "./module/fliperama.js";
import { loadPacks } from "./packs.js";
import { Pads } from "./pads.js";
import { Page } from "./page.js";
import { Pinch } from "./pinch.js";
import { Proofs } from "./proofs.js";
import { Screen } from "./screen.js";
import { Sockets } from "./sockets.js";
import { Sound } from "./sound.js";
import { Touch } from "./touch.js";
import { followLanguage, lastLanguage, speak, WORDS } from "./words.js";

/** Long enough for the program to take a press, whenever its last tick was. */
const ANSWER_MILLISECONDS = 35;

/** Takes away every listener, once the program must not be called again. */
const ending = new AbortController();

/**
 * @param {string} message
 * @param {unknown} [cause]
 */
function end(message, cause) {
  if (ending.signal.aborted) return;
  ending.abort();
  stop(message, cause);
  if (document.fullscreenElement) document.exitFullscreen();
}

async function open() {
  speak(lastLanguage());
  if (typeof WebAssembly !== "object") return end(WORDS.unsupported);
  try {
    const module = await loadModule();
    const { memory } = await instantiate({ module_or_path: module });
    const wishes = new URLSearchParams(location.search);
    if (wishes.has("game") || location.hash) await loadPacks();
    const files = new FileStore();
    const hall = play(module, memory, new Page(), files, wishes);
    // Before any game opens, so that the editor gives no new stage the name of an old one.
    const [kept] = await Promise.all([files.all(), loadPacks()]);
    if (ending.signal.aborted) return;
    for (const { folder, name, bytes } of kept) hall.restore(folder, name, bytes);
    hall.gamesHaveCome();
    // A stage is kept once it is opened, and should not be played again at each reload.
    const follow = () =>
      hall.followLink(location.href) && history.replaceState(null, "", location.href.split("#")[0]);
    addEventListener("hashchange", follow, { signal: ending.signal });
    follow();
    keepForOffline();
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) end(WORDS.unsupported, error);
    else end(error instanceof WebAssembly.RuntimeError ? WORDS.crashed : WORDS.notLoaded, error);
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Memory} memory
 * @param {Page} page
 * @param {FileStore} files
 * @param {URLSearchParams} wishes
 */
function play(module, memory, page, files, wishes) {
  const { signal } = ending;
  const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
  const background = new Background((milliseconds) => {
    advance(milliseconds);
    if (hall.isWaitingForArt()) screen.show();
  });
  const sockets = new Sockets((isBusy) => background.keepGoing(isBusy), signal);
  const hall = new Hall(page, files, sockets, navigator.language, entropy, wishes.get("game") ?? "");
  addEventListener(
    "error",
    ({ error }) => error instanceof WebAssembly.RuntimeError && end(WORDS.crashed, error),
  );
  if (!page.hasStorage) remark(WORDS.noStorage);

  const screen = new Screen(hall, memory, wishes.get("renderer"));
  const fullScreen = new FullScreen(hall, signal);
  const sound = new Sound(hall, module, sockets, signal);
  const touch = new Touch(hall, screen, () => step(latestMilliseconds + ANSWER_MILLISECONDS), signal);
  const pads = new Pads(hall);
  const keys = new Keys(hall, signal);
  const clipboard = new ClipboardKeeper(hall, signal);
  listenToMouse(hall, screen, signal);
  files.news.addEventListener("message", ({ data }) => hall.restore(data.folder, data.name, data.bytes), {
    signal,
  });
  listenToFiles(hall, files, signal);
  const errands = new Errands(files);
  const [awakeScreen, lastingStorage] = [new AwakeScreen(signal), new LastingStorage()];
  const proofs = new Proofs(module);
  const pinch = new Pinch(hall, screen, signal);
  followFocus(hall, signal);

  let latestMilliseconds = 0;
  /** @param {number} milliseconds A frame's may be a little before the background's last. */
  const advance = (milliseconds) => {
    if (signal.aborted) return;
    latestMilliseconds = Math.max(latestMilliseconds, milliseconds);
    hall.advance(latestMilliseconds / 1000);
    sound.flush();
  };

  /** @param {number} milliseconds */
  const step = (milliseconds) => {
    if (signal.aborted) return;
    if (pads.poll(seconds())) {
      sound.wake();
      touch.offer(false);
    }
    // Its sounds leave before the drawing, which may load a stage.
    advance(milliseconds);
    errands.follow();
    proofs.follow();
    /** @type {Status} */
    const status = JSON.parse(hall.status());
    followLanguage(status.language);
    screen.show();
    fullScreen.follow(status);
    document.body.classList.toggle("hide-pointer", status.hidePointer);
    touch.follow(status);
    pinch.follow(status);
    keys.follow(status);
    clipboard.follow(status);
    awakeScreen.follow(status);
    lastingStorage.follow(status);
    for (const rumble of status.rumbles) pads.rumble(rumble);
    const { dataset } = document.body;
    if (dataset.scene !== status.scene || dataset.game !== status.game) {
      Object.assign(dataset, { scene: status.scene, game: status.game });
    }
    if (status.quit) {
      hall.store();
      end(WORDS.left);
    }
  };

  /** @param {number} milliseconds */
  const frame = (milliseconds) => {
    if (signal.aborted) return;
    step(milliseconds);
    background.noteFrame();
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
  return hall;
}

/**
 * A page that loses the focus or is hidden pauses. A hidden one may be closed unasked, so it stores too.
 * One that cannot store asks before it goes.
 * @param {Hall} hall
 * @param {AbortSignal} signal
 */
function followFocus(hall, signal) {
  const leave = () => {
    hall.focus(false, seconds());
    hall.store();
  };
  const enter = () => hall.focus(true, seconds());
  enter();
  addEventListener("focus", enter, { signal });
  addEventListener("pointerdown", enter, { signal, capture: true });
  addEventListener("blur", leave, { signal });
  addEventListener("beforeunload", (event) => hall.mayClose() || event.preventDefault(), { signal });
  addEventListener("pagehide", leave, { signal });
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : enter()), { signal });
}

open();
