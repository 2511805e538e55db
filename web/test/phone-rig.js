/** A phone: its screens, its finger, and the measure of what it shows. */

import assert from "node:assert/strict";
import { frames, startRun, visit } from "./rig.js";

export const SIDEWAYS = { width: 844, height: 390, notch: { left: 47, right: 47, bottom: 21 } };
export const UPRIGHT = { width: 390, height: 844, notch: { top: 47, bottom: 34 } };
export const SMALL = { width: 360, height: 640, notch: {} };
export const SMALL_SIDEWAYS = { width: 640, height: 360, notch: {} };
export const SCREENS = [SIDEWAYS, UPRIGHT, SMALL_SIDEWAYS, SMALL];
export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

export async function turn(page, { width, height, notch }) {
  const insets = { top: 0, right: 0, bottom: 0, left: 0, ...notch };
  await page.setNotch(insets);
  await page.setViewportSize({ width, height });
  await frames(page, 3);
}

export const box = (page, selector) =>
  page.evaluate((selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON(), selector);
export const face = (holds) => `.group:not(.resting) [data-holds="${holds}"]:not(:empty)`;
export const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Does nothing if the button has just gone. */
export async function tap(page, holds) {
  const button = await box(page, face(holds));
  if (button) await page.touchscreen.tap(...Object.values(middle(button)));
  await frames(page, 4);
}

/** A run that stands still, since one that ended or paused would take its buttons away. */
export async function inARun(t, game, wishes = {}) {
  const page = await visit(t, { game, ...PHONE, ...wishes });
  await page.evaluate(async () => {
    const { prototype } = (await import("./module/fliperama.js")).Hall;
    const { advance } = prototype;
    prototype.advance = function (now) {
      if (document.body.dataset.scene !== "playing") advance.call(this, now);
    };
  });
  await startRun(page, () => tap(page, "Enter"));
  return page;
}

/** Puts down or moves a finger for each place, and lets the page see it. With no place, all are lifted. */
export async function touch(page, ...places) {
  await page.setFingers(...places);
  await frames(page, 3);
}

export const choice = (page, words) => page.locator(".choice", { hasText: words }).first();

/** Whatever is too small, is cut, lies on something else, or lies under the notch. */
export function faults(page, { notch }) {
  return page.evaluate(({ top = 0, right = 0, bottom = 0, left = 0 }) => {
    const [LEAST_TEXT, LEAST_TARGET, SLACK] = [11, 40, 0.5];
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((one) =>
        one.checkVisibility({ visibilityProperty: true }),
      );
    const area = (one) => one.getBoundingClientRect();
    const isInside = (a, b) =>
      Math.min(a.left - b.left, a.top - b.top, b.right - a.right, b.bottom - a.bottom) >= -SLACK;
    const overlap = (a, b) =>
      Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK;
    const safe = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
    const found = [];
    const check = (isRight, one, fault) => isRight || found.push(`${one.id || one.textContent} ${fault}`);

    const buttons = shown(".button:not(:empty), #tools button");
    for (const one of [...buttons, ...shown(".choice button, #entry, #replay input")]) {
      check(Math.min(area(one).width, area(one).height) >= LEAST_TARGET, one, "is a small target");
    }
    for (const one of shown(".button, small, .choice button, #words p, #advice, dt, dd, #replay p, #entry")) {
      check(Number.parseFloat(getComputedStyle(one).fontSize) >= LEAST_TEXT, one, "has small letters");
    }
    for (const one of shown("small, .choice span")) {
      const text = new Range();
      text.selectNodeContents(one);
      check(isInside(area(text), area(one.parentElement)), one, "is cut");
    }
    const room = document.querySelector("#room");
    const read = [...shown("#words, #choices, #counters div, #replay, #advice:not(:empty)"), room];
    for (const one of shown("#counters div, #replay")) {
      check(!overlap(area(one), area(room)), one, "lies over the picture");
    }
    for (const one of [...buttons, ...read]) check(isInside(area(one), safe), one, "is under the notch");
    for (const one of buttons) {
      for (const other of [...buttons, ...read].filter((other) => other !== one)) {
        check(!overlap(area(one), area(other)), one, `lies over ${other.id || other.textContent}`);
      }
    }
    return found;
  }, notch);
}

/** Taps each choice once it has come. */
export async function choose(page, ...labels) {
  for (const words of labels) {
    await choice(page, words).tap();
    // The transcript is read ten times a second.
    await frames(page, 10);
  }
}

export const says = (page, words) => page.locator("#words", { hasText: words }).waitFor();

export async function write(page, text) {
  await page.tap("#entry");
  await page.keyboard.type(text);
}

/** Ends on the first of the screens. */
export async function assertFitsEveryScreen(page) {
  for (const screen of SCREENS.toReversed()) {
    await turn(page, screen);
    assert.deepEqual(await faults(page, screen), [], `at ${screen.width}`);
  }
}
