/** The page as an app: installed, with no network, updated, and kept awake. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import {
  ENGINE,
  frames,
  kept,
  loaded,
  pauseRun,
  ROOT,
  reaches,
  scene,
  startRun,
  TYPES,
  visit,
  waitFor,
} from "./rig.js";

const SITE = join(ROOT, "dist/web");
const BUILT = readdirSync(SITE).find((name) => name.startsWith("release-"));

/** Offers the built site under the name in `release`, and has no other release. It drops what `fails` names. */
async function changingSite(t) {
  const site = { release: BUILT, fails: /^$/ };
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.slice("/hall/".length) || "index.html";
    if (site.fails.test(name)) return response.destroy();
    const isGone = name.startsWith("release-") && !name.startsWith(site.release);
    const bytes =
      !isGone && (await readFile(join(SITE, name.replace(site.release, BUILT))).catch(() => false));
    const headers = { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" };
    response.writeHead(bytes ? 200 : 404, { ...headers, "Cache-Control": "no-store" });
    const namesRelease = ["index.html", "offline.js"].includes(name);
    response.end(namesRelease ? String(bytes).replace(BUILT, site.release) : bytes || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const address = `http://127.0.0.1:${server.address().port}/hall/`;
  const page = await visit(t, { site: address, serviceWorkers: "allow", faultless: false });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { site, page };
}

/** Loads the page again, and gives the releases that its files came from. */
async function releasesAfterReload(page) {
  await page.reload();
  await loaded(page);
  assert.equal(await scene(page), "hall");
  const files = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return [...new Set(files.flatMap((file) => file.match(/release-\w+/) ?? []))];
}

const skip = ENGINE !== "chromium" && "only Chromium says whether it would install a page";
test("it can be installed", { skip }, async (t) => {
  const { page } = await changingSite(t);
  const { installabilityErrors } = await page.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  const { errors, manifest } = await page.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl], [[], page.url().split("?")[0]]);
});

test("it plays with no network, and has the song that was picked", async (t) => {
  const { site, page } = await changingSite(t);
  await page.setInputFiles("#picker", join(ROOT, "games/will/assets/music/title.mid"));
  await waitFor(async () => (await kept(page)).length, "the song");
  site.fails = /./;
  await page.goto(`${page.url()}game=dungeon`);
  await loaded(page);
  await startRun(page);
  assert.deepEqual(await kept(page), ["songs/title.mid"]);
  assert.ok(await page.evaluate(async () => (await fetch("module/worker_bg.wasm")).ok));
});

test("an update shows at the next visit, and no page has files of two releases", async (t) => {
  const { site, page } = await changingSite(t);
  const updateEnds = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.getRegistration(location.href);
      await registration.update();
      while (registration.installing) await new Promise((done) => setTimeout(done, 50));
      return registration.waiting !== null;
    });

  Object.assign(site, { release: "release-next", fails: /worker_bg/ });
  assert.ok(await page.evaluate(async () => (await fetch("module/worker_bg.wasm")).ok), "an open page's own");
  assert.deepEqual(await releasesAfterReload(page), ["release-next"]);
  assert.equal(await updateEnds(), false);
  site.fails = /./;
  assert.deepEqual(await releasesAfterReload(page), [BUILT], "the update came only in part");

  site.fails = /^$/;
  assert.equal(await updateEnds(), true);
  site.fails = /./;
  assert.deepEqual(await releasesAfterReload(page), ["release-next"]);
});

function watchWishes() {
  window.wishes = { locks: 0, persists: 0 };
  const request = async () => {
    window.wishes.locks++;
    return { release: () => window.wishes.locks-- };
  };
  const persist = async () => window.wishes.persists++;
  Object.defineProperties(navigator, { wakeLock: { value: { request } }, storage: { value: { persist } } });
  navigator.audioSession = { type: "auto" };
}

test("a run keeps the screen awake, sounds past a silent switch, and has its storage made lasting", async (t) => {
  const page = await visit(t, { game: "invaders", prepare: (page) => page.addInitScript(watchWishes) });
  const wishes = () => frames(page, 3).then(() => page.evaluate(() => window.wishes));
  assert.deepEqual(await wishes(), { locks: 0, persists: 0 });
  await startRun(page);
  assert.deepEqual(await wishes(), { locks: 1, persists: 0 });
  assert.equal(await page.evaluate(() => navigator.audioSession.type), "playback");
  await pauseRun(page);
  assert.deepEqual(await wishes(), { locks: 0, persists: 1 });
});

test("the page's own words are in the language that the player chose, from the next loading on too", async (t) => {
  const choose = () => localStorage.setItem("fliperama/settings.toml", 'language = "pt-BR"');
  const page = await visit(t, { prepare: (page) => page.addInitScript(choose), faultless: false });
  const words = () =>
    page.evaluate(() => [document.documentElement.lang, document.querySelector("#full-screen").title]);
  assert.deepEqual(await words(), ["pt-BR", "Tela cheia"]);
  await page.route(/\.wasm$/, (route) => route.abort());
  await page.reload();
  await reaches(page, "stopped");
  assert.match(await page.textContent("#message"), /Não foi possível carregar/);
});
