import assert from "node:assert/strict";
import { test } from "node:test";
import { press, reaches, scene, startRun, visit, watchCalls } from "./rig.js";

test("Caps Lock swapped with Esc pauses", async (t) => {
  const page = await visit(t, { game: "invaders" });
  await startRun(page);
  await page.evaluate(() => {
    for (const type of ["keydown", "keyup"]) {
      dispatchEvent(new KeyboardEvent(type, { code: "CapsLock", key: "Escape" }));
    }
  });
  await reaches(page, "paused");
});

test("a change of layout reaches the program with no key pressed", async (t) => {
  const page = await visit(t, { game: "invaders" });
  await watchCalls(page, "layout");
  await page.evaluate(() => {
    const keyboard = { getLayoutMap: async () => new Map([["KeyA", "q"]]) };
    Object.defineProperty(navigator, "keyboard", { value: keyboard });
  });
  await page.waitForFunction(() => window.calls.some(([layout]) => layout === '[["KeyA","q"]]'));
});

test("a dead key and its letter arrive as one accented letter", async (t) => {
  const page = await visit(t, { game: "invaders" });
  await watchCalls(page, "text");
  await page.evaluate(async () => {
    const { prototype } = (await import("./module/fliperama.js")).Hall;
    const { status } = prototype;
    prototype.status = function () {
      return JSON.stringify({ ...JSON.parse(status.call(this)), typing: true });
    };
  });
  await page.keyboard.press("Shift");
  await page.waitForFunction(() => document.activeElement.id === "typing");
  await page.typeAcute("e");
  await page.waitForFunction(() => window.calls.length > 0);
  await page.keyboard.press("f");
  assert.deepEqual(await page.evaluate(() => window.calls.map(([text]) => text)), ["é", "f"]);
});

/** Whether the page keeps each press from the browser. */
function swallows(page, presses) {
  const isKept = (init) => !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true }));
  return page.evaluate(`${JSON.stringify(presses)}.map(${isKept})`);
}

test("keys act while a Ctrl that is bound is held, and are the browser's shortcuts in menus", async (t) => {
  const bind = () =>
    localStorage.setItem("fliperama/settings.toml", '[keys.invaders]\nfire.arrows = "ControlLeft"');
  const page = await visit(t, { game: "invaders", prepare: (page) => page.addInitScript(bind) });
  const steering = [{ code: "KeyD", key: "d", ctrlKey: true }];
  assert.deepEqual(await swallows(page, steering), [false]);
  await startRun(page);
  await watchCalls(page, "key");
  assert.deepEqual(await swallows(page, steering), [true]);
  assert.deepEqual(await page.evaluate(() => window.calls[0].slice(0, 2)), ["KeyD", true]);
});

test("the page's buttons and the browser's are in the keyboard's reach", async (t) => {
  // Playwright takes a moment to begin catching pickers.
  const page = await visit(t, { prepare: (page) => page.on("filechooser", () => {}) });
  const leaving = [
    { code: "F6", key: "F6" },
    { code: "ArrowLeft", key: "ArrowLeft", altKey: true },
  ];
  assert.deepEqual(await swallows(page, leaving), [false, false]);
  const focusAfter = (...keys) =>
    press(page, ...keys).then(() => page.evaluate(() => document.activeElement.id));
  assert.equal(await focusAfter("ArrowRight", "Shift+Tab"), "full-screen");
  assert.equal(await focusAfter("Shift+Tab"), "open-file");
  await Promise.all([page.waitForEvent("filechooser"), press(page, "Enter")]);
  assert.equal(await scene(page), "hall");
  assert.equal(await focusAfter("Tab", "Tab"), "screen");
  assert.equal(await focusAfter("Shift+Tab", "ArrowLeft"), "screen");
});
