/** What desktops in a room are told when something goes wrong, and that other rooms play on. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./rig.js";
import { guest, host, pageWithoutPicture, report, slowLine, startServer } from "./room-rig.js";

/** More than a lobby takes, so the round has begun. */
const BYTES_INTO_THE_ROUND = 80_000;
/** `Closed` and a `Reason`, as `crates/room` writes them. */
const [FLOODED, JUNK] = [
  [0, 9],
  [0, 10],
];

async function matchUnderWay(t, server, ticks) {
  const line = await slowLine(t, server, 0);
  const first = await host(t, line, "--seed", 1, "--ticks", ticks);
  const second = guest(t, line, first.code, 2);
  await until(
    () => line.bytes > BYTES_INTO_THE_ROUND,
    () => sleep(50),
    "the round",
  );
  return [first, second];
}

async function assertEndAlike(match, ticks) {
  const [first, second] = await Promise.all(match.map(report));
  assert.deepEqual([first.ticks, second.ticks, second.hash], [ticks, ticks, first.hash]);
}

async function assertTold(sim, words) {
  const { status, stderr } = await sim.ended;
  const lines = stderr.split("\n").filter((line) => line && !line.startsWith("room "));
  assert.deepEqual([status, lines.length], [1, 1], stderr);
  assert.match(lines[0], words);
}

/** Enters the room and sends `message` again and again. Gives the last that the server says. */
function misbehave(page, code, message) {
  const act = ([code, message]) =>
    new Promise((done) => {
      const socket = Object.assign(new WebSocket(`ws://${location.host}/rooms/${code}`), {
        binaryType: "arraybuffer",
      });
      let last;
      let timer;
      socket.onopen = () => {
        socket.send(new Uint8Array([0, 1, 0]));
        timer = setInterval(() => {
          for (let count = 0; count < 500 && socket.bufferedAmount < 1e6; count++)
            socket.send(new Uint8Array(message));
        }, 10);
      };
      socket.onmessage = ({ data }) => {
        last = [...new Uint8Array(data)];
      };
      socket.onclose = () => {
        clearInterval(timer);
        done(last);
      };
    });
  return page.evaluate(act, [code, message]);
}

for (const [signal, words] of [
  ["SIGKILL", /connection to the server/],
  ["SIGTERM", /is shutting down/],
]) {
  test(`everyone is told when the server gets ${signal}`, async (t) => {
    const server = await startServer(t);
    const match = await matchUnderWay(t, server, 36_000);
    server.kill(signal);
    await Promise.all(match.map((sim) => assertTold(sim, words)));
  });
}

test("a guest is told when the host is killed, and another room plays on", async (t) => {
  const server = await startServer(t);
  const [[first, second], other] = await Promise.all(
    [36_000, 900].map((ticks) => matchUnderWay(t, server, ticks)),
  );
  first.kill("SIGKILL");
  await Promise.all([assertTold(second, /host/), assertEndAlike(other, 900)]);
});

test("junk and floods put out only their senders, and a wrong or stale code is named", async (t) => {
  const server = await startServer(t);
  const page = await pageWithoutPicture(t, server);
  const [match, other] = await Promise.all([900, 900].map((ticks) => matchUnderWay(t, server, ticks)));
  const { code } = match[0];
  const toTheHost = [1, 0, 100, ...Array(100).fill(7)];
  assert.deepEqual(await misbehave(page, code, [9, 9, 9]), JUNK);
  assert.deepEqual(await misbehave(page, code, toTheHost), FLOODED);
  await assertTold(guest(t, server, "BBBBBBBB", 3), /BBBB-BBBB/);
  await Promise.all([assertEndAlike(match, 900), assertEndAlike(other, 900)]);
  await assertTold(guest(t, server, code, 3), new RegExp(code.slice(0, 4)));
});
