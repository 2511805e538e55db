/**
 * The service worker, which keeps a whole release for when there is no network. `scripts/build-web.sh` fills in its list.
 * A release has a folder of its own, which its front page names, so the files of two can never meet in one page.
 */

const FOLDER = "RELEASE_FOLDER";
const FILES = "RELEASE_FILES".split(" ");
/** After this a poor connection counts as none. */
const PATIENCE_MILLISECONDS = 4000;

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
/** Caches belong to the origin, which other games and other copies of this one may share. */
const FRONT_PAGE = worker.registration.scope;
const CACHE = FRONT_PAGE + FOLDER;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
// This comes only when every page that may still need an older release has closed.
worker.addEventListener("activate", (event) => event.waitUntil(forgetOlder()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [place] = request.url.split(/[?#]/);
  if (place === FRONT_PAGE || place === `${FRONT_PAGE}index.html`) event.respondWith(frontPage(request));
  else if (place.startsWith(`${FRONT_PAGE}release-`)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});

/** The front page is kept last, so a cache that has one is whole. */
async function keepRelease() {
  const page = await fetch(FRONT_PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(FOLDER)) throw new Error("the site has changed again");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => `${CACHE}/${file}`));
  await cache.put(FRONT_PAGE, page);
}

async function forgetOlder() {
  const names = await ownCaches();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The site's own where it answers, so that an update shows at the next visit.
 * @param {Request} request
 */
async function frontPage(request) {
  const [fresh, kept] = [fetch(request), await newestKeptPage()];
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((done) => setTimeout(done, PATIENCE_MILLISECONDS, kept));
  const isFailure = (/** @type {Response} */ { status }) => status >= 400;
  return Promise.race([fresh.then((answer) => (isFailure(answer) ? kept : answer)).catch(() => kept), late]);
}

async function newestKeptPage() {
  const find = (/** @type {string} */ cacheName) => caches.match(FRONT_PAGE, { cacheName, ignoreVary: true });
  return (await Promise.all((await ownCaches()).map(find))).filter(Boolean).pop();
}

/** The oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(`${FRONT_PAGE}release-`));
}
