/** A worker for `background.js`. A worker's timers keep their pace in a hidden tab. */

const TICK_MILLISECONDS = 1000 / 60;

setInterval(() => postMessage(null), TICK_MILLISECONDS);
