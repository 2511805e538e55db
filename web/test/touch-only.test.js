/** What stands around the games, worked on a phone with no key and no mouse. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertFitsEveryScreen,
  box,
  choice,
  choose,
  middle,
  PHONE,
  SIDEWAYS,
  says,
  tap,
  touch,
  turn,
  UPRIGHT,
  write,
} from "./phone-rig.js";
import { CLIPBOARD, frames, ROOT, reaches, savedMap, until, visit } from "./rig.js";
import { startServer } from "./room-rig.js";

async function endRun(page) {
  await reaches(page, "playing");
  await frames(page, 60);
  await tap(page, "Escape");
  await choose(page, "End this run");
  await says(page, "Are you sure?");
  await choose(page, "End this run");
}

/** As Safari, it refuses what is not asked for while a tap is being handled. */
function beStrict() {
  for (const [owner, name] of [
    [HTMLInputElement.prototype, "showPicker"],
    [Clipboard.prototype, "writeText"],
  ]) {
    const original = owner[name];
    owner[name] = function (...values) {
      if (!window.event?.isTrusted) console.error(`${name} came outside the tap`);
      return original.apply(this, values);
    };
  }
}
const STRICT = { ...PHONE, ...CLIPBOARD, prepare: (page) => page.addInitScript(beStrict) };

test("players are named with the phone's keyboard, and take their turns in a tournament", async (t) => {
  const page = await visit(t, PHONE);
  await choose(page, "Daily & records", "Players", "New player");
  await write(page, "João");
  await assertFitsEveryScreen(page);
  await choose(page, "Done");
  await says(page, "They start every game");
  await write(page, "Bia");
  await choose(page, "Done", "Back", "Tournament");
  await choice(page, "People").getByLabel("Next").tap();
  await choice(page, /People3/).waitFor();
  await choose(page, "Start");
  await says(page, "Your turn, João!");
  await choose(page, /^Play$/);
  await endRun(page);
  await says(page, "Your turn, Bia!");
});

test("a daily challenge is played, and its replay is sought with a slider", async (t) => {
  const page = await visit(t, PHONE);
  await choose(page, "Daily & records", "Daily challenge", /^Play$/);
  await endRun(page);
  await says(page, "1 day in a row");
  // For a moment after a run, a menu takes no press.
  await until(
    () => choice(page, "Replays").isVisible(),
    () => choose(page, "Back"),
    "the records room",
  );
  await choose(page, "Replays", /Invaders.*\d:\d\d/);
  await page.locator("#replay p", { hasText: "Verified" }).waitFor();
  await until(
    () => page.locator(".button", { hasText: "Step" }).first().isVisible(),
    () => tap(page, "Enter"),
    "a paused replay",
  );
  await assertFitsEveryScreen(page);
  const bar = await box(page, "#replay input");
  await page.touchscreen.tap(bar.x + 2, middle(bar).y);
  await page.locator("#replay p", { hasText: "0:00.00" }).waitFor();
  await page.touchscreen.tap(middle(bar).x, middle(bar).y);
  await frames(page, 6);
  const share = await page.$eval("#replay input", ({ value, max }) => value / max);
  assert.ok(Math.abs(share - 0.5) < 0.05, `at ${share}`);
  await tap(page, "Tab");
  await choose(page, "Take over from here");
  await reaches(page, "playing");
});

test("an export, a map and a song are picked, each inside its tap", async (t) => {
  const page = await visit(t, STRICT);
  const pick = async (label, file) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, label)]);
    await chooser.setFiles(file);
  };
  await choose(page, "Options", "Progress and files");
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Export progress")]);
  await pick("Import progress", await download.path());
  await says(page, "has nothing new");
  await choose(page, "Options", "Progress and files");
  await pick("Open a song or a map", join(ROOT, "games/will/assets/music/title.mid"));
  await choice(page, "Difficulty").waitFor();

  await page.goto(`${page.url()}game=bomber`);
  await choose(page, "Play your stages");
  await says(page, "Make a stage");
  await pick("Choose a map", join(ROOT, "games/bomber/assets/maps/1-2.tmx"));
  await choose(page, "1-2");
  await reaches(page, "playing");
});

test("one phone opens a room, and another writes its code and plays", async (t) => {
  const { site } = await startServer(t);
  const [host, guest] = await Promise.all([visit(t, { site, ...STRICT }), visit(t, { site, ...PHONE })]);
  await choose(host, "Play online", "Host Invaders");
  const code = host.locator("#words p", { hasText: /\w{4}-\w{4}/ });
  await code.waitFor();
  const [line, pane] = [await code.boundingBox(), await box(host, "#words")];
  assert.ok(line.y + line.height <= pane.bottom, "the code shows without scrolling");
  const [letters] = (await code.textContent()).match(/\w{4}-\w{4}/);
  await choose(host, "Copy the link");
  assert.ok((await host.copied()).includes(letters.slice(0, 4)));

  await choose(guest, "Play online", "Join a match");
  await write(guest, letters.toLowerCase());
  await choose(guest, /^Join$/, "Ready");
  await host.locator(".choice:not(.faint)", { hasText: "Start" }).tap();
  await reaches(guest, "playing");
  await guest.locator("#counters dd", { hasText: "3 + 3" }).first().waitFor();
  // Before the server ends, or they would log its absence.
  await Promise.all([host.close(), guest.close()]);
});

test("the editor's cells are a fingertip wide both ways up, and two fingers move the map", async (t) => {
  const page = await visit(t, { game: "dungeon", ...STRICT });
  await choose(page, "Keep the blood", "Make a stage", "Start");
  await says(page, "Ready to play");
  await assertFitsEveryScreen(page);
  const tiles = async () => (await savedMap(page, "dungeon")).match(/<data[^>]*>([^<]*)/)[1].split(",");
  /** The places in the map that a stroke of so many CSS pixels changes. It is then undone. */
  const stroke = async (length) => {
    const room = await box(page, "#room");
    const from = { x: middle(room).x - 150, y: room.y + 30 };
    await touch(page, from);
    await touch(page, { ...from, x: from.x + length });
    await touch(page);
    const painted = await tiles();
    await page.getByLabel("Choice 3", { exact: true }).tap();
    return painted.flatMap((tile, place) => (tile === blank[place] ? [] : [place]));
  };
  const blank = await tiles();
  for (const screen of [UPRIGHT, SIDEWAYS]) {
    await turn(page, screen);
    await frames(page, 10);
    // It could cross no more than eight cells of 40 pixels.
    const { length } = await stroke(279);
    assert.ok(length >= 5 && length <= 8, `${length} cells at ${screen.width}`);
  }
  const [before] = await stroke(0);
  const { x, y } = middle(await box(page, "#room"));
  const pair = (shift) => [0, 1].map((id) => ({ id, x: x + 60 * id + shift, y }));
  for (let step = 0; step <= 20; step++) await touch(page, ...pair(-8 * step));
  await touch(page);
  assert.ok((await stroke(0))[0] >= before + 3);

  await choose(page, /^Play$/);
  await page.locator(".button", { hasText: "Edit" }).first().waitFor();
  await says(page, "Waddle");
  await tap(page, "Escape");
  await choose(page, "Prove it");
  await says(page, "autopilot");
});
