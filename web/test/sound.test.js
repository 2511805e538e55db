import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGINE, frames, press, startRun, until, visit } from "./rig.js";

const STALL_SECONDS = 0.8;
const BLOCK = 128;

/** Keeps the last 32,768 samples that go to the speakers, for `window.heard()`. */
function listen() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (destination) {
    const ear = new AnalyserNode(this.context, { fftSize: 32768 });
    connect.call(this, ear);
    window.audio = this.context;
    window.heard = () => {
      const samples = new Float32Array(ear.fftSize);
      ear.getFloatTimeDomainData(samples);
      return [...samples];
    };
    return connect.call(this, destination);
  };
}

function silentBlocks(samples) {
  const starts = Array.from({ length: samples.length / BLOCK }, (_, block) => block * BLOCK);
  return starts.filter((start) => samples.slice(start, start + BLOCK).every((sample) => sample === 0)).length;
}

function stallAndListen(seconds) {
  const [end, limit] = [window.audio.currentTime + seconds, performance.now() + 30_000];
  while (window.audio.currentTime < end) if (performance.now() > limit) return [];
  return window.heard();
}

/** Firefox tells a page of the audio thread's work only once the page is free again. */
async function stallAndThenListen(seconds) {
  const [end, limit] = [window.audio.currentTime + seconds, performance.now() + 1000 * seconds];
  while (performance.now() < limit);
  while (window.audio.currentTime < end) await new Promise((next) => setTimeout(next));
  return window.heard();
}

test("music starts at the first press, and plays on while the page is stalled", async (t) => {
  const page = await visit(t, { prepare: (page) => page.addInitScript(listen) });
  assert.equal(await page.evaluate(() => window.audio), undefined);
  await press(page, "KeyQ");
  await page.waitForFunction(() => window.heard);
  const isPlaying = async () => silentBlocks(await page.evaluate(() => window.heard())) === 0;
  await until(isPlaying, () => frames(page, 10), "music");

  const heard = await page.evaluate(
    ENGINE === "firefox" ? stallAndThenListen : stallAndListen,
    STALL_SECONDS,
  );
  assert.deepEqual([heard.length, silentBlocks(heard)], [32768, 0]);
});

/** Notes in `window.lags`, at each frame, how many seconds the run is behind the music that is heard. */
async function watchLag(hasTrueStamps) {
  const { prototype } = (await import("./module/fliperama.js")).Hall;
  const { hear, advance } = prototype;
  let songsStart = 0;
  window.lags = [];
  const leads = [];
  const lead = () => {
    if (hasTrueStamps) {
      const { contextTime, performanceTime } = window.audio.getOutputTimestamp();
      return performanceTime / 1000 - contextTime;
    }
    // The audio clock moves in steps, and is right just after one.
    leads.push(performance.now() / 1000 - window.audio.currentTime);
    return Math.min(...leads.slice(-30));
  };
  prototype.hear = function (report, lead) {
    // One byte for the take, then a moment on the audio clock and the song's second at it.
    const figures = new DataView(report.buffer);
    songsStart = figures.getFloat64(1, true) - figures.getFloat64(9, true);
    hear.call(this, report, lead);
  };
  prototype.advance = function (now) {
    advance.call(this, now);
    const run = this.songSeconds();
    if (!(run > 1)) return;
    window.lags.push(now - lead() - songsStart - run);
  };
}

test("Traveling Will keeps time with what is heard, and pauses if the sound is taken away", async (t) => {
  const page = await visit(t, { game: "will", prepare: (page) => page.addInitScript(listen) });
  await page.evaluate(watchLag, ENGINE === "chromium");
  // Drawing makes up the part of a tick. A busy machine pauses the run, which then counts in again.
  const isInStep = (lag) => lag > -0.01 && lag < 1 / 60 + 0.01;
  const lags = () => page.evaluate(() => window.lags.slice(-30));
  const play = () => startRun(page).then(() => frames(page, 10));
  await until(async () => (await lags()).filter(isInStep).length >= 25, play, "the run to be in step");

  await page.evaluate(() => window.audio.suspend());
  await page.waitForSelector("body[data-scene=paused]", { state: "attached" });
});
