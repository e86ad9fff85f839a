/**
 * Shows a guide that reader.js has kept, when there is no network. The guides have this worker to
 * themselves, so an open guide never holds up an update of the game.
 */

import { cachePrefix } from "../engine/caches.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cacheName = cachePrefix(worker.registration.scope);

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return;
  const kept = async () =>
    (await caches.match(event.request, { cacheName, ignoreSearch: true, ignoreVary: true })) ??
    Response.error();
  event.respondWith(fetch(event.request).catch(kept));
});
