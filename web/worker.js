/** Runs in a worker, with the module of `crates/worker`. It reads songs a piece at a time, from where they are kept. */

import instantiate, { perform } from "./module/worker.js";

const loaded = instantiate({ module_or_path: new URL("module/worker_bg.wasm", import.meta.url) });

/** @param {MessageEvent<{ job: Uint8Array, files: Map<string, Blob> }>} message */
self.onmessage = async ({ data: { job, files } }) => {
  Object.assign(globalThis, { songs: shelfOf(files) });
  try {
    await loaded;
  } catch {
    return postMessage({ failed: "load" });
  }
  try {
    const outcome = perform(job);
    postMessage({ outcome }, { transfer: [outcome.buffer] });
  } catch {
    postMessage({ failed: "crash" });
  }
};

/**
 * What the module calls.
 * @param {Map<string, Blob>} files
 */
function shelfOf(files) {
  return {
    names: () => [...files.keys()].sort(),
    /** @param {string} name */
    size: (name) => files.get(name)?.size,
    /**
     * @param {string} name
     * @param {number} from
     * @param {number} to
     */
    read(name, from, to) {
      const piece = files.get(name)?.slice(from, to);
      try {
        return piece && new Uint8Array(new FileReaderSync().readAsArrayBuffer(piece));
      } catch {
        return undefined;
      }
    },
    /** @param {number} share */
    report: (share) => postMessage({ share }),
  };
}
