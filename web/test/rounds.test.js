/** Two desktops and a browser play Bomber through the server. `ROUNDS=100` makes it the long trial. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { browserGuest, guest, host, pageWithoutPicture, report, slowLine, startServer } from "./room-rig.js";

const IS_TRIAL = "ROUNDS" in process.env;
const ROUNDS = Number(process.env.ROUNDS ?? 1);
const AT_ONCE = Number(process.env.AT_ONCE ?? 4);
/** Where a round is cut short. The trial plays each to its end. */
const TICKS = Number(process.env.TICKS ?? (IS_TRIAL ? 0 : 600));
/** Between each machine and the server, and so twice this between two machines. */
const ROUND_TRIP_MILLISECONDS = 80;
const MOST_STALLS_PERCENT = 2;

test("two desktops and a browser end each round with the same hash", async (t) => {
  const server = await startServer(t);
  const page = await pageWithoutPicture(t, server);
  const length = TICKS ? ["--ticks", TICKS] : [];
  const reports = [];
  let begun = 0;

  const playRounds = async (_, table) => {
    const line = await slowLine(t, server, ROUND_TRIP_MILLISECONDS, `127.0.0.${1 + table}`);
    while (begun < ROUNDS) {
      const seed = 3 * ++begun;
      const first = await host(t, line, "--set", "peers=3", "--set", "rounds=1", "--seed", seed, ...length);
      const second = guest(t, line, first.code, seed + 1);
      const three = await Promise.all([
        report(first),
        report(second),
        browserGuest(page, line, first.code, seed + 2),
      ]);
      const endings = three.map(({ hash, ticks }) => ({ hash, ticks }));
      assert.deepEqual(endings.slice(1), [endings[0], endings[0]], `seed ${seed}`);
      assert.ok(three[0].outcome !== "running" || three[0].ticks === TICKS);
      reports.push(...three);
      if (IS_TRIAL)
        console.log(`seed ${seed}: ${three[0].ticks} ticks, stalls ${three.map(({ stalls }) => stalls)}`);
    }
  };
  await Promise.all(Array.from({ length: Math.min(AT_ONCE, ROUNDS) }, playRounds));

  const sum = (field) => reports.reduce((total, report) => total + report[field], 0);
  const percent = (100 * sum("stalls")) / sum("ticks");
  t.diagnostic(
    `${ROUNDS} rounds: ${sum("stalls")} stalls in ${sum("ticks")} ticks, or ${percent.toFixed(2)}%`,
  );
  // Stalls depend on how busy the machine is, so only the trial is held to them.
  if (IS_TRIAL) assert.ok(percent < MOST_STALLS_PERCENT);
});
