/** Registers the service worker, and tells the page when another build is ready. */

const APP_FOLDER = new URL(import.meta.url).pathname.split("/").at(-3);

/**
 * Call this once Python is up: its files are then in the HTTP cache, and are not fetched again.
 * @param {{ onUpdateReady(apply: () => void): void }} listeners
 */
export async function keepOffline({ onUpdateReady }) {
  const registration = await register();
  if (!registration) return;
  const workers = navigator.serviceWorker;

  const apply = () => {
    const next = registration.waiting;
    if (!next) return location.reload(); // another tab has switched already
    next.addEventListener("statechange", () => next.state !== "activating" && location.reload());
    next.postMessage("take-over");
  };
  let offered = false;
  const offer = () => {
    if (!offered) onUpdateReady(apply);
    offered = true;
  };
  const offerIfWaiting = () => registration.active && registration.waiting && offer();
  const watchInstall = () =>
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  const introduce = () => workers.controller?.postMessage({ running: APP_FOLDER });
  // Of the languages, it keeps only those that are used.
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  (registration.installing ?? registration.active)?.postMessage({ fetched });

  registration.addEventListener("updatefound", watchInstall);
  workers.addEventListener("controllerchange", introduce);
  workers.addEventListener("message", ({ data }) => data === "other-build" && offer());
  // Browsers look for a new version when a page loads, but an installed game stays open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  watchInstall();
  offerIfWaiting();
  introduce();
}

/** There is no service worker on plain http, or where storage is blocked. The game runs anyway. */
async function register() {
  try {
    return await navigator.serviceWorker.register(new URL("../../sw.js", import.meta.url));
  } catch {
    return null;
  }
}
