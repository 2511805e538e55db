/** The page's end of the sound. The mixer runs in `voice.js`, on the audio thread. */

/** @import { Sockets } from "./sockets.js" */
/** @import { Hall } from "./types.js" */

import { clockLead } from "./audio-clock.js";
import { remark } from "./curtain.js";
import { pause, seconds } from "./dom.js";
import { WORDS } from "./words.js";

export class Sound {
  #hall;
  #module;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {MessagePort | undefined} */
  #port;
  #hasStarted = false;

  /**
   * @param {Hall} hall
   * @param {WebAssembly.Module} module
   * @param {Sockets} sockets
   * @param {AbortSignal} signal
   */
  constructor(hall, module, sockets, signal) {
    this.#hall = hall;
    this.#module = module;
    // A finger counts as a press only when it is lifted.
    for (const press of ["keydown", "mousedown", "pointerup"]) {
      addEventListener(press, () => this.wake(), { signal, capture: true });
    }
    // An online match goes on in a hidden tab, and its player will want to hear a round begin.
    const followVisibility = () =>
      document.hidden && !sockets.isBusy ? this.#context?.suspend() : this.#context?.resume();
    document.addEventListener("visibilitychange", followVisibility, { signal });
    signal.addEventListener("abort", () => this.#context?.close());
  }

  /** Call at every press: a browser allows sound only then, and a phone call takes it away again. */
  wake() {
    if (!this.#hasStarted) {
      this.#hasStarted = true;
      if (isSecureContext) this.#start().catch(() => this.#hall.connectSound(undefined));
      else remark(WORDS.notSecure);
    }
    if (this.#context && this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  /** Passes on what the program asked for since the last call. */
  flush() {
    const orders = this.#hall.soundOrders();
    if (orders) this.#port?.postMessage(orders, [orders.buffer]);
  }

  async #start() {
    // Else an iPhone's silent switch mutes the page, as it does a ring tone.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    const context = new AudioContext({ latencyHint: "interactive" });
    this.#context = context;
    // As when a phone rings.
    context.onstatechange = () => {
      if (!this.#port || context.state === "running" || context.state === "closed" || document.hidden) return;
      pause(this.#hall);
    };
    await context.audioWorklet.addModule(new URL("voice.js", import.meta.url));
    const processorOptions = { module: this.#module };
    const voice = new AudioWorkletNode(context, "voice", {
      numberOfInputs: 0,
      outputChannelCount: [2],
      processorOptions,
    });
    voice.onprocessorerror = () => this.#hall.connectSound(undefined);
    // The first report shows that the browser lets it play.
    voice.port.onmessage = ({ data }) => {
      if (!this.#port) this.#hall.connectSound(context.sampleRate);
      this.#port = voice.port;
      this.#hall.hear(data, clockLead(context, seconds(), navigator.userAgent));
    };
    voice.connect(context.destination);
  }
}
