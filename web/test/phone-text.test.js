import assert from "node:assert/strict";
import { test } from "node:test";
import { faults, PHONE, SCREENS, tap, turn } from "./phone-rig.js";
import { frames, reaches, startRun, until, visit } from "./rig.js";

/** The rows of the details that can be seen whole, and what is wrong with any of them. */
function details(page) {
  return page.evaluate(() => {
    const list = document.querySelector("#details");
    const rows = [...list.children];
    const room = list.getBoundingClientRect();
    const isInside = (a, b) =>
      Math.min(a.left - b.left, a.top - b.top, b.right - a.right, b.bottom - a.bottom) >= -1;
    const isBlank = (icon) =>
      icon
        .getContext("2d")
        .getImageData(0, 0, icon.width, icon.height)
        .data.every((byte) => byte === 0);
    const wrong = rows.filter(
      (row) =>
        Number.parseFloat(getComputedStyle(row).fontSize) < 11 ||
        row.scrollWidth > row.clientWidth ||
        [...row.querySelectorAll("canvas")].some(isBlank),
    );
    const seen = rows.filter((row) => row.offsetHeight > 0 && isInside(row.getBoundingClientRect(), room));
    const [all, shown, faulty] = [rows, seen, wrong].map((some) => some.map((row) => row.textContent));
    return { all, shown, faulty };
  });
}

for (const [locale, words] of [
  ["en-US", ["Missions", "Antivirus", "Explodes"]],
  ["pt-BR", ["Missões", "Antivírus", "Explode"]],
]) {
  test(`Pinbanoid's missions and guides can be read in a pause on every phone, in ${locale}`, async (t) => {
    const page = await visit(t, { game: "pinbanoid", ...PHONE, locale });
    await startRun(page, () => tap(page, "Enter"));
    for (const screen of SCREENS.toReversed()) {
      await turn(page, screen);
      await page.evaluate(() => ["blur", "focus"].map((type) => dispatchEvent(new Event(type))));
      await reaches(page, "paused");
      await frames(page, 15);
      const { all, faulty } = await details(page);
      assert.deepEqual([faulty, await faults(page, screen)], [[], []], `at ${screen.width}`);
      for (const word of words) {
        const row = all.findIndex((text) => text.includes(word));
        await page.evaluate((row) => {
          document.querySelector("#details").children[row].scrollIntoView({ block: "nearest" });
        }, row);
        assert.ok((await details(page)).shown.includes(all[row]), `${word} at ${screen.width}`);
      }
    }
  });
}

test("on an upright phone, every row has its turn while the run goes on", async (t) => {
  const viewport = { width: 360, height: 640 };
  const page = await visit(t, { game: "pinbanoid", ...PHONE, viewport, locale: "pt-BR" });
  await startRun(page, () => tap(page, "Enter"));
  const seen = new Set();
  const haveAllCome = async () => {
    const { all, shown } = await details(page);
    for (const row of shown) seen.add(row);
    return all.length > 3 && all.every((row) => seen.has(row));
  };
  await until(haveAllCome, () => frames(page, 20), "every row");
});
