/** As much of Playwright's `Locator` as the tests use. */

import { waitFor } from "../patience.js";
import { aim, find, isVisible } from "./inside.js";

/** As in Playwright, a string may be any part of the text in either case, unless it is `exact`. */
function pattern(words, exact) {
  if (words instanceof RegExp) return [words.source, words.flags];
  const source = words.replace(/[^\w\s]/g, (sign) => `[${/[\\\]^]/.test(sign) ? "\\" : ""}${sign}]`);
  return exact ? [`^${source}$`, ""] : [source, "i"];
}

export class Locator {
  #page;
  #steps;

  constructor(page, steps = []) {
    this.#page = page;
    this.#steps = steps;
  }

  #then = (step) => new Locator(this.#page, [...this.#steps, step]);
  locator = (css, { hasText } = {}) => this.#then({ css, words: hasText && pattern(hasText) });
  getByLabel = (words, { exact } = {}) => this.#then({ css: "*", label: pattern(words, exact) });
  getByText = (words) => this.#then({ css: "body *", words: pattern(words), isInnermost: true });
  first = () => this.#then({ place: 0 });
  last = () => this.#then({ place: -1 });

  evaluateAll(script, value) {
    return this.#page.evaluate(
      `(${script})((${find})(${JSON.stringify(this.#steps)}), ${JSON.stringify(value)})`,
    );
  }

  #waitFor(script, value, timeout) {
    const ofFirst = `([element], value) => element && (${script})(element, value)`;
    return waitFor(() => this.evaluateAll(ofFirst, value), JSON.stringify(this.#steps), timeout);
  }

  async evaluate(script, value) {
    return (await this.#waitFor(`async (...values) => ({ value: await (${script})(...values) })`, value))
      .value;
  }

  waitFor = ({ state, timeout } = {}) =>
    this.#waitFor(state === "attached" ? "() => true" : isVisible, null, timeout);
  isVisible = () => this.evaluateAll(`(all) => all.slice(0, 1).some(${isVisible})`);
  textContent = () => this.evaluate((element) => element.textContent);
  // biome-ignore lint/performance/useDomNodeTextContent: only the text that shows is wanted
  innerText = () => this.evaluate((element) => element.innerText);
  getAttribute = (name) => this.evaluate((element, name) => element.getAttribute(name), name);
  boundingBox = () => this.evaluate((element) => element.getBoundingClientRect());
  tap = async () => this.#page.touchscreen.tap(...(await this.#waitFor(aim)));

  async click({ trial } = {}) {
    const place = await this.#waitFor(aim);
    if (!trial) await this.#page.mouse.click(...place);
  }

  fill(text) {
    return this.evaluate((input, text) => {
      input.value = text;
      for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
    }, text);
  }
}
