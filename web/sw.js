/** Keeps one whole build for offline play. A new build waits until a page asks for it. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
/** Other apps, and other copies of this one, may share the origin and so its caches. */
const CACHE_PREFIX = `alaska-solitaire ${SCOPE} `;
const PAGE = "./";

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") {
    event.waitUntil(worker.skipWaiting());
  } else if (event.data?.running === BUILD.app) {
    // Another app on the origin may have emptied every cache. Offline, the next start tries again.
    event.waitUntil(Promise.allSettled([keepMissingFiles(), dropOlderBuilds()]));
  } else if (event.data?.running) {
    event.source?.postMessage("other-build");
  }
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.method !== "GET" || !url.startsWith(SCOPE)) return;
  const name = url.slice(SCOPE.length);
  const path = name === "" || name === "index.html" ? PAGE : name;
  if (path === PAGE || Object.hasOwn(BUILD.files, path) || hashedFolder(path)) {
    event.respondWith(find(path).then((kept) => kept ?? fetch(event.request)));
  }
});

/** @param {string} path */
function hashedFolder(path) {
  return /^(?:app|pyodide)-[0-9a-f]{12}(?=\/)/.exec(path)?.[0];
}

/**
 * Each hashed folder has its own cache, so builds share Pyodide and an old tab finds its files.
 * @param {string} path
 */
function cacheNameFor(path) {
  return CACHE_PREFIX + (hashedFolder(path) ?? BUILD.app);
}

/** @param {string} path */
function find(path) {
  const options = { cacheName: cacheNameFor(path), ignoreVary: true };
  return caches.match(path, options).catch(() => undefined);
}

async function install() {
  const before = await caches.keys();
  try {
    await keepMissingFiles();
  } catch (error) {
    const begun = ownCaches().filter((name) => !before.includes(name));
    await Promise.all(begun.map((name) => caches.delete(name)));
    throw error;
  }
}

function ownCaches() {
  return [CACHE_PREFIX + BUILD.app, CACHE_PREFIX + BUILD.pyodide];
}

async function keepMissingFiles() {
  const results = await Promise.allSettled([PAGE, ...Object.keys(BUILD.files)].map(keep));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** @param {string} path */
async function keep(path) {
  if (await find(path)) return;
  // What the page has just fetched is in the HTTP cache; a stale copy there fails its check.
  const response = await fetchChecked(path, "force-cache").catch(() =>
    fetchChecked(path, "reload"),
  );
  const cache = await caches.open(cacheNameFor(path));
  await cache.put(path, response);
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchChecked(path, cache) {
  const response = await fetch(path, { cache, integrity: BUILD.files[path] ?? "" });
  // Some hosts add to HTML, so the page is known by the folder that it names, not by a hash.
  const whole = path !== PAGE || (await response.clone().text()).includes(`${BUILD.app}/`);
  if (!response.ok || !whole) throw new Error(`${path} is not from ${BUILD.app}`);
  return response;
}

/** Called by a page of this build, so if it is the only one, no page needs an older build. */
async function dropOlderBuilds() {
  const names = await caches.keys();
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const games = pages.filter(({ url }) => url.startsWith(SCOPE));
  if (games.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const old = names.filter((name) => name.startsWith(CACHE_PREFIX) && !ownCaches().includes(name));
  await Promise.all(old.map((name) => caches.delete(name)));
}
