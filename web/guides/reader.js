// A guide's one script, which it does not need. It keeps the guide for reading offline, and fetches
// the game meanwhile.

import { keepGuide } from "../ui/kept-guides.js";
import { onLaunch } from "../ui/launches.js";

const SITE = new URL("../../", location.href);
const leaving = new AbortController();

/** Into the HTTP cache, one at a time, so that each is of use if the reader leaves early. */
async function fetchGame() {
  if (/** @type {any} */ (navigator).connection?.saveData) return;
  if (matchMedia("(prefers-reduced-data: reduce)").matches) return;
  const kept = await navigator.serviceWorker?.getRegistration(SITE).catch(() => null);
  if (kept?.active) return;
  for (const path of document.documentElement.dataset.game?.split(" ") ?? []) {
    const response = await fetch(new URL(path, SITE), { priority: "low", signal: leaving.signal });
    await response.blob();
  }
}

// A download that went on would share a slow network with the page that the reader asked for.
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a:not([href^='#'])")) leaving.abort();
});
// The installed game shows a guide in its one window, which links are handed to.
onLaunch((link) => location.assign(link));
window.addEventListener("load", () => {
  keepGuide(location.origin + location.pathname);
  fetchGame().catch(() => {});
});
