import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import {
  desktop,
  frames,
  loaded,
  press,
  scene,
  scratch,
  startRun,
  stored,
  suspended,
  TO_HALL,
  until,
  visit,
} from "./rig.js";

/** From the hall to Options → Progress and files. */
const TO_FILES = ["Tab", "ArrowUp", "Enter"];

test("progress goes from a browser to the desktop program, and back to another", async (t) => {
  const first = await visit(t, { game: "invaders" });
  await startRun(first);
  const [download] = await Promise.all([
    first.waitForEvent("download"),
    press(first, ...TO_HALL, ...TO_FILES, "Enter"),
  ]);
  const run = await suspended(first, "invaders");
  assert.match(desktop("import", await download.path()), /Imported: Invaders/);
  await first.close();

  const carried = join(scratch, "carried.json");
  desktop("export", carried);
  const second = await visit(t);
  const [picker] = await Promise.all([
    second.waitForEvent("filechooser"),
    press(second, ...TO_FILES, "ArrowDown", "Enter"),
  ]);
  // An Enter that comes before the file has been read asks for a file again.
  second.on("filechooser", () => {});
  await picker.setFiles(carried);
  await until(
    () => suspended(second, "invaders"),
    () => press(second, "Enter"),
    "the import",
  );
  assert.deepEqual(await suspended(second, "invaders"), run);
});

test("where storage is refused, play goes on and the page says so", async (t) => {
  const refuse = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  const page = await visit(t, { game: "invaders", prepare: (page) => page.addInitScript(refuse) });
  assert.match(await page.textContent("#remark"), /refuses to store/);
  await startRun(page);
  await press(page, ...TO_HALL, "Enter");
  assert.equal(await scene(page), "paused");
});

test("two tabs both save, and neither overwrites the other", async (t) => {
  const first = await visit(t, { game: "invaders" });
  const second = await first.newTab();
  await second.goto(first.url());
  await loaded(second);
  const runs = async (page) =>
    JSON.parse(await stored(page, "saves/invaders.json"))?.data.runs.suspended ?? [];
  for (const [before, page] of [first, second].entries()) {
    await page.bringToFront();
    await startRun(page);
    await frames(page, 10);
    await press(page, "Escape");
    await until(
      async () => (await runs(page)).length > before,
      () => frames(page, 1),
      "the tab's run",
    );
  }
  assert.equal((await runs(second)).length, 2);
});

test("a page that cannot store asks before it goes, and offers a download", async (t) => {
  const page = await visit(t, { game: "invaders" });
  const mayGo = () => page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await startRun(page);
  assert.equal(await mayGo(), true);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await frames(page, 10);
  assert.equal(await mayGo(), false);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "ArrowDown", "Enter")]);
  assert.match(desktop("import", await download.path()), /Invaders: a kept run/);
});

for (const [fault, answer, message] of [
  ["a lost connection", (route) => route.abort(), /could not be loaded/],
  ["a module that the browser cannot compile", (route) => route.fulfill({ body: "no module" }), /cannot run/],
]) {
  test(`${fault} is told plainly`, async (t) => {
    const page = await visit(t, { faultless: false, prepare: (page) => page.route(/\.wasm$/, answer) });
    assert.match(await page.innerText("#curtain"), message);
  });
}

test("the progress bar is full when the program has come", async (t) => {
  const [value, max] = await (await visit(t)).$eval("#progress", (bar) => [bar.value, bar.max]);
  assert.ok(max > 1e6 && value === max, `${value} of ${max}`);
});

test("the picker opens while the press that asked for it is being handled, as Safari demands", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => {
    document.querySelector("#picker").showPicker = () => {
      window.openedIn = window.event?.type;
    };
  });
  await press(page, ...TO_FILES, "ArrowDown");
  await page.keyboard.down("Enter");
  await frames(page, 10);
  await page.keyboard.up("Enter");
  assert.equal(await page.evaluate(() => window.openedIn), "keyup");
});
