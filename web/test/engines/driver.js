/** Firefox and WebKit, worked through WebDriver, since Playwright drives only its own builds of them. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch, until } from "../rig.js";

const HIDDEN_MILLISECONDS = 1000;

export const ENGINES = {
  Firefox: {
    command: (port) => ["geckodriver", ["--port", port, "--websocket-port", 0]],
    async hideForAMoment(ask) {
      const own = await ask("/window");
      await ask("/window", await ask("/window/new", { type: "tab" }));
      await sleep(HIDDEN_MILLISECONDS);
      await ask("/window", undefined, "DELETE");
      await ask("/window", { handle: own });
    },
  },
  WebKit: {
    command: (port) => ["WebKitWebDriver", [`--port=${port}`]],
    // Its driver cannot bring another tab to the front.
    async hideForAMoment(ask) {
      await ask("/window/minimize", {});
      await sleep(HIDDEN_MILLISECONDS);
      await ask("/window/rect", { x: 0, y: 0 });
    },
  },
};

const KEYS = { Enter: "\uE006", Escape: "\uE00C", Tab: "\uE004", ArrowRight: "\uE014", Space: " " };
const SCRIPT_MILLISECONDS = 120_000;

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A browser with a new profile, which ends with the test. */
export async function openBrowser(test, { command, hideForAMoment }) {
  const port = await freePort();
  const home = mkdtempSync(join(scratch, "browser-"));
  const driver = spawn(...command(port), { stdio: "ignore", env: { ...process.env, HOME: home } });
  let place = `http://127.0.0.1:${port}`;
  const ask = async (path, body, method = body ? "POST" : "GET") => {
    const answer = await fetch(place + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    assert.ok(answer.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  };
  test.after(async () => {
    await ask("", undefined, "DELETE").catch(() => {});
    driver.kill();
  });
  await until(
    () => ask("/status").catch(() => false),
    () => sleep(100),
    "the driver",
  );
  const alwaysMatch = { timeouts: { script: SCRIPT_MILLISECONDS } };
  place += `/session/${(await ask("/session", { capabilities: { alwaysMatch } })).sessionId}`;

  const evaluate = (script, ...args) =>
    ask("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const keys = (type, key) =>
    ask("/actions", { actions: [{ type: "key", id: "keys", actions: [{ type, value: KEYS[key] }] }] });
  return {
    ask,
    evaluate,
    hideForAMoment: () => hideForAMoment(ask),
    /** As Playwright's, so that the rig's helpers serve. */
    keyboard: {
      down: (key) => keys("keyDown", key),
      up: (key) => keys("keyUp", key),
      press: (key) => keys("keyDown", key).then(() => keys("keyUp", key)),
    },
    /** A finger on the middle of the first element that has the words. */
    async tap(selector, words = "") {
      const find = (selector, words) => {
        const found = [...document.querySelectorAll(selector)].find((one) => one.textContent.includes(words));
        found?.scrollIntoView({ block: "nearest" });
        const box = found?.getBoundingClientRect();
        return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
      };
      await until(
        () => evaluate(find, selector, words),
        () => sleep(100),
        `${selector} ${words}`,
      );
      const actions = [
        { type: "pointerMove", ...(await evaluate(find, selector, words)) },
        ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
      ];
      await ask("/actions", {
        actions: [{ type: "pointer", id: "hand", parameters: { pointerType: "touch" }, actions }],
      });
    },
    waitFor: (script, what) =>
      until(
        () => evaluate(script),
        () => sleep(100),
        what,
      ),
  };
}
