/** Has workers do the program's slow jobs with songs. `crates/web/src/errands.rs` is the other end. */

/** @import { FileStore } from "./files.js" */
/** @typedef {{ share: number } | { outcome: Uint8Array } | { failed: "load" | "crash" }} Report */

import { Jobs } from "./module/fliperama.js";
import { WORDS } from "./words.js";

/** The list's survey, a preview, a cover and a tempo can be under way together. */
const MOST_WORKERS = 4;
/** A worker that has held more than this is ended, since a module never gives memory back. */
const MOST_KEPT_BYTES = 8 << 20;

export class Errands {
  #jobs = new Jobs();
  #files;
  /** @type {Map<number, Worker>} By the number of the job. */
  #busy = new Map();
  /** @type {Worker[]} */
  #idle = [];

  /** @param {FileStore} files */
  constructor(files) {
    this.#files = files;
  }

  /** Call it once a frame. */
  follow() {
    const wanted = this.#jobs.wanted();
    for (const number of this.#busy.keys()) if (!wanted.includes(number)) this.#release(number, false);
    for (const number of wanted) {
      if (!this.#busy.has(number) && this.#busy.size < MOST_WORKERS) this.#begin(number);
    }
  }

  /** @param {number} number */
  #begin(number) {
    const worker = this.#idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @param {Report} report */
    const hear = (report) => {
      if ("share" in report) return this.#jobs.report(number, report.share);
      if ("outcome" in report) this.#jobs.finish(number, report.outcome);
      else if (report.failed === "crash") this.#jobs.finish(number, new Uint8Array());
      else this.#jobs.fail(number, WORDS.noDecoders);
      this.#release(number, "outcome" in report && report.outcome.length < MOST_KEPT_BYTES);
    };
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = () => hear({ failed: "load" });
    this.#busy.set(number, worker);
    worker.postMessage({ job: this.#jobs.take(number), files: this.#files.songs });
  }

  /**
   * @param {number} number
   * @param {boolean} isKept
   */
  #release(number, isKept) {
    const worker = this.#busy.get(number);
    this.#busy.delete(number);
    if (worker && isKept) this.#idle.push(worker);
    else worker?.terminate();
  }
}
