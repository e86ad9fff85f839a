// Whether this browser can install the game, and how.

/** @typedef {"ios" | "mac" | "android" | "desktop"} Route */

/** The browser's own offer, where it makes one. @type {{prompt(): unknown} | null} */
let offer = null;

export function listenForInstallOffer() {
  window.addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = /** @type {Event & {prompt(): unknown}} */ (event);
  });
}

/** Null unless the browser has offered. An offer can be taken up once. */
export function offeredInstall() {
  const made = offer;
  if (!made) return null;
  return () => {
    offer = null;
    return made.prompt();
  };
}

/** Whether this is the window of the installed game. */
export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

/** Null where the game is installed already, or cannot be. @returns {Route | null} */
export function installRoute() {
  if (isInstalled() || !isSecureContext || window.top !== window) return null;
  return routeFor(navigator.userAgent, navigator.maxTouchPoints);
}

/** No feature tells these apart. @param {string} agent @param {number} touchPoints @returns {Route | null} */
export function routeFor(agent, touchPoints) {
  const mac = agent.includes("Macintosh");
  // An iPad calls itself a Mac.
  if (/iPhone|iPad/.test(agent) || (mac && touchPoints > 1)) return "ios";
  if (agent.includes("Android")) return "android";
  if (agent.includes("Chrome/")) return "desktop";
  return mac && Number(/Version\/(\d+)/.exec(agent)?.[1]) >= 17 ? "mac" : null;
}
