import assert from "node:assert/strict";
import { test } from "node:test";
import {
  box,
  choice,
  face,
  faults,
  inARun,
  middle,
  PHONE,
  SCREENS,
  SIDEWAYS,
  tap,
  touch,
  turn,
} from "./phone-rig.js";
import {
  frames,
  GAMES,
  loaded,
  plugInPad,
  pressPad,
  reaches,
  scene,
  startRun,
  visit,
  watchCalls,
} from "./rig.js";

const held = (page) => page.$$eval(".held", (all) => all.map(({ dataset }) => dataset.holds));

/** Puts a finger down on the first button, slides it over the others, and leaves it down. */
async function slide(page, ...names) {
  for (const holds of names) await touch(page, middle(await box(page, face(holds))));
}

/** A run that stands still hears no button, but does notice a lost focus. */
const pause = (page) => page.evaluate(() => ["blur", "focus"].map((type) => dispatchEvent(new Event(type))));
const resume = (page) => startRun(page, () => tap(page, "Escape"));

function setOption(page, name, value) {
  return page.$eval(
    `#touch-panel [name=${name}]`,
    (input, value) => {
      input[typeof value === "boolean" ? "checked" : "value"] = value;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    },
    value,
  );
}

for (const game of GAMES) {
  test(`${game}'s buttons keep clear of the picture and the notch at every size, and turning pauses`, async (t) => {
    // Its captions are the longer.
    const page = await inARun(t, game, { locale: "pt-BR" });
    for (const screen of SCREENS) {
      await turn(page, screen);
      assert.equal(await scene(page), screen === SIDEWAYS ? "playing" : "paused");
      await resume(page);
      // Bomber's story begins with speech.
      await page.waitForSelector(game === "bomber" ? "#words p" : "#counters dd");
      assert.deepEqual(await faults(page, screen), [], `at ${screen.width}`);
      assert.equal(await page.isVisible("#advice"), screen.height > screen.width);
    }
    // The panel is filled when it is first opened.
    await page.evaluate(() => document.querySelector("#touch-options").click());
    for (const screen of SCREENS) {
      await turn(page, screen);
      await resume(page);
      for (const [size, swap] of [
        ["80", false],
        ["140", true],
      ]) {
        await setOption(page, "size", size);
        await setOption(page, "swap", swap);
        await frames(page, 2);
        assert.deepEqual(await faults(page, screen), [], `at ${screen.width} and ${size}%`);
      }
    }
  });
}

test("menus are worked in large letters, on every screen", async (t) => {
  const page = await visit(t, PHONE);
  for (const words of ["Options", "Assists", "Back", "Back", "Records", "Back", "Play"]) {
    await choice(page, words).waitFor();
    for (const screen of SCREENS) {
      await turn(page, screen);
      assert.deepEqual(await faults(page, screen), [], `before ${words}, at ${screen.width}`);
    }
    const before = await page.textContent("#choices");
    await choice(page, words).tap();
    await page.waitForFunction((before) => document.querySelector("#choices").textContent !== before, before);
  }
  await reaches(page, "menu");
});

test("a tap on an arrow steps a value once, and is no click on the picture", async (t) => {
  const page = await visit(t, PHONE);
  await choice(page, "Options").tap();
  const level = Number((await choice(page, "Music").textContent()).match(/\d+/));
  await watchCalls(page, "mouse");
  await choice(page, "Music").getByLabel("Previous").tap();
  await choice(page, `${level - 10}%`).waitFor();
  assert.equal(await page.evaluate(() => window.calls.length), 2);
});

test("a finger that pulls the plunger down over a flipper keeps the plunger", async (t) => {
  const page = await inARun(t, "pinbanoid");
  await slide(page, "launch", "right");
  assert.deepEqual(await held(page), ["launch"]);
});

test("a thumb rolls across the direction pad, and no further", async (t) => {
  const page = await inARun(t, "dungeon");
  await slide(page, "left", "right", "jump");
  assert.deepEqual(await held(page), ["right"]);
});

test("a pause keeps the picture's size", async (t) => {
  const page = await inARun(t, "dungeon");
  const room = await box(page, "#room");
  await pause(page);
  await choice(page, "Resume").waitFor();
  assert.deepEqual(await box(page, "#room"), room);
});

test("the buttons are resized and swapped, flippers keep their sides, and the choice is kept", async (t) => {
  const page = await inARun(t, "pinbanoid");
  const usual = await box(page, face("launch"));
  await pause(page);
  await page.tap("#touch-options");
  await page.getByLabel("Swap left and right").tap();
  await page.getByLabel("Size").fill("140");
  await page.reload();
  await loaded(page);
  await startRun(page, () => tap(page, "Enter"));
  const [launch, left, right] = await Promise.all(
    ["launch", "left", "right"].map((id) => box(page, face(id))),
  );
  assert.ok(launch.width > 1.3 * usual.width);
  assert.ok(launch.x === left.x && left.x < right.x);
});

test("a second player's pad does not take the buttons from the first", async (t) => {
  const page = await visit(t, { game: "invaders", ...PHONE, prepare: plugInPad });
  await choice(page, "Arcade").tap();
  await choice(page, "Two players").tap();
  await page.getByText("Tap A").waitFor();
  await tap(page, "Enter");
  await pressPad(page);
  await page.touchscreen.tap(422, 20);
  await startRun(page, () => tap(page, "Enter"));
  await pressPad(page);
  assert.ok(await page.isVisible(face("fire")));
});
