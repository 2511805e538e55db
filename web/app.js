/** What makes the page an app: it works with no network, its saves last, and the screen stays on. */

/** @import { Status } from "./types.js" */

/** Call it once the page has all that it needs, since the worker fetches the rest of the site. */
export async function keepForOffline() {
  try {
    await navigator.serviceWorker.register(new URL("offline.js", location.href));
  } catch {
    // An insecure page, a private window or a frame may have no service workers, and plays as well without.
  }
}

export class LastingStorage {
  #hasPlayed = false;
  #hasAsked = false;

  /**
   * Firefox puts the question to the player, so it waits until there is something to lose and no run is on.
   * @param {Status} status
   */
  follow({ scene }) {
    this.#hasPlayed ||= scene === "playing";
    if (this.#hasAsked || !this.#hasPlayed || scene === "playing") return;
    this.#hasAsked = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

export class AwakeScreen {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    // The browser takes the lock from a hidden page, and the next frame asks for it again.
    document.addEventListener("visibilitychange", () => this.#release(), { signal });
    signal.addEventListener("abort", () => this.#release());
  }

  /** @param {Status} status */
  follow({ keepAwake }) {
    if (keepAwake) this.#lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    else this.#release();
  }

  #release() {
    this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }
}
