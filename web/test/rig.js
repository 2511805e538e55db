/** Serves `dist/web` from a sub-path, and opens it in the browser that `ENGINE` names. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import * as chromium from "./engines/chromium.js";
import { firefox, webkit } from "./engines/installed.js";
import { until } from "./patience.js";

export { ELSEWHERE } from "./engines/proxy.js";
export { until, waitFor } from "./patience.js";

export const ENGINE = process.env.ENGINE ?? "chromium";
const engine = { chromium, firefox, webkit }[ENGINE];
assert.ok(engine, `ENGINE is chromium, firefox or webkit, not ${ENGINE}`);

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PATH = "/some/where/";
export const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export const scratch = mkdtempSync(join(tmpdir(), "fliperama-web-"));

export const PROGRAM = process.env.FLIPERAMA ?? join(ROOT, "target/debug/fliperama");

/** Runs the desktop program, and gives what it printed. */
export function desktop(...words) {
  const env = { ...process.env, FLIPERAMA_HOME: join(scratch, "home") };
  return execFileSync(PROGRAM, words, { env, encoding: "utf8" });
}

export const GAMES = JSON.parse(desktop("list", "--json")).map(({ id }) => id);

const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  const name = pathname.slice(PATH.length) || "index.html";
  const bytes =
    pathname.startsWith(PATH) && (await readFile(join(ROOT, "dist/web", name)).catch(() => false));
  response.writeHead(bytes ? 200 : 404, {
    "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
  });
  response.end(bytes || "");
});

before(() => new Promise((listening) => server.listen(0, "127.0.0.1", listening)));

after(async () => {
  await chromium.quit();
  server.close();
  rmSync(scratch, { recursive: true });
});

/**
 * A tab of a new browser profile. The test fails if the page logs an error or asks for a file that is
 * not its own, unless `faultless` is false. `prepare` gets the page before it loads, and `ready` waits for it.
 * `site` names another server, and `place` what to open there.
 */
export async function visit(test, wishes = {}) {
  const ownSite = `http://127.0.0.1:${server.address().port}${PATH}`;
  const {
    game,
    renderer,
    prepare,
    ready = loaded,
    faultless = true,
    site = ownSite,
    place,
    ...options
  } = wishes;
  const [faults, endings] = [[], []];
  test.after(async () => {
    for (const end of endings.reverse()) await end();
    if (faultless) assert.deepEqual(faults, []);
  });
  const page = await engine.open({
    site,
    faults,
    atEnd: (end) => endings.push(end),
    viewport: { width: 960, height: 540 },
    locale: "en-US",
    // Else each test would fetch the whole site, and could not stand in for one of its files.
    serviceWorkers: "block",
    ...options,
  });
  await prepare?.(page);
  const query = `?${new URLSearchParams({ ...(game && { game }), ...(renderer && { renderer }) })}`;
  await page.goto(site + (place ?? query));
  await ready(page);
  return page;
}

const LOADED = "[data-games=loaded] > body:not([data-scene=loading]), body[data-scene=stopped]";
export const loaded = (page) => page.waitForSelector(LOADED, { state: "attached" });
export const reaches = (page, wanted) =>
  page.waitForSelector(`body[data-scene=${wanted}]`, { state: "attached" });
export const scene = (page) => page.evaluate(() => document.body.dataset.scene);
export const stored = (page, name) => page.evaluate((key) => localStorage.getItem(key), `fliperama/${name}`);

/** Waits by frames, which slow down with the machine as the games do. */
export function frames(page, count) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page, 4);
  }
}

/** Confirms the first choice of each screen, as a player in a hurry does. */
export function startRun(page, confirm = () => press(page, "Enter")) {
  return until(async () => (await scene(page)) === "playing", confirm, "a run");
}

export function pauseRun(page) {
  return until(
    async () => (await scene(page)) === "paused",
    () => press(page, "Escape"),
    "a pause",
  );
}

/** From a run, by "Leave for now". */
export const TO_HALL = ["Escape", "ArrowUp", "Enter"];
/** The wish of a test that reads what was copied. */
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Has the page find a standard gamepad, which is `window.pads[0]`. */
export function plugInPad(page) {
  return page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pads = [{ index: 0, id: "Pad", mapping: "standard", axes: [0, 0], buttons }];
    navigator.getGamepads = () => window.pads;
  });
}

export async function pressPad(page) {
  for (const pressed of [true, false]) {
    await page.evaluate(
      (pressed) => Object.assign(window.pads[0].buttons[0], { pressed, value: +pressed }),
      pressed,
    );
    await frames(page, 4);
  }
}

/** A number that changes with the picture. */
export function picture(page) {
  return page.evaluate(async () => {
    // WebGL's canvas can be read only in the frame that drew it.
    await new Promise(requestAnimationFrame);
    const copy = new OffscreenCanvas(240, 135).getContext("2d");
    copy.drawImage(document.querySelector("canvas"), 0, 0, 240, 135);
    return copy.getImageData(0, 0, 240, 135).data.reduce((sum, byte) => (sum * 31 + byte) | 0, 0);
  });
}

/** The run that is stored for later. */
export async function suspended(page, game) {
  return JSON.parse(await stored(page, `saves/${game}.json`))?.data.runs.suspended[0];
}

/** The folder and name of each file in IndexedDB. */
export function kept(page) {
  return page.evaluate(async () => {
    const { FileStore } = await import("./files.js");
    return (await new FileStore().all()).map(({ folder, name }) => `${folder}/${name}`);
  });
}

/** The text of the stage's file in IndexedDB, once it has saved itself. */
export async function savedMap(page, game) {
  await frames(page, 45);
  return page.evaluate(async (folder) => {
    const { FileStore } = await import("./files.js");
    const file = (await new FileStore().all()).find((kept) => kept.folder === folder);
    return new TextDecoder().decode(file.bytes);
  }, `maps/${game}`);
}

/** Records each call of one of the program's methods, in `window.calls`. */
export function watchCalls(page, method) {
  return page.evaluate(async (method) => {
    const { prototype } = (await import("./module/fliperama.js")).Hall;
    const original = prototype[method];
    window.calls = [];
    prototype[method] = function (...values) {
      window.calls.push(values);
      return original.apply(this, values);
    };
  }, method);
}

/** Counts the workers that the page starts in `window.workers`, and keeps what they say in `window.reports`. */
export function watchWorkers(page) {
  return page.addInitScript(() => {
    Object.assign(window, { workers: 0, reports: [] });
    window.Worker = class extends Worker {
      constructor(...values) {
        super(...values);
        window.workers++;
        this.addEventListener("message", ({ data }) => window.reports.push(data));
      }
    };
  });
}
