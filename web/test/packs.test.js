import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, loaded, pauseRun, press, reaches, scene, startRun, stored, visit, waitFor } from "./rig.js";

const PACKS = /\/packs\//;
/** Places in the records room. */
const PLAYERS = [830, 120];
const NEW_PLAYER = [550, 262];

/** Keeps the packs from the page until the function that it gives is called. */
async function holdPacks(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(PACKS, (route) => released.then(() => route.continue()));
  return release;
}

test("the hall shows before the games have come, and a game chosen then opens with its run", async (t) => {
  const page = await visit(t, { game: "dungeon" });
  await startRun(page);
  await frames(page, 30);
  await pauseRun(page);
  const save = await stored(page, "saves/dungeon.json");

  const release = await holdPacks(page);
  await page.goto(page.url().split("?")[0]);
  await reaches(page, "hall");
  await frames(page, 60);
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight", "Enter");
  assert.equal(await scene(page), "hall");

  release();
  await reaches(page, "paused");
  assert.equal(await page.evaluate(() => document.body.dataset.game), "dungeon");
  assert.equal(await stored(page, "saves/dungeon.json"), save);
});

/** Counts the light pixels where the first of two players' cards has its name. */
function inkOfFirstName(page) {
  return page.evaluate(async () => {
    // WebGL's canvas can be read only in the frame that drew it.
    await new Promise(requestAnimationFrame);
    const copy = new OffscreenCanvas(960, 540).getContext("2d");
    copy.drawImage(document.querySelector("canvas"), 0, 0, 960, 540);
    const { data } = copy.getImageData(300, 308, 80, 18);
    return data.filter((byte, index) => index % 4 === 1 && byte > 200).length;
  });
}

test("a name in the fallback font shows once its outlines have come", async (t) => {
  const page = await visit(t);
  const settle = () => frames(page, 45);
  await press(page, "ArrowUp").then(settle);
  await page.mouse.click(...PLAYERS).then(settle);
  await page.mouse.click(...NEW_PLAYER).then(settle);
  for (const name of ["Жанна", "Ana"]) {
    await page.keyboard.insertText(name).then(settle);
    await press(page, "Enter").then(settle);
  }

  const release = await holdPacks(page);
  await page.reload();
  await reaches(page, "hall").then(settle);
  assert.equal(await inkOfFirstName(page), 0);
  release();
  await loaded(page).then(settle);
  assert.ok((await inkOfFirstName(page)) > 100);
});

for (const [fault, answer] of Object.entries({
  missing: { status: 404 },
  damaged: { body: "a login page" },
})) {
  test(`a pack that is ${fault} stops the page, which can be opened again`, async (t) => {
    const prepare = (page) => page.route(PACKS, (route) => route.fulfill(answer), { times: 1 });
    const page = await visit(t, { prepare, faultless: false, ready: (page) => reaches(page, "stopped") });
    assert.match(await page.textContent("#message"), /could not be loaded/);
    await page.click("#again");
    // The page cannot be asked while it is being replaced.
    await waitFor(async () => (await scene(page).catch(() => "stopped")) !== "stopped", "another loading");
    await loaded(page);
    assert.equal(await scene(page), "hall");
  });
}
