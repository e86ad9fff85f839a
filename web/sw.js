/** Keeps one whole build for offline play. A new build waits until a page asks for it. */

import { cachePrefix } from "./engine/caches.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE_PREFIX = cachePrefix(SCOPE);
const GUIDES = `${SCOPE}guides/`;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") {
    event.waitUntil(worker.skipWaiting());
  } else if (event.data?.fetched) {
    const used = BUILD.onDemand.filter((path) => event.data.fetched.includes(SCOPE + path));
    event.waitUntil(Promise.allSettled(used.map(keep)));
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
  const path = url.slice(SCOPE.length);
  if (path === "" || path === "index.html") {
    event.respondWith(
      find(BUILD.page).then((kept) => (kept ? asHtml(kept) : fetch(event.request))),
    );
  } else if (Object.hasOwn(BUILD.files, path) || hashedFolder(path)) {
    const ready = BUILD.onDemand.includes(path) ? keep(path).catch(() => {}) : Promise.resolve();
    event.respondWith(ready.then(() => find(path)).then((kept) => kept ?? fetch(event.request)));
  }
});

/** The page is kept as plain text, which no host adds to. @param {Response} kept */
function asHtml(kept) {
  const headers = new Headers(kept.headers);
  headers.set("Content-Type", "text/html; charset=utf-8");
  return new Response(kept.body, { headers });
}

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
  const others = Object.keys(BUILD.files).filter((path) => path !== BUILD.page);
  const results = await Promise.allSettled(
    others.map(async (path) => {
      if (!BUILD.onDemand.includes(path) || (await olderCopies(path)).length) await keep(path);
    }),
  );
  for (const result of results) if (result.status === "rejected") throw result.reason;
  await keep(BUILD.page); // last, so that a kept page is the sign of a whole build
}

/** @param {string} path */
async function keep(path) {
  if (await find(path)) return;
  // What the page has just fetched is in the HTTP cache; a stale copy there fails its check.
  const response =
    (await unchangedCopy(path)) ??
    (await fetchChecked(path, "force-cache").catch(() => fetchChecked(path, "reload")));
  const cache = await caches.open(cacheNameFor(path));
  await cache.put(path, response);
}

/**
 * The same file of the page in the builds that are kept already.
 * @param {string} path
 */
async function olderCopies(path) {
  if (hashedFolder(path) !== BUILD.app) return [];
  const builds = (await caches.keys()).filter((name) => name.startsWith(`${CACHE_PREFIX}app-`));
  const paths = builds.map((name) => path.replace(BUILD.app, name.slice(CACHE_PREFIX.length)));
  return (await Promise.all(paths.map(find))).filter((copy) => copy !== undefined);
}

/**
 * An update fetches only the files that it changes.
 * @param {string} path
 */
async function unchangedCopy(path) {
  for (const copy of await olderCopies(path)) {
    const bytes = await copy.arrayBuffer().catch(() => new ArrayBuffer(0));
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (`sha256-${btoa(String.fromCharCode(...hash))}` !== BUILD.files[path]) continue;
    // A new response, since a script takes its address from the one that brought it.
    const headers = { "Content-Type": copy.headers.get("Content-Type") ?? "" };
    return new Response(bytes, { headers });
  }
  return null;
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchChecked(path, cache) {
  const response = await fetch(path, { cache, integrity: BUILD.files[path] });
  if (!response.ok) throw new Error(`${path} is not from ${BUILD.app}`);
  return response;
}

/** Called by a page of this build, so if it is the only one, no page needs an older build. */
async function dropOlderBuilds() {
  const names = await caches.keys();
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const games = pages.filter(({ url }) => url.startsWith(SCOPE) && !url.startsWith(GUIDES));
  if (games.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const old = names.filter((name) => name.startsWith(CACHE_PREFIX) && !ownCaches().includes(name));
  await Promise.all(old.map((name) => caches.delete(name)));
}
