/** Functions that are sent to Firefox's and WebKit's pages as text, so each stands alone. */

/** Tells the proxy of errors, and of files from other sites. */
export function reportFaults({ site, path }) {
  const report = (fault) => navigator.sendBeacon(location.origin + path, String(fault));
  const { error } = console;
  console.error = (...values) => {
    report(values.join(" "));
    error(...values);
  };
  addEventListener("error", ({ message, error }) => report([message, error?.stack].join("\n")));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  new PerformanceObserver((list) => {
    for (const { name } of list.getEntries())
      if (!name.startsWith(site) && !name.endsWith(path)) report(name);
  }).observe({ type: "resource", buffered: true });
}

/** No driver can work the system's picker, so this counts it in place of opening it. */
export function catchPickers() {
  window.pickers = 0;
  for (const name of ["click", "showPicker"]) {
    const original = HTMLInputElement.prototype[name];
    HTMLInputElement.prototype[name] = function () {
      if (this.type === "file" && navigator.userActivation.isActive) window.pickers++;
      else original.call(this);
    };
  }
}

export function blockServiceWorkers() {
  if (navigator.serviceWorker) ServiceWorkerContainer.prototype.register = async () => {};
}

export function speak(value) {
  Object.defineProperty(navigator, "language", { value });
}

export function fillScreen() {
  Object.defineProperties(Screen.prototype, {
    width: { get: () => innerWidth },
    height: { get: () => innerHeight },
  });
}

export function setNotch(insets) {
  for (const [side, pixels] of Object.entries(insets)) {
    document.documentElement.style.setProperty(`--safe-area-inset-${side}`, `${pixels}px`);
  }
}

/** The elements that a locator's steps lead to. Words are a pattern's source and flags. */
export function find(steps) {
  let found = [document];
  for (const { css, words, label, isInnermost, place } of steps) {
    const has = (pattern, text) => new RegExp(...pattern).test(text?.replace(/\s+/g, " ").trim() ?? "");
    if (css) found = [...new Set(found.flatMap((parent) => [...parent.querySelectorAll(css)]))];
    if (words) found = found.filter((one) => has(words, one.textContent));
    if (label) found = found.filter((one) => has(label, one.ariaLabel ?? one.labels?.[0]?.textContent));
    if (isInnermost) found = found.filter((one, index, all) => !one.contains(all[index + 1] ?? null));
    if (place !== undefined) found = found.slice(place).slice(0, 1);
  }
  return found;
}

export function isVisible(element) {
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0 && element.checkVisibility({ visibilityProperty: true });
}

/** The element's middle, if it has stood still for a frame and nothing lies over it. */
export async function aim(element) {
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const place = middle();
  await new Promise(requestAnimationFrame);
  return String(place) === String(middle()) && element.contains(document.elementFromPoint(...place)) && place;
}

/** Gives `window.feel`, which sends a finger's events as a touch screen does, and says whether the page let them be. */
export function imitateTouchScreen(isPhone) {
  const match = matchMedia;
  if (isPhone) window.matchMedia = (query) => match(query.replace("coarse", "fine"));
  const targets = [];
  window.feel = (step, finger, { x: clientX, y: clientY }) => {
    if (step === "down") targets[finger] = document.elementFromPoint(clientX, clientY);
    const target = targets[finger].isConnected ? targets[finger] : document.body;
    const manner = { bubbles: true, cancelable: true };
    const pointer = {
      pointerType: "touch",
      pointerId: 2 + finger,
      isPrimary: finger === 0,
      clientX,
      clientY,
    };
    target.dispatchEvent(new PointerEvent(`pointer${step}`, { ...manner, ...pointer }));
    return target.dispatchEvent(
      new Event({ down: "touchstart", move: "touchmove", up: "touchend" }[step], manner),
    );
  };
  // The mouse makes the taps. As on a phone, its own events follow only a touch that the page let be.
  let isLetBe = false;
  const catchMouse = (type, passes) =>
    addEventListener(
      type,
      (event) => {
        if (!event.isTrusted || passes(event)) return;
        event.stopImmediatePropagation();
        if (!type.startsWith("pointer")) event.preventDefault();
      },
      { capture: true },
    );
  catchMouse("pointermove", () => false);
  catchMouse("pointerdown", (event) => {
    isLetBe = window.feel("down", 0, event);
  });
  catchMouse("pointerup", (event) => {
    window.feel("up", 0, event);
  });
  for (const type of ["mousedown", "mouseup", "click"]) catchMouse(type, () => isLetBe);
}
