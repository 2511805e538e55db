/** Runs in a worker, with an instance of the program of its own. It sends reports, and then `null`. */

import instantiate, { awaitedPacks, Prover } from "./module/fliperama.js";
import { loadPack } from "./packs.js";

/** @param {MessageEvent<{ module: WebAssembly.Module, game: string, run: string }>} message */
self.onmessage = async ({ data: { module, game, run } }) => {
  try {
    await instantiate({ module_or_path: module });
    await Promise.all(awaitedPacks().map(loadPack));
    const prover = new Prover(game, run);
    for (let report = prover.work(); report; report = prover.work()) postMessage(report);
  } finally {
    postMessage(null);
  }
};
