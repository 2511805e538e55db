import assert from "node:assert/strict";
import { test } from "node:test";
import { box, face, inARun, middle, PHONE } from "./phone-rig.js";
import { GAMES, plugInPad, press, pressPad, reaches, scene, startRun, visit, watchCalls } from "./rig.js";

for (const game of GAMES) {
  test(`${game} is started by touch, and takes two fingers at once`, async (t) => {
    const page = await inARun(t, game);
    const boxes = await page.$$eval(".button:not(:empty)", (all) =>
      all.map((one) => one.getBoundingClientRect().toJSON()),
    );
    for (const box of boxes) {
      assert.ok(box.width >= 44 && box.left >= 0 && box.top >= 0 && box.right <= 844 && box.bottom <= 390);
    }
    const thumbs = await Promise.all(
      ["left", "right"].map((side) =>
        page.locator(`.${side} .button:not(:empty)`).last().getAttribute("data-holds"),
      ),
    );
    const places = await Promise.all(thumbs.map((holds) => box(page, face(holds)).then(middle)));
    await watchCalls(page, "touch");
    await page.setFingers(...places);
    await page.waitForFunction(() => document.querySelectorAll(".held").length === 2);
    await page.setFingers();
    await page.waitForFunction(() => !document.querySelector(".held"));
    const calls = await page.evaluate(() => window.calls);
    assert.deepEqual(
      calls.map(([, isDown]) => isDown),
      [true, true, false, false],
    );
    assert.notEqual(calls[0][0], calls[1][0]);
  });
}

test("a tap on the picture chooses in a menu", async (t) => {
  const page = await visit(t, PHONE);
  const { x, y, width, height } = await page.$eval("#room", (room) => room.getBoundingClientRect().toJSON());
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await reaches(page, "menu");
});

test("a gamepad starts a run, and losing it pauses", async (t) => {
  const page = await visit(t, { prepare: plugInPad });
  await startRun(page, () => pressPad(page));
  await page.evaluate(() => window.pads.fill(null));
  await reaches(page, "paused");
});

test("a click lands where it is seen, in a window of any shape", async (t) => {
  const page = await visit(t, { viewport: { width: 480, height: 600 }, deviceScaleFactor: 2 });
  await watchCalls(page, "pointer");
  await page.mouse.click(240, 300);
  assert.deepEqual((await page.evaluate(() => window.calls.at(-1))).slice(0, 2), [480, 600]);
  await reaches(page, "menu");
});

test("the button and Alt+Enter switch full screen", async (t) => {
  const page = await visit(t);
  await page.click("#full-screen");
  await page.waitForFunction(() => document.fullscreenElement);
  await press(page, "Alt+Enter");
  await page.waitForFunction(() => !document.fullscreenElement);
  assert.equal(await scene(page), "hall");
});

test("a press made before the browser tells of full screen is not lost", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => {
    window.changes = [];
    const pressFirst = () => {
      if (window.changes.push(Boolean(document.fullscreenElement)) > 1) return;
      for (const type of ["keydown", "keyup"]) {
        dispatchEvent(new KeyboardEvent(type, { code: "F11", key: "F11" }));
      }
    };
    addEventListener("fullscreenchange", pressFirst, { capture: true });
  });
  await page.click("#full-screen");
  await page.waitForFunction(() => window.changes.length > 1);
  assert.deepEqual(await page.evaluate(() => window.changes), [true, false]);
});
