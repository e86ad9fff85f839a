/**
 * Shows a kept guide at once, whatever the network does. The guide then fetches its newest copy for
 * the next time. The guides have this worker to themselves, so an open guide never holds up an
 * update of the game.
 */

import { cachePrefix } from "../engine/caches.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cacheName = cachePrefix(worker.registration.scope);

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return;
  const kept = caches.match(event.request, { cacheName, ignoreSearch: true, ignoreVary: true });
  event.respondWith(kept.catch(() => null).then((page) => page ?? fetch(event.request)));
});
