import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  desktop,
  frames,
  GAMES,
  loaded,
  pauseRun,
  picture,
  press,
  reaches,
  scene,
  scratch,
  startRun,
  stored,
  suspended,
  until,
  visit,
  waitFor,
} from "./rig.js";

const HIDDEN_MILLISECONDS = 300;
const REPLAY_TICKS = 3600;
/** Will keeps no unfinished run, and a level takes minutes. Tab on its map changes its progress: the gender. */
const KEYS_TO_PROGRESS = { will: ["Tab", "Tab", "Enter"] };

for (const [place, game] of GAMES.entries()) {
  test(`${game} is played from the hall by keys, and its progress is there after a reload`, async (t) => {
    const page = await visit(t);
    await press(page, ...Array(place).fill("ArrowRight"));
    await press(page, "Enter");
    await reaches(page, "menu");
    await startRun(page, () => press(page, ...(KEYS_TO_PROGRESS[game] ?? ["Enter"])));
    assert.equal(await page.evaluate(() => document.body.dataset.game), game);

    const pictures = new Set();
    const play = async () => {
      // A busy machine stalls the music, and that pauses a run.
      await startRun(page);
      await page.keyboard.down("ArrowRight");
      await press(page, "Space", "KeyX");
      await page.keyboard.up("ArrowRight");
      pictures.add(await picture(page));
    };
    await until(() => pictures.size >= 6, play, "the picture to change");

    await pauseRun(page);
    const save = await stored(page, `saves/${game}.json`);
    assert.ok(JSON.parse(save).data.runs.suspended[0].ticks > 0);

    await page.reload();
    await loaded(page);
    await frames(page, 2);
    await press(page, "Enter");
    await page.waitForSelector("body:not([data-scene=hall])", { state: "attached" });
    const found = await page.evaluate(() => [document.body.dataset.game, document.body.dataset.scene]);
    assert.deepEqual(found, [game, "paused"]);
    assert.equal(await stored(page, `saves/${game}.json`), save);
  });

  test(`${game} pauses in a hidden tab, and has its run after a reload`, async (t) => {
    const page = await visit(t, { game });
    // A run is kept only after its first tick, and Will's waits for the music.
    const playAndHide = async () => {
      await startRun(page);
      await frames(page, 30);
      // A busy machine stalls the music, and that pauses a run.
      if ((await scene(page)) !== "playing") return false;
      await page.whileHidden(() => sleep(HIDDEN_MILLISECONDS));
      await frames(page, 2);
      assert.equal(await scene(page), "paused");
      return suspended(page, game);
    };
    const run = await waitFor(playAndHide, "a kept run");
    assert.ok(run.ticks > 0);

    await page.reload();
    await loaded(page);
    assert.deepEqual([await scene(page), await suspended(page, game)], ["paused", run]);
  });
}

test("the same input gives the same hash as on the desktop", async (t) => {
  const page = await visit(t);
  for (const game of GAMES) {
    for (const player of ["bot", "random"]) {
      const log = join(scratch, `${game}.log`);
      const line = `sim ${game} --player ${player} --seed 7 --ticks ${REPLAY_TICKS} --record`;
      const { hash } = JSON.parse(desktop(...line.split(" "), log));
      const replay = async (values) => (await import("./module/fliperama.js")).replay(...values);
      assert.equal(
        await page.evaluate(replay, [game, readFileSync(log, "utf8"), REPLAY_TICKS]),
        hash,
        `${game}, ${player}`,
      );
    }
  }
});
