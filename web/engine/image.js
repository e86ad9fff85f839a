/**
 * Keeps an image of Python's memory, from which a later start skips Python's boot and imports.
 * It lives in the offline cache of its own build, and so goes when that build does.
 * Nothing here fails: without an image, Python starts plainly.
 */

import { cacheOf } from "./caches.js";
import { pack, unpack } from "./sparse.js";

const APP = new URL("../", import.meta.url);
const CACHE = cacheOf(APP);
const IMAGE = new URL("memory.image", APP);
/** With less than this free, the room is left to the player's games. */
const ROOM_BYTES = 100e6;

/**
 * An image holds pointers to helpers that Pyodide picks by these, such as those for an iPhone.
 * A browser's update or its "desktop site" switch can change them.
 */
function device() {
  const { userAgent, platform, maxTouchPoints } = /** @type {any} */ (navigator);
  return encodeURI([userAgent, platform, maxTouchPoints > 1, "Suspending" in WebAssembly].join());
}

/** @param {BufferSource} bytes */
async function digest(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-");
}

const stored = () => caches.match(IMAGE, { cacheName: CACHE });

/** The image, if it is whole and was made for this device. Any other is dropped. */
export async function readImage() {
  try {
    const response = await stored();
    if (!response) return null;
    if (response.headers.get("Device") === device()) {
      const packed = await response.arrayBuffer();
      if (response.headers.get("Digest") === (await digest(packed))) return unpack(packed);
    }
  } catch {
    // There is no cache on plain http or where storage is blocked, and a stored body can be lost.
  }
  await dropImage();
  return null;
}

/** @param {Uint8Array<ArrayBuffer>} image */
export async function keepImage(image) {
  try {
    const packed = pack(image);
    const headers = { Device: device(), Digest: await digest(packed) };
    await (await offlineCache())?.put(IMAGE, new Response(packed, { headers }));
  } catch (error) {
    console.warn("The memory image could not be kept.", error);
  }
}

/** Resolves with whether there was one. */
export async function dropImage() {
  try {
    return (await (await offlineCache())?.delete(IMAGE)) ?? false;
  } catch {
    return false;
  }
}

/**
 * Whether to make an image now. One that is in the way of the player's games is dropped.
 * @returns {Promise<"wanted" | "too early" | "not wanted">}
 */
export async function imageState() {
  try {
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < ROOM_BYTES) return await dropImage().then(() => "not wanted");
    if (await stored()) return "not wanted";
    // The service worker keeps the page last, so by then making an image fetches nothing.
    const page = await caches.match(new URL("page.txt", APP), {
      cacheName: CACHE,
      ignoreVary: true,
    });
    return page ? "wanted" : "too early";
  } catch {
    return "not wanted";
  }
}

/** Only the service worker creates it. */
async function offlineCache() {
  return (await caches.has(CACHE)) ? caches.open(CACHE) : null;
}
