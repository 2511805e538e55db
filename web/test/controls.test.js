import assert from "node:assert/strict";
import { test } from "node:test";
import {
  frames,
  GAMES,
  press,
  reaches,
  scene,
  startRun,
  suspended,
  until,
  visit,
  watchCalls,
} from "./rig.js";

const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

function centre(page, holds) {
  return page.evaluate((holds) => {
    const box = document.querySelector(`[data-holds="${holds}"]:not(:empty)`)?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, holds);
}

/** The layout must stay while it is measured, and a busy machine may pause a run. */
async function holdStillOncePlaying() {
  const { prototype } = (await import("./module/fliperama.js")).Hall;
  const { advance } = prototype;
  prototype.advance = function (now) {
    if (document.body.dataset.scene !== "playing") advance.call(this, now);
  };
}

/** Does nothing if the button has just gone. */
async function tap(page, holds) {
  const place = await centre(page, holds);
  if (place) await page.touchscreen.tap(place.x, place.y);
  await frames(page, 4);
}

for (const game of GAMES) {
  test(`${game} is started by touch, and takes two fingers at once`, async (t) => {
    const page = await visit(t, { game, ...PHONE });
    await page.evaluate(holdStillOncePlaying);
    await startRun(page, () => tap(page, "Enter"));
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
    const touchPoints = await Promise.all(
      thumbs.map(async (holds, id) => ({ id, ...(await centre(page, holds)) })),
    );
    await watchCalls(page, "touch");
    const fingers = await page.context().newCDPSession(page);
    await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await page.waitForFunction(() => document.querySelectorAll(".held").length === 2);
    await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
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
  const plugIn = () => {
    window.pads = [
      {
        index: 0,
        id: "Pad",
        mapping: "standard",
        axes: [0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      },
    ];
    navigator.getGamepads = () => window.pads;
  };
  const page = await visit(t, { prepare: (page) => page.addInitScript(plugIn) });
  await startRun(page, async () => {
    for (const pressed of [true, false]) {
      await page.evaluate((pressed) => Object.assign(window.pads[0].buttons[0], { pressed }), pressed);
      await frames(page, 3);
    }
  });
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

test("a hidden tab pauses and stores the run", async (t) => {
  const page = await visit(t, { game: "invaders" });
  await startRun(page);
  // A headless browser hides no tab, so the page is only told that it is hidden.
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await until(
    () => suspended(page, "invaders"),
    () => frames(page, 1),
    "a save",
  );
  await reaches(page, "paused");
});
