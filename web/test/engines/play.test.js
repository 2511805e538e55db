/** What depends on the browser's engine, in Firefox and in WebKit. These really hide a page, as headless Chromium cannot. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { desktop, frames, GAMES, press, ROOT, scene, scratch, startRun, suspended, until } from "../rig.js";
import { host, report, startServer } from "../room-rig.js";
import { ENGINES, openBrowser } from "./driver.js";

const TICKS = 1800;

async function load(page, url) {
  await page.ask("/url", { url });
  const hasLoaded = () =>
    document.body.dataset.scene === "stopped" ||
    (document.documentElement.dataset.games && document.body.dataset.scene !== "loading");
  await page.waitFor(hasLoaded, "the page");
  assert.equal(await page.evaluate(() => document.querySelector("#cause").textContent), "");
}

async function visit(t, engine, place = "") {
  const [server, page] = await Promise.all([startServer(t), openBrowser(t, engine)]);
  await load(page, server.site + place);
  return { server, page };
}

async function hideTab(page) {
  await page.evaluate(() => {
    window.wasHidden = false;
    document.addEventListener("visibilitychange", () => {
      window.wasHidden ||= document.hidden;
    });
  });
  await page.hideForAMoment();
  assert.ok(await page.evaluate(() => window.wasHidden));
  await frames(page, 2);
}

for (const [name, engine] of Object.entries(ENGINES)) {
  describe(name, () => {
    for (const game of GAMES) {
      test(`${game} plays, pauses in a hidden tab, and has its run after a reload`, async (t) => {
        const { server, page } = await visit(t, engine, `?game=${game}`);
        const pictures = new Set();
        const play = async () => {
          await startRun(page);
          await press(page, "ArrowRight", "Space");
          pictures.add(await page.ask("/screenshot"));
        };
        await until(async () => pictures.size >= 4 && (await scene(page)) === "playing", play, "play");
        await hideTab(page);
        assert.equal(await scene(page), "paused");
        const run = await suspended(page, game);
        assert.ok(run.ticks > 0);

        await load(page, `${server.site}?game=${game}`);
        assert.deepEqual([await scene(page), await suspended(page, game)], ["paused", run]);
      });
    }

    test("the same input gives the same hash as on the desktop", async (t) => {
      const { page } = await visit(t, engine);
      // What Firefox's driver imports is another copy of the module, so the page must do that itself.
      await page.evaluate(() => {
        const textContent = 'import { replay } from "./module/fliperama.js"; window.replay = replay;';
        document.head.append(
          Object.assign(document.createElement("script"), { type: "module", textContent }),
        );
      });
      await page.waitFor(() => "replay" in window, "the module");
      const replay = (...values) => window.replay(...values);
      for (const game of GAMES) {
        const log = join(scratch, `${game}.log`);
        const { hash } = JSON.parse(desktop("sim", game, "--seed", "7", "--ticks", TICKS, "--record", log));
        assert.equal(await page.evaluate(replay, game, readFileSync(log, "utf8"), TICKS), hash, game);
      }
    });

    test("a link leads to a match with a desktop", async (t) => {
      const [server, page] = await Promise.all([startServer(t), openBrowser(t, engine)]);
      const friend = await host(t, server, "--ticks", 300);
      await load(page, `${server.site}#${friend.code}`);
      await page.waitFor(() => document.body.dataset.game === "bomber", "the lobby");
      await startRun(page, () =>
        frames(page, 30)
          .then(() => press(page, "Enter"))
          .then(() => sleep(3000)),
      );
      assert.equal((await report(friend)).ticks, 300);
    });

    test("a stage is made in a phone's layout, and its link plays it", async (t) => {
      const { server, page } = await visit(t, engine);
      await page.evaluate(() => localStorage.setItem("fliperama-touch", '{"largeMenus": true}'));
      await load(page, `${server.site}?game=bomber`);
      await page.evaluate(() => {
        dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch" }));
        dispatchEvent(new PointerEvent("pointerup", { pointerType: "touch" }));
        const { writeText } = Clipboard.prototype;
        Clipboard.prototype.writeText = async function (text) {
          await writeText.call(this, text);
          window.copied = text;
        };
      });
      for (const words of ["Make a stage", "Start", "Share"]) await page.tap(".choice", words);
      await page.waitFor(() => window.copied, "the link");
      const link = await page.evaluate(() => window.copied);
      await page.ask("/url", { url: "about:blank" });
      await load(page, link);
      await page.waitFor(() => document.body.dataset.scene === "playing", "the stage");
    });

    test("the mixer starts in its worklet at the first press", async (t) => {
      const { page } = await visit(t, engine);
      await page.evaluate(() => {
        addEventListener("keydown", () => {
          window.bare = new AudioContext().resume().then(() => true);
        });
        const { connect } = AudioNode.prototype;
        AudioNode.prototype.connect = function (destination) {
          window.ear = connect.call(this, new AnalyserNode(this.context));
          return connect.call(this, destination);
        };
      });
      await press(page, "ArrowRight");
      const canSound = () =>
        Promise.race([window.bare, new Promise((tell) => setTimeout(tell, 10_000, false))]);
      if (!(await page.evaluate(canSound))) return t.skip("this browser runs no sound without a device");
      await page.waitFor(() => {
        const samples = new Float32Array(2048);
        window.ear?.getFloatTimeDomainData(samples);
        return samples.some((sample) => sample !== 0);
      }, "music");
    });

    test("a picked song is kept, and the page opens with its server gone", async (t) => {
      const { server, page } = await visit(t, engine);
      const picker = Object.values(
        await page.ask("/element", { using: "css selector", value: "#picker" }),
      )[0];
      await page.ask(`/element/${picker}/value`, { text: join(ROOT, "games/will/assets/music/title.mid") });
      await page.waitFor(() => document.body.dataset.game === "will", "the song");
      await page.waitFor(() => navigator.serviceWorker.controller !== null, "the service worker");
      server.kill("SIGKILL");
      await server.ended;
      await load(page, server.site);
      const keptNames = async () => {
        const { FileStore } = await import(new URL("files.js", document.baseURI));
        return (await new FileStore().all()).map(({ name }) => name);
      };
      assert.deepEqual([await scene(page), await page.evaluate(keptNames)], ["hall", ["title.mid"]]);
    });
  });
}
