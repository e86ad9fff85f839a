// A guide's one script, which it does not need. It keeps the guide for reading offline, and fetches
// the game meanwhile.

import { cachePrefix } from "../engine/caches.js";
import { onLaunch } from "../ui/launches.js";

const GUIDES = new URL("../", location.href);
const SITE = new URL("../", GUIDES);

async function keepGuide() {
  await navigator.serviceWorker.register(new URL("sw.js", GUIDES));
  const cache = await caches.open(cachePrefix(GUIDES.href));
  await cache.add(location.pathname);
}

/** Into the HTTP cache, one at a time, so that each is of use if the reader leaves early. */
async function fetchGame() {
  if (/** @type {any} */ (navigator).connection?.saveData) return;
  if (matchMedia("(prefers-reduced-data: reduce)").matches) return;
  const kept = await navigator.serviceWorker?.getRegistration(SITE).catch(() => null);
  if (kept?.active) return;
  for (const path of document.documentElement.dataset.game?.split(" ") ?? []) {
    const response = await fetch(new URL(path, SITE), { priority: "low" });
    await response.blob();
  }
}

// A guide may be open in the window of the installed game, which links are handed to.
onLaunch((link) => location.assign(link));
window.addEventListener("load", () => Promise.allSettled([keepGuide(), fetchGame()]));
