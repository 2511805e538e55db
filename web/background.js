/** Keeps an online match going in a hidden tab, which gets no frames and has its timers slowed to one a second. */

/** Frames are taken to have stopped after this long. */
const LONGEST_FRAME_MILLISECONDS = 100;
/** Beats that piled up behind a slow step are passed over. */
const SHORTEST_STEP_MILLISECONDS = 8;

export class Background {
  #step;
  /** @type {Worker | undefined} */
  #timer;
  #frameAt = 0;
  #stepAt = 0;

  /** @param {(milliseconds: number) => void} step Is called at each tick while no frames come. */
  constructor(step) {
    this.#step = step;
  }

  noteFrame() {
    this.#frameAt = performance.now();
  }

  /** @param {boolean} isWanted */
  keepGoing(isWanted) {
    if (!isWanted) {
      this.#timer?.terminate();
      this.#timer = undefined;
    } else if (!this.#timer) {
      this.#timer = new Worker(new URL("timer.js", import.meta.url));
      this.#timer.onmessage = () => this.#beat();
    }
  }

  #beat() {
    const now = performance.now();
    const hasFrames = !document.hidden && now - this.#frameAt < LONGEST_FRAME_MILLISECONDS;
    if (hasFrames || now - this.#stepAt < SHORTEST_STEP_MILLISECONDS) return;
    this.#stepAt = now;
    this.#step(now);
  }
}
