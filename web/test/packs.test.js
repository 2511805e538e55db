import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, loaded, press, reaches, scene, startRun, stored, until, visit } from "./rig.js";

const PACKS = "**/packs/*";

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
  const isPaused = async () => (await scene(page)) === "paused";
  await until(isPaused, () => press(page, "Escape"), "a pause");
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

for (const [fault, answer] of Object.entries({
  missing: { status: 404 },
  damaged: { body: "a login page" },
})) {
  test(`a pack that is ${fault} stops the page, which can be opened again`, async (t) => {
    const prepare = (page) => page.route(PACKS, (route) => route.fulfill(answer), { times: 1 });
    const page = await visit(t, { prepare, faultless: false, ready: (page) => reaches(page, "stopped") });
    assert.match(await page.textContent("#message"), /could not be loaded/);
    await Promise.all([page.waitForEvent("load"), page.click("#again")]);
    await loaded(page);
    assert.equal(await scene(page), "hall");
  });
}
