/** A tab of Firefox or WebKit, with as much of Playwright's `Page` as the tests use, and a few methods more. */

import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { waitFor } from "../patience.js";
import { keyboard, mouse } from "./input.js";
import { setNotch } from "./inside.js";
import { Locator } from "./locator.js";

export const call = (script, value) => `(${script})(${JSON.stringify(value)})`;

export class Page {
  #browser;
  #handle;
  #url;

  constructor(browser, handle) {
    this.#browser = browser;
    this.#handle = handle;
    this.keyboard = keyboard(this);
    this.mouse = mouse(this);
    this.touchscreen = browser.engine.fingers(this);
    const { locator, getByLabel, getByText } = new Locator(this);
    Object.assign(this, { locator, getByLabel, getByText });
  }

  /** A command goes to the tab that is in front. */
  async ask(...command) {
    await this.bringToFront();
    return this.#browser.ask(...command);
  }

  async bringToFront() {
    if (this.#browser.front === this.#handle) return;
    this.#browser.front = this.#handle;
    await this.#browser.ask("/window", { handle: this.#handle });
  }

  async evaluate(script, value) {
    const source = typeof script === "string" ? script : call(script, value);
    const told = `(async () => ({ value: await ${source} }))()
      .catch((error) => ({ error: error + "\\n" + error.stack })).then(JSON.stringify)`;
    // Firefox's driver has a global of its own, in which `import` would give another copy of a module.
    const answer = JSON.parse(
      await this.ask("/execute/sync", { script: "return window.eval(arguments[0])", args: [told] }),
    );
    assert.ok(!answer.error, answer.error);
    return answer.value;
  }

  async goto(url) {
    this.#url = url;
    await this.ask("/url", { url });
  }

  /** WebDriver's own command would pass the service worker by in Firefox. */
  async reload() {
    await this.evaluate(() => {
      window.isLeaving = true;
      setTimeout(() => location.reload());
    });
    // A page cannot be asked while it is being replaced.
    const hasCome = () =>
      this.evaluate(() => !window.isLeaving && document.readyState === "complete").catch(() => false);
    await waitFor(hasCome, "the page to come again");
  }

  url = () => this.#url;
  close = () => this.#browser.close();
  addInitScript = (script, value) => this.#browser.proxy.scripts.push(call(script, value));
  route = (pattern, answer, { times = Infinity } = {}) =>
    this.#browser.proxy.routes.push({ pattern, answer, times });

  $eval = (css, script, value) => this.locator(css).evaluate(script, value);
  $$eval = (css, script, value) => this.locator(css).evaluateAll(script, value);
  click = (css, wishes) => this.locator(css).click(wishes);
  tap = (css) => this.locator(css).tap();
  isVisible = (css) => this.locator(css).isVisible();
  innerText = (css) => this.locator(css).innerText();
  textContent = (css) => this.locator(css).textContent();
  waitForSelector = (css, wishes) => this.locator(css).waitFor(wishes);
  waitForFunction = (script, value) =>
    waitFor(() => this.evaluate(`Boolean(await ${call(script, value)})`), script);

  async setViewportSize({ width, height }) {
    const fits = async () => {
      const [across, down] = await this.evaluate(() => [innerWidth, innerHeight]);
      if (across === width && down === height) return true;
      const outer = await this.ask("/window/rect");
      const size = { width: outer.width + width - across, height: outer.height + height - down };
      await this.ask("/window/rect", { x: 0, y: 0, ...size });
      await this.evaluate(() => new Promise(requestAnimationFrame));
    };
    await waitFor(fits, `a window of ${width}×${height}`);
  }

  async setInputFiles(css, paths) {
    const [input] = Object.values(await this.ask("/element", { using: "css selector", value: css }));
    await this.ask(`/element/${input}/value`, { text: [paths].flat().join("\n") });
  }

  /** Pickers are always caught, and nothing else is listened to. */
  on(event) {
    assert.equal(event, "filechooser");
  }

  waitForEvent(event) {
    return { download: this.#download, filechooser: this.#picker }[event]();
  }

  #download = async () => {
    const { downloads } = this.#browser.desktop;
    const before = readdirSync(downloads);
    // Each browser writes under another name, and may keep the place with an empty file.
    const isWhole = (name) =>
      !/\.(part|wkdownload)$/.test(name) && statSync(join(downloads, name), { throwIfNoEntry: false })?.size;
    const name = await waitFor(
      () => readdirSync(downloads).find((name) => !before.includes(name) && isWhole(name)),
      "a download",
    );
    return { path: () => join(downloads, name) };
  };

  #picker = async () => {
    await this.waitForFunction(() => window.pickers > 0 && window.pickers--);
    return { setFiles: (paths) => this.setInputFiles("input[type=file]", paths) };
  };

  /** Another tab of the same profile. */
  async newTab() {
    return new Page(
      this.#browser,
      (await this.ask("/window/new", { type: this.#browser.engine.tabType })).handle,
    );
  }

  /** What is on the clipboard. */
  copied() {
    return waitFor(
      () => this.#browser.desktop.run("xclip", "-out", "-selection", "clipboard").catch(() => ""),
      "a copy",
    );
  }

  setNotch = (insets) => this.evaluate(setNotch, insets);

  /** Puts down or moves a finger for each place. With no place, all are lifted. */
  setFingers = (...places) => this.touchscreen.setFingers(...places);

  /** Types the dead key of the acute accent, and then the letter. */
  async typeAcute(letter) {
    const { run } = this.#browser.desktop;
    // The display takes on the layout of the device that last typed.
    await run("xdotool", "key", "Shift_L");
    await run("setxkbmap", "us", "-variant", "intl");
    await run("xdotool", "key", "dead_acute", letter);
  }

  /** Hides the page until `act` is done, which must not use it. */
  async whileHidden(act) {
    await this.evaluate(() => {
      window.wasHidden = false;
      document.addEventListener("visibilitychange", () => {
        window.wasHidden ||= document.hidden;
      });
    });
    const show = await this.#browser.engine.hide(this);
    await act();
    await show();
    await this.waitForFunction(() => window.wasHidden && !document.hidden);
  }
}
