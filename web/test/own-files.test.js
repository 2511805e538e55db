import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  desktop,
  ENGINE,
  frames,
  kept,
  loaded,
  press,
  ROOT,
  reaches,
  scene,
  scratch,
  startRun,
  stored,
  TO_HALL,
  until,
  visit,
  watchWorkers,
} from "./rig.js";

const SONG = join(ROOT, "tests/songs/japanese-title.mid");
const TABLE = join(ROOT, "games/pinbanoid/assets/maps/template.tmx");
const map = (name) => join(ROOT, "tests/maps", name);
/** From Pinbanoid's title. */
const TO_TABLES = ["ArrowDown", "ArrowDown", "Enter"];
const REPLAY_TICKS = 300;

const isAt = (page, game) => page.waitForSelector(`body[data-game=${game}]`, { state: "attached" });

test("a song that is dropped or picked goes to Traveling Will, and is kept", async (t) => {
  const drop = (bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "japanese-title.mid"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  for (const give of [
    (page) => page.evaluate(drop, [...readFileSync(SONG)]),
    (page) => page.setInputFiles("#picker", SONG),
  ]) {
    const page = await visit(t);
    await give(page);
    await isAt(page, "will");
    await startRun(page);
    assert.deepEqual(await kept(page), ["songs/japanese-title.mid"]);
    await page.close();
  }
});

test("a map is played from its list at the next visit, and can be removed there", async (t) => {
  const page = await visit(t);
  await page.setInputFiles("#picker", [map("layer-offset.tmx"), TABLE]);
  await isAt(page, "bomber");
  assert.deepEqual(await kept(page), ["maps/bomber/layer-offset.tmx", "maps/pinbanoid/template.tmx"]);

  for (const keys of [["Enter"], ["Tab", "Tab"]]) {
    await page.goto(new URL("?game=pinbanoid", page.url()).href);
    await loaded(page);
    await frames(page, 60);
    await press(page, ...TO_TABLES, ...keys);
    assert.equal(await scene(page), keys[0] === "Enter" ? "playing" : "menu");
    // The run must not be kept, or it would come back in place of the menu.
    await page.addInitScript(() => localStorage.clear());
  }
  assert.deepEqual(await kept(page), [
    "deleted/maps/pinbanoid/1-template.tmx",
    "maps/bomber/layer-offset.tmx",
  ]);
});

test("a map is opened with the template that is picked with it", async (t) => {
  const page = await visit(t);
  await page.setInputFiles("#picker", [map("from-template.tmx"), map("conveyor.tx")]);
  await isAt(page, "bomber");
  await startRun(page);
  assert.deepEqual(await kept(page), ["maps/bomber/conveyor.tx", "maps/bomber/from-template.tmx"]);
});

test("a map that is opened over a kept run is played, and the run stays kept", async (t) => {
  const page = await visit(t, { game: "pinbanoid" });
  await startRun(page);
  await press(page, ...TO_HALL);
  await reaches(page, "hall");
  const save = () => stored(page, "saves/pinbanoid.json");
  const before = await save();
  assert.ok(before);

  await page.setInputFiles("#picker", TABLE);
  await reaches(page, "paused");
  await startRun(page);
  await frames(page, 120);
  // The last row ends the map's run. The kept one comes back paused, and there that row leaves it.
  await press(page, "Escape", "ArrowUp", "Enter");
  await frames(page, 60);
  assert.equal(await scene(page), "paused");
  await press(page, "ArrowUp", "Enter");
  await reaches(page, "hall");
  assert.equal(await save(), before);
});

test("where IndexedDB is refused, a song still plays and the page says that it is not kept", async (t) => {
  const refuse = () => {
    // WebKit may forget what is set on `indexedDB` itself.
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  };
  const page = await visit(t, { prepare: (page) => page.addInitScript(refuse) });
  await page.setInputFiles("#picker", SONG);
  const isTold = async () => /lasts only until you leave/.test(await page.textContent("#remark"));
  await until(isTold, () => frames(page, 1), "the remark");
  await startRun(page);
});

test("every sample song and map gives the same run as on the desktop", async (t) => {
  const page = await visit(t);
  const samples = (folder, ending) =>
    readdirSync(join(ROOT, folder))
      .filter((name) => ending.test(name) && name !== "from-template.tmx")
      .map((name) => join(ROOT, folder, name));
  const runs = [
    ...samples("tests/songs", /\.mid$/).map((path) => ["will", path]),
    ...samples("tests/maps", /\.tm[xj]$/).map((path) => [
      /dungeon-[^/]*$/.test(path) ? "dungeon" : "bomber",
      path,
    ]),
  ];
  assert.ok(runs.length >= 16);
  const replay = async ([game, log, ticks, bytes]) =>
    (await import("./module/fliperama.js")).replay(game, log, ticks, new Uint8Array(bytes));
  for (const [game, path] of runs) {
    const log = join(scratch, "sample.log");
    const line = `sim ${game} --player random --seed 7 --ticks ${REPLAY_TICKS} --file`;
    const { hash } = JSON.parse(desktop(...line.split(" "), path, "--record", log));
    const values = [game, readFileSync(log, "utf8"), REPLAY_TICKS, [...readFileSync(path)]];
    assert.equal(await page.evaluate(replay, values), hash, path);
  }
});

test("a recording is read by a module that comes only then, and is heard as on the desktop", async (t) => {
  const song = join(ROOT, "tests/recordings/pings.mp3");
  const page = await visit(t, { prepare: watchWorkers });
  assert.equal(await page.evaluate(() => window.workers), 0);
  await page.setInputFiles("#picker", song);
  await isAt(page, "will");
  const isAnalysed = async () => (await stored(page, "saves/will.json"))?.includes("analysis");
  await until(isAnalysed, () => frames(page, 10), "the analysis is stored");
  await startRun(page);
  // WebKit's driver opens private windows, whose IndexedDB takes no Blob.
  const canKeep = ENGINE !== "webkit";
  assert.deepEqual(
    (await kept(page)).filter((name) => name.startsWith("songs/")),
    canKeep ? ["songs/pings.mp3"] : [],
  );
  if (!canKeep) assert.match(await page.textContent("#remark"), /lasts only until you leave/);

  // A run is kept only after its first tick, which waits for the music.
  const playAndPause = async () => {
    if ((await scene(page)) === "paused") await press(page, "Escape");
    await frames(page, 45);
    await press(page, "Escape");
    await frames(page, 10);
  };
  const isKept = async () => (await stored(page, "saves/will.json")).includes("pings.mp3");
  await until(isKept, playAndPause, "the run is kept");
  const { beats } = JSON.parse(desktop("check", song));
  const save = await stored(page, "saves/will.json");
  const delay = Number(save.match(/"delay":([-\d.e]+)/)[1]);
  const played = JSON.parse(save.match(/"beats":(\[[^\]]*\])/)[1]).map((at) => (at - delay).toFixed(3));
  assert.ok(beats.every((at) => played.includes(at.toFixed(3))));

  if (!canKeep) return;
  await page.goto(new URL("?game=will", page.url()).href);
  await loaded(page);
  await frames(page, 60);
  await press(page, "Enter");
  await frames(page, 30);
  assert.equal(await scene(page), "playing");
});
