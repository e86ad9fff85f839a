/** Starts workers. The page also runs this file on its own, ahead of its other modules. */

import { uncached } from "./files.js";

/** @type {Event[]} */
const unheard = [];
let spawned = 0;
let early = startIfKeptOffline();

/**
 * A worker that is booting Python.
 * @param {(event: Event) => void} listener hears its messages and its errors
 * @param {boolean} fresh its script comes from the server, and not from the HTTP cache
 */
export function takeWorker(listener, fresh = false) {
  const worker = early ?? spawn(listener, fresh);
  early = null;
  worker.onmessage = worker.onerror = listener;
  // Once the caller has its worker, and only while it still listens.
  for (const event of unheard.splice(0)) queueMicrotask(() => worker.onmessage && listener(event));
  return worker;
}

/** With every file on the device, Python takes no bandwidth from the first cards. */
function startIfKeptOffline() {
  try {
    return navigator.serviceWorker.controller && spawn((event) => unheard.push(event));
  } catch {
    return null; // no service worker here
  }
}

/** @param {(event: Event) => void} listener */
function spawn(listener, fresh = false) {
  const url = new URL("worker.js", import.meta.url);
  const worker = new Worker(fresh ? uncached(url) : url, { type: "module" });
  worker.onmessage = worker.onerror = listener;
  // If a worker was lost, the memory image that it started from may be to blame.
  const purpose = spawned++ ? "recovery" : "play";
  worker.postMessage({ type: "boot", purpose, touchPoints: navigator.maxTouchPoints });
  return worker;
}
