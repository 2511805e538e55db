/** A session of WebDriver. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { PATIENCE_MILLISECONDS, waitFor } from "../patience.js";

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts the driver and its browser, and gives the function that sends them a command. */
export async function openSession(desktop, command, capabilities, atEnd) {
  const port = await freePort();
  const driver = await desktop.start(...command(port));
  // Asked to end, it would wait for ever for a browser that hangs. The browser ends with its display.
  atEnd(() => driver.kill("SIGKILL"));
  let place = `http://127.0.0.1:${port}`;
  const ask = async (path, body, method = body ? "POST" : "GET") => {
    const answer = await fetch(place + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(2 * PATIENCE_MILLISECONDS),
    });
    const { value } = await answer.json();
    assert.ok(answer.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  };
  await waitFor(() => ask("/status").catch(() => false), "the driver");
  const alwaysMatch = { timeouts: { script: PATIENCE_MILLISECONDS }, ...capabilities };
  place += `/session/${(await ask("/session", { capabilities: { alwaysMatch } })).sessionId}`;
  // A browser that has crashed has already failed its test.
  atEnd(() => ask("", undefined, "DELETE").catch(() => {}));
  return ask;
}
