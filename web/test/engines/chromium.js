/** Headless Chromium, through Playwright. Its pages get the methods that `page.js` has beyond Playwright's. */

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { PATIENCE_MILLISECONDS } from "../patience.js";
import { ELSEWHERE } from "./proxy.js";

let browser;

function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const args = [
    ...["--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic"],
    "--autoplay-policy=document-user-activation-required",
    `--host-resolver-rules=MAP ${ELSEWHERE} 127.0.0.1`,
  ];
  return chromium.launch({ executablePath, args });
}

export const quit = async () => (await browser)?.close();

export async function open({ site, faults, atEnd, ...options }) {
  browser ??= launch();
  const context = await (await browser).newContext(options);
  atEnd(() => context.close());
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("weberror", (fault) => faults.push(String(fault.error())));
  context.on("request", (request) => request.url().startsWith(site) || faults.push(request.url()));
  return newTab(context);
}

/** A headless browser hides no tab, so this does to the page what hiding does. It gives the way back. */
function hide() {
  const timers = { requestAnimationFrame, setTimeout, setInterval };
  const putOff = [];
  const tell = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  for (const name in timers) window[name] = (...values) => -putOff.push(() => window[name](...values));
  tell(true);
  return () => {
    Object.assign(window, timers);
    tell(false);
    for (const start of putOff) start();
  };
}

async function newTab(context) {
  const page = await context.newPage();
  let tools;
  const send = async (command, values) => {
    tools ??= context.newCDPSession(page);
    return (await tools).send(command, values);
  };
  let fingers = 0;
  return Object.assign(page, {
    send,
    newTab: () => newTab(context),
    copied: () => page.evaluate(() => navigator.clipboard.readText()),
    setNotch: (insets) => send("Emulation.setSafeAreaInsetsOverride", { insets }),
    async setFingers(...places) {
      const type = places.length > fingers ? "touchStart" : places.length ? "touchMove" : "touchEnd";
      fingers = places.length;
      const touchPoints = places.map((place, id) => ({ ...place, id }));
      await send("Input.dispatchTouchEvent", { type, touchPoints });
    },
    async typeAcute(letter) {
      await send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
      await send("Input.insertText", { text: `${letter}\u0301`.normalize() });
    },
    async whileHidden(act) {
      const show = await page.evaluateHandle(hide);
      await act();
      await show.evaluate((show) => show());
    },
  });
}
