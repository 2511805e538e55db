import assert from "node:assert/strict";
import { test } from "node:test";
import { touch } from "./phone-rig.js";
import {
  CLIPBOARD,
  desktop,
  frames,
  loaded,
  press,
  reaches,
  savedMap,
  scene,
  visit,
  watchWorkers,
} from "./rig.js";

/** From each game's first screen to the map of a blank stage, and a free place on that map. */
const WAYS = {
  invaders: { keys: ["ArrowDown", "ArrowDown", "ArrowDown"], place: [300, 180] },
  bomber: { keys: ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown"], place: [340, 250] },
  pinbanoid: { keys: ["ArrowDown", "ArrowDown", "ArrowDown"], place: [300, 280] },
  dungeon: { keys: ["Enter", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown"], place: [300, 280] },
};
const PROVE = [550, 27];
const SHARE = [690, 27];
const SETTLING_FRAMES = 45;

async function pressSlowly(page, keys) {
  for (const key of keys) {
    await press(page, key);
    await frames(page, key === "Enter" || key === "Escape" ? SETTLING_FRAMES : 1);
  }
}

async function makeStage(t, game, wishes = {}) {
  const page = await visit(t, { game, ...CLIPBOARD, ...wishes });
  await frames(page, SETTLING_FRAMES);
  await pressSlowly(page, [...WAYS[game].keys, "Enter", "Enter"]);
  return page;
}

for (const [game, { place }] of Object.entries(WAYS)) {
  test(`a stage of ${game} is made, tried and sent as a link`, async (t) => {
    const page = await makeStage(t, game);
    const blank = await savedMap(page, game);
    await page.mouse.click(...place);
    const painted = await savedMap(page, game);
    assert.notEqual(painted, blank);
    await press(page, "Control+z");
    assert.equal(await savedMap(page, game), blank);
    await press(page, "Control+Shift+z");
    assert.equal(await savedMap(page, game), painted);

    for (const wanted of ["playing", "menu"]) {
      await press(page, "p");
      await reaches(page, wanted);
      await frames(page, SETTLING_FRAMES);
    }
    await page.mouse.click(...SHARE);
    await frames(page, SETTLING_FRAMES);
    const link = await page.copied();
    assert.equal(JSON.parse(desktop("sim", game, "--code", link, "--ticks", "1")).game, game);

    const friend = await visit(t, { place: link.slice(link.indexOf("#")) });
    await reaches(friend, "playing");
    assert.match(await savedMap(friend, game), /My stage/);
    await friend.reload();
    await loaded(friend);
    assert.equal(await scene(friend), "hall");
  });
}

test("the autopilot proves a stage in a worker", async (t) => {
  const page = await makeStage(t, "dungeon", { prepare: watchWorkers });
  await page.mouse.click(...PROVE);
  await page.waitForFunction(() =>
    window.reports.some((report) => String(report).includes('"finding":"Proved"')),
  );
});

test("two fingers do not paint", async (t) => {
  const page = await makeStage(t, "bomber", { hasTouch: true });
  const blank = await savedMap(page, "bomber");
  const [x, y] = WAYS.bomber.place;
  for (const shifts of [[0], [0, 40], [-60, 100], []]) {
    await touch(page, ...shifts.map((shift) => ({ x: x + shift, y })));
  }
  assert.equal(await savedMap(page, "bomber"), blank);
});

test("a finger paints", async (t) => {
  const page = await makeStage(t, "bomber", { hasTouch: true });
  const blank = await savedMap(page, "bomber");
  await page.touchscreen.tap(...WAYS.bomber.place);
  assert.notEqual(await savedMap(page, "bomber"), blank);
});

test("the page's buttons stand in the picture's border, or leave its corner to the editor", async (t) => {
  const page = await makeStage(t, "bomber");
  const underCorner = () => page.evaluate(() => document.elementFromPoint(900, 27).id);
  assert.equal(await underCorner(), "screen");
  await page.setViewportSize({ width: 1060, height: 540 });
  await frames(page, 3);
  assert.ok((await page.locator("#tools").boundingBox()).x >= 1010);
  await page.click("#open-file", { trial: true });
});
