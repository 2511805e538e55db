/** Has a worker do the editor's proof, in `prover.js`. `crates/web/src/proofs.rs` is the other end. */

import { ProofOrder } from "./module/fliperama.js";

export class Proofs {
  #module;
  /** @type {(() => void) | undefined} Ends the proof that is under way. */
  #end;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** Call it once a frame. */
  follow() {
    const order = ProofOrder.waiting();
    if (!order) return;
    this.#end?.();
    const worker = new Worker(new URL("prover.js", import.meta.url), { type: "module" });
    const end = () => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      order.free();
      this.#end = undefined;
    };
    this.#end = end;
    /** @param {MessageEvent<string | null>} message */
    worker.onmessage = ({ data }) => {
      if (data === null || !order.report(data)) end();
    };
    worker.onerror = end;
    worker.postMessage({ module: this.#module, game: order.game(), run: order.run() });
  }
}
