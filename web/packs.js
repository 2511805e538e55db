/** The games' art, stages and music, and the fallback font's outlines, which are fetched while the hall shows. */

import { awaitedPacks, unpack } from "./module/fliperama.js";

export async function loadPacks() {
  await Promise.all(awaitedPacks().map(loadPack));
  document.documentElement.dataset.games = "loaded";
}

/** @param {string} name */
export async function loadPack(name) {
  const response = await fetch(new URL(`packs/${name}`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  // They are stored with gzip, since servers do not compress a kind of file that they do not know.
  const plain = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  unpack(name, new Uint8Array(await plain.arrayBuffer()));
}
