import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGINE, frames, GAMES, picture, press, scene, startRun, until, visit } from "./rig.js";

/** As on the desktop, in levels of 255. */
const MOST_MEAN_DIFFERENCE = 2;
const VISIBLE_DIFFERENCE = 8;
const MOST_VISIBLE_SHARE = 0.001;

/** A busy machine must not lower the resolution. */
const atFullResolution = (page) =>
  page.addInitScript(() => localStorage.setItem("fliperama/settings.toml", 'resolution = "full"'));

const isOnTheCpu = (page) => page.$eval("canvas", (canvas) => canvas.getContext("2d") !== null);
const canvasSize = (page) => page.$eval("canvas", ({ width, height }) => `${width}x${height}`);
const hasSize = (page, wanted) =>
  until(
    async () => (await canvasSize(page)) === wanted,
    () => frames(page, 2),
    wanted,
  );

test("the page draws at the device's own pixels, and follows a resize", async (t) => {
  const viewport = { width: 640, height: 400 };
  const page = await visit(t, { viewport, deviceScaleFactor: 2, prepare: atFullResolution });
  await hasSize(page, "1280x800");
  await page.setViewportSize({ width: 800, height: 300 });
  await hasSize(page, "1600x600");
});

const skip = ENGINE === "webkit" && 'WebKit calls every GPU "Apple GPU", so no page can tell';
test("a GPU that is only software is not taken", { skip }, async (t) => {
  assert.ok(await isOnTheCpu(await visit(t)));
});

/** Has the CPU draw the next frame that WebGL draws, and compares the two. */
function compareBackEnds(page) {
  return page.evaluate(async (visibleDifference) => {
    const module = await import("./module/fliperama.js");
    const { memory } = await module.default();
    const { prototype } = module.Hall;
    const { paint } = prototype;
    return new Promise((done) => {
      prototype.paint = function (gpu) {
        prototype.paint = paint;
        this.paint(gpu);
        const canvas = document.querySelector("canvas");
        const { width, height } = canvas;
        const copy = new OffscreenCanvas(width, height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const seen = copy.getImageData(0, 0, width, height).data;
        const address = this.pixels();
        const wanted = new Uint8Array(memory.buffer, address, seen.length);
        let [sum, visible] = [0, 0];
        for (let at = 0; at < seen.length; at += 4) {
          const widest = Math.max(...[at, at + 1, at + 2].map((byte) => Math.abs(seen[byte] - wanted[byte])));
          sum += widest;
          visible += widest > visibleDifference;
        }
        done({ mean: sum / (width * height), visible: visible / (width * height) });
      };
    });
  }, VISIBLE_DIFFERENCE);
}

test("WebGL draws what the CPU does, in the hall and in every game", async (t) => {
  for (const game of [undefined, ...GAMES]) {
    const viewport = { width: 700, height: 360 };
    const page = await visit(t, { game, renderer: "gpu", viewport, prepare: atFullResolution });
    if (game) await startRun(page);
    await frames(page, 30);
    const { mean, visible } = await compareBackEnds(page);
    assert.ok(mean <= MOST_MEAN_DIFFERENCE && visible <= MOST_VISIBLE_SHARE, `${game}: ${mean}, ${visible}`);
    await page.close();
  }
});

test("a run goes on with the CPU when the GPU is lost", async (t) => {
  const page = await visit(t, { game: "invaders", renderer: "gpu" });
  await startRun(page);
  await page.$eval("canvas", (canvas) =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  const pictures = new Set();
  const play = async () => {
    await press(page, "Space");
    pictures.add(await picture(page));
  };
  await until(() => pictures.size >= 4, play, "the picture to change");
  assert.ok(await isOnTheCpu(page));
  assert.equal(await scene(page), "playing");
});
