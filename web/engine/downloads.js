/** Fetches the worker's files, counts their bytes, and names the one that fails. */

/** @import { Failure, Runtime } from "./types.d.ts" */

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
 * Two ways to fetch a file, which both count its bytes and name it if it fails.
 * @param {Runtime["sizes"]} sizes
 * @param {(fraction: number) => void} onProgress
 */
export function downloader(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  let timer = 0;

  function report() {
    clearTimeout(timer);
    timer = 0;
    onProgress(Math.min(arrived / total, 1));
  }

  /** @param {number} bytes */
  function count(bytes) {
    arrived += bytes;
    if (arrived >= total) report();
    else timer ||= setTimeout(report, PROGRESS_EVERY_MS);
  }

  /** @param {Response} response */
  async function measure(response) {
    const reader = response.body?.getReader();
    let size = 0;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      size += chunk.value.length;
      count(chunk.value.length);
    }
    return size;
  }

  /**
   * @template T
   * @param {URL} folder
   * @param {string} name
   * @param {(response: Response) => Promise<T>} read
   */
  async function download(folder, name, read) {
    const kept = await keptOffline(new URL(name, folder));
    if (kept) return read(kept).finally(() => count(sizes[name] ?? 0));
    const response = await fetch(new URL(name, folder)).catch(() => null);
    if (!response?.ok) throw new BootError("download", name);
    const size = measure(response.clone()).catch(() => null);
    const result = read(response);
    result.catch(() => {}); // a file that is cut short is a failed download, whatever `read` says
    if ((await size) !== sizes[name]) throw new BootError("download", name);
    return result;
  }

  /**
   * @param {URL} folder
   * @param {string} name
   */
  async function load(folder, name) {
    const module = await import(new URL(name, folder).href).catch((error) => {
      throw new BootError(error instanceof SyntaxError ? "unsupported" : "download", name);
    });
    count(sizes[name] ?? 0);
    return module;
  }

  return { download, load };
}

/**
 * The service worker's copy, which it has checked. Reading it here is quicker than asking for it.
 * @param {URL} url
 */
async function keptOffline(url) {
  try {
    return await caches.match(url, { ignoreVary: true });
  } catch {
    return undefined; // no cache on plain http, or where storage is blocked
  }
}
