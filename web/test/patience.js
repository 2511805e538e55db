import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Long, since a busy machine is no fault. Nothing waits this long when all is well. */
export const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE ?? 90) * 1000;
const POLL_MILLISECONDS = 40;

/** Does `act` again and again until `isDone`, and gives what that gave. */
export async function until(isDone, act, what, timeout = PATIENCE_MILLISECONDS) {
  const deadline = Date.now() + timeout;
  for (;;) {
    const found = await isDone();
    if (found) return found;
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await act();
  }
}

export const waitFor = (isDone, what, timeout) =>
  until(isDone, () => sleep(POLL_MILLISECONDS), what, timeout);
