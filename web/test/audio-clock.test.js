import assert from "node:assert/strict";
import { test } from "node:test";
import { clockLead } from "../audio-clock.js";

const NOW = 10;
const firefoxOn = (system) => `Mozilla/5.0 (${system}; rv:153.0) Gecko/20100101 Firefox/153.0`;
const stamping = (contextTime, performanceTime) => ({
  currentTime: 4,
  baseLatency: 0,
  outputLatency: 0.25,
  getOutputTimestamp: () => ({ contextTime, performanceTime }),
});

test("the latency counts, whether a stamp is true, empty, far off, or Firefox's", () => {
  for (const context of [stamping(3.75, 10_000), stamping(0, 0), stamping(4, 14_000)]) {
    assert.equal(clockLead(context, NOW, "Safari/605.1.15"), 6.25);
  }
  assert.equal(clockLead(stamping(3.75, 9750), NOW, firefoxOn("Windows NT 10.0")), 6.25);
});

test("Firefox on Linux is not asked for its latency", () => {
  const freeze = () => assert.fail("this can freeze the tab");
  const context = Object.defineProperty({ currentTime: 4, getOutputTimestamp: freeze }, "outputLatency", {
    get: freeze,
  });
  assert.equal(clockLead(context, NOW, firefoxOn("X11; Linux x86_64")), 6);
});
