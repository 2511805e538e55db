/** Runs on the audio thread, with an instance of the program of its own: a busy page cannot starve it. */

import "./no-text.js";
import { initSync, Voice } from "./module/fliperama.js";

/** The page counts on from each report, so a few dozen a second are plenty. */
const BLOCKS_A_REPORT = 8;

class VoiceProcessor extends AudioWorkletProcessor {
  #memory;
  #voice;
  #blocksToReport = 0;

  /** @param {{ processorOptions: { module: WebAssembly.Module } }} options */
  constructor({ processorOptions }) {
    super();
    this.#memory = initSync({ module: processorOptions.module }).memory;
    this.#voice = new Voice(sampleRate);
    this.port.onmessage = ({ data }) => {
      this.#voice.obey(data);
      this.#blocksToReport = 0;
    };
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[left, right]]) {
    const address = this.#voice.mix(left.length, currentTime);
    const stereo = new Float32Array(this.#memory.buffer, address, 2 * left.length);
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = stereo[2 * frame];
      right[frame] = stereo[2 * frame + 1];
    }
    if (this.#blocksToReport-- === 0) {
      this.#blocksToReport = BLOCKS_A_REPORT;
      this.port.postMessage(this.#voice.report());
    }
    return true;
  }
}

registerProcessor("voice", VoiceProcessor);
