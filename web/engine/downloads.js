/** Fetches the worker's files, counts and checks their bytes, and names the one that fails. */

/** @import { Failure, Runtime } from "./types.d.ts" */

import { cacheOf } from "./caches.js";
import { uncached } from "./files.js";

/** Each report makes the page paint, which takes time from the boot. */
const PROGRESS_EVERY_MS = 100;

export class BootError extends Error {
  /**
   * @param {Failure["kind"]} kind
   * @param {string} detail
   */
  constructor(kind, detail) {
    super(detail);
    this.kind = kind;
  }
}

/**
 * Two ways to fetch a file. Both ask the server when the HTTP cache has a bad copy.
 * @param {Runtime["files"]} files
 * @param {(fraction: number) => void} onProgress
 */
export function downloader(files, onProgress) {
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  /** @type {Record<string, number>} */
  const arrived = {};
  let timer = 0;

  const fraction = () => Object.values(arrived).reduce((sum, size) => sum + size) / total;

  function report() {
    clearTimeout(timer);
    timer = 0;
    onProgress(Math.min(fraction(), 1));
  }

  /** @param {string} name @param {number} bytes so far */
  function count(name, bytes = files[name].size) {
    arrived[name] = bytes;
    if (fraction() >= 1) report();
    else timer ||= setTimeout(report, PROGRESS_EVERY_MS);
  }

  /** @param {string} name @param {Response} response */
  async function isWhole(name, response) {
    const reader = response.body?.getReader();
    let [size, checksum] = [0, 1];
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      size += chunk.value.length;
      checksum = adler32(chunk.value, checksum);
      count(name, size);
    }
    return size === files[name].size && checksum === files[name].checksum;
  }

  /**
   * What `read` says counts only once the file is known to be whole.
   * @template T
   * @param {URL} folder @param {string} name @param {(response: Response) => Promise<T>} read
   * @param {RequestCache[]} tries
   */
  async function fetchWhole(folder, name, read, tries) {
    for (const cache of tries) {
      const response = await fetch(new URL(name, folder), { cache }).catch(() => null);
      if (!response?.ok) continue;
      const whole = isWhole(name, response.clone()).catch(() => false);
      const result = read(response);
      result.catch(() => {});
      if (await whole) return result;
    }
    throw new BootError("download", name);
  }

  /**
   * @template T
   * @param {URL} folder @param {string} name @param {(response: Response) => Promise<T>} read
   */
  async function download(folder, name, read) {
    const kept = await keptOffline(folder, name);
    if (kept) return read(kept).finally(() => count(name));
    return fetchWhole(folder, name, read, ["default", "reload"]);
  }

  /** @param {URL} folder @param {string} name */
  async function load(folder, name) {
    const url = new URL(name, folder);
    const module = await import(url.href).catch(async () => {
      // Half a script is a syntax error too, so the browser is blamed only for a whole one.
      await fetchWhole(folder, name, (response) => response.blob(), ["reload"]);
      return import(uncached(url)).catch((error) => {
        throw new BootError(error instanceof SyntaxError ? "unsupported" : "download", name);
      });
    });
    count(name);
    return module;
  }

  return { download, load };
}

/**
 * As zlib has it. Unlike `crypto.subtle`, it takes a file in pieces, and exists on plain http.
 * @param {Uint8Array} bytes @param {number} before the checksum of the earlier pieces
 */
function adler32(bytes, before) {
  let [low, high] = [before & 0xffff, before >>> 16];
  for (let at = 0; at < bytes.length; ) {
    // The sums of so many bytes stay small integers.
    for (const end = Math.min(at + 2048, bytes.length); at < end; at++) {
      low += bytes[at];
      high += low;
    }
    low %= 65521;
    high %= 65521;
  }
  return high * 0x10000 + low;
}

/**
 * The service worker's copy, which it has checked. Reading it here is quicker than asking for it.
 * @param {URL} folder @param {string} name
 */
async function keptOffline(folder, name) {
  try {
    const options = { cacheName: cacheOf(folder), ignoreVary: true };
    return await caches.match(new URL(name, folder), options);
  } catch {
    return undefined; // no cache on plain http, or where storage is blocked
  }
}
