import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, press, until, visit } from "./rig.js";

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

test("music starts at the first press, and plays on while the page is stalled", async (t) => {
  const page = await visit(t, { prepare: (page) => page.addInitScript(listen) });
  assert.equal(await page.evaluate(() => window.audio), undefined);
  await press(page, "KeyQ");
  await page.waitForFunction(() => window.heard);
  const isPlaying = async () => silentBlocks(await page.evaluate(() => window.heard())) === 0;
  await until(isPlaying, () => frames(page, 10), "music");

  const heard = await page.evaluate((seconds) => {
    const [end, limit] = [window.audio.currentTime + seconds, performance.now() + 30_000];
    while (window.audio.currentTime < end) if (performance.now() > limit) return [];
    return window.heard();
  }, STALL_SECONDS);
  assert.deepEqual([heard.length, silentBlocks(heard)], [32768, 0]);
});
