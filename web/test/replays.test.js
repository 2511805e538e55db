import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desktop, frames, press, reaches, scratch, startRun, visit } from "./rig.js";

test("a replay from the desktop plays, and is saved again as the same file", async (t) => {
  const file = join(scratch, "desktop.replay");
  desktop("sim", "pinbanoid", "--ticks", "900", "--record", file);
  const page = await visit(t);
  await page.setInputFiles("#picker", file);
  await reaches(page, "menu");
  await frames(page, 120);
  // A replay that had been refused would have no menu.
  const toFile = ["Tab", "ArrowUp", "ArrowUp", "Enter"];
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, ...toFile)]);
  assert.deepEqual(readFileSync(await download.path()), readFileSync(file));
});

test("a clip is downloaded as a GIF", async (t) => {
  const page = await visit(t, { game: "invaders" });
  await startRun(page);
  await frames(page, 30);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "F9")]);
  assert.equal(readFileSync(await download.path(), "latin1").slice(0, 6), "GIF89a");
});
