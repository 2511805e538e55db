import assert from "node:assert/strict";
import { test } from "node:test";
import { reaches, startRun, visit, watchCalls } from "./rig.js";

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
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await keyboard.send("Input.insertText", { text: "é" });
  await page.keyboard.press("f");
  assert.deepEqual(await page.evaluate(() => window.calls.map(([text]) => text)), ["é", "f"]);
});
