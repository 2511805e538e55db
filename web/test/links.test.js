/** The page as a friend meets it: by a link to a room that a desktop has opened. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { face, PHONE } from "./phone-rig.js";
import { ELSEWHERE, frames, press, reaches, scene, until, visit } from "./rig.js";
import { host, report, startServer } from "./room-rig.js";

const TICKS = 600;

const inLobby = (page) =>
  page.waitForSelector("body[data-game=bomber][data-scene=menu]", { state: "attached" });

async function openRoom(t) {
  const server = await startServer(t);
  return { server, desktop: await host(t, server, "--ticks", TICKS) };
}

/** A press made before the lobby has the host's rules does nothing, so it is tried again. */
function getReady(page, confirm) {
  const isPlaying = async () => (await scene(page)) === "playing";
  const pressAndWait = async () => {
    await frames(page, 30);
    await confirm();
    await page
      .waitForSelector("body[data-scene=playing]", { state: "attached", timeout: 8000 })
      .catch(() => {});
  };
  return until(isPlaying, pressAndWait, "the match");
}

/** Counts what the page sends while it is hidden. */
function countSent() {
  const { send } = WebSocket.prototype;
  window.sent = 0;
  WebSocket.prototype.send = function (message) {
    if (document.hidden) window.sent++;
    send.call(this, message);
  };
}

test("a link lands a phone in the lobby, and it plays the match by touch", async (t) => {
  const { server, desktop } = await openRoom(t);
  const page = await visit(t, { site: server.site, place: `#${desktop.code}`, ready: inLobby, ...PHONE });
  assert.deepEqual(await (await fetch(`${server.site}health`)).json(), { rooms: 1, players: 2 });
  await page.touchscreen.tap(2, 2);
  await getReady(page, async () => {
    const box = await page.locator(face("Enter")).boundingBox();
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  });
  assert.equal((await report(desktop)).ticks, TICKS);
});

test("a hidden tab plays on", async (t) => {
  const { server, desktop } = await openRoom(t);
  const page = await visit(t, { site: server.site, place: desktop.code.toLowerCase(), ready: inLobby });
  await getReady(page, () => press(page, "Enter"));
  await page.evaluate(countSent);
  await page.whileHidden(async () => assert.equal((await report(desktop)).ticks, TICKS));
  assert.ok((await page.evaluate(() => window.sent)) > TICKS / 2);
});

test("over plain HTTP from another machine the page plays, and says why it is silent", async (t) => {
  const { server, desktop } = await openRoom(t);
  const page = await visit(t, { site: `http://${ELSEWHERE}:${server.port}/` });
  await reaches(page, "hall");
  await press(page, "ArrowRight");
  assert.match(await page.textContent("#remark"), /no sound.*HTTPS/);

  // A link to the page that is already open does not load it again.
  await page.goto(`${page.url()}#${desktop.code}`);
  await inLobby(page);
  await getReady(page, () => press(page, "Enter"));
  assert.equal((await report(desktop)).ticks, TICKS);
});
