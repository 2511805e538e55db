/** The machine's own Firefox and WebKitGTK, through WebDriver, since Playwright drives only its own builds of them. */

import { join } from "node:path";
import { openDesktop } from "./desktop.js";
import { driversFingers, imitatedFingers } from "./input.js";
import * as inside from "./inside.js";
import { call, Page } from "./page.js";
import { FAULT_PATH, openProxy } from "./proxy.js";
import { openSession } from "./webdriver.js";

/** The bits of Firefox's `ui.primaryPointerCapabilities`. */
const [COARSE, FINE, HOVERS] = [1, 2, 4];

const FIREFOX = {
  command: (port) => ["geckodriver", ["--port", port, "--websocket-port", 0]],
  fingers: driversFingers,
  tabType: "tab",
  prepare({ home, write, downloads }, _proxy, { hasTouch, isMobile }) {
    // Lets the window be as narrow as a phone.
    write(
      "profile/chrome/userChrome.css",
      ":root { min-width: 0 !important } #navigator-toolbox { display: none }",
    );
    const prefs = {
      "toolkit.legacyUserProfileCustomizations.stylesheets": true,
      "network.proxy.allow_hijacking_localhost": true,
      "network.proxy.testing_localhost_is_secure_when_hijacked": true,
      "dom.ipc.processPrelaunch.enabled": false,
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
      "dom.w3c_touch_events.enabled": hasTouch ? 1 : 0,
      "ui.primaryPointerCapabilities": isMobile ? COARSE : FINE | HOVERS,
      // The driver would have every tab believe that it has the focus.
      "focusmanager.testmode": false,
    };
    return { "moz:firefoxOptions": { prefs, args: ["--profile", join(home, "profile")] } };
  },
  async hide(page) {
    await (await page.newTab()).bringToFront();
    return () => page.bringToFront();
  },
};

const WEBKIT = {
  command: (port) => ["WebKitWebDriver", [`--port=${port}`]],
  // With no GPU, its own drawing would take most of the machine.
  env: { WEBKIT_DISABLE_COMPOSITING_MODE: 1, WEBKIT_SKIA_ENABLE_CPU_RENDERING: 1 },
  // Its driver takes a finger for the mouse.
  fingers: imitatedFingers,
  // Its driver cannot bring another tab to the front.
  tabType: "window",
  prepare({ write }, proxy, { hasTouch, isMobile }) {
    // Lets the window be as narrow as a phone.
    write(".config/gtk-3.0/gtk.css", "window > box > box { margin-right: -200px }");
    if (hasTouch) proxy.scripts.push(call(inside.imitateTouchScreen, isMobile));
    return {};
  },
  async hide(page) {
    await page.ask("/window/minimize", {});
    return () => page.ask("/window/rect", { x: 0, y: 0 });
  },
};

/** Each profile is a browser of its own. */
async function open(engine, wishes) {
  const { site, faults, atEnd, viewport, locale, serviceWorkers, deviceScaleFactor = 1 } = wishes;
  const desktop = await openDesktop(deviceScaleFactor, engine.env, atEnd);
  const proxy = await openProxy(faults, atEnd);
  proxy.scripts.push(
    call(inside.reportFaults, { site, path: FAULT_PATH }),
    call(inside.catchPickers),
    call(inside.fillScreen),
    call(inside.speak, locale),
    ...(serviceWorkers === "block" ? [call(inside.blockServiceWorkers)] : []),
  );
  const capabilities = {
    proxy: { proxyType: "manual", httpProxy: proxy.address, sslProxy: proxy.address },
    ...engine.prepare(desktop, proxy, wishes),
  };
  const ask = await openSession(desktop, engine.command, capabilities, atEnd);
  // Firefox quits by cutting scripts short, and the errors that follow are no faults of the page.
  atEnd(proxy.close);
  const close = () => {
    proxy.close();
    return ask("", undefined, "DELETE");
  };
  const page = new Page({ engine, desktop, proxy, ask, close }, await ask("/window"));
  await page.setViewportSize(viewport);
  return page;
}

export const firefox = { open: (wishes) => open(FIREFOX, wishes) };
export const webkit = { open: (wishes) => open(WEBKIT, wishes) };
