/**
 * Fetches the page's own files. The HTTP cache may hold a bad copy of any of them, so a file that
 * fails or stalls is asked for once more, from the server.
 */

const PATIENCE_MS = 15_000;

/** A file could not be had. The next call tries again. */
export class DownloadError extends Error {
  name = "DownloadError";
}

/** @param {URL} url @returns {Promise<any>} */
export function fetchJson(url) {
  return twice(async (again) => (await fetch(url, { cache: again ? "reload" : "default" })).json());
}

/** @type {Promise<{default: Record<string, unknown>}> | null} */
let later = null;
let laterFailed = false;

/**
 * The build turns each `import()` of the page into a call of this, and their modules into later.js.
 * @param {string} path in web/
 */
export async function importLater(path) {
  later ??= twice((again) => {
    laterFailed ||= again;
    const url = new URL("../later.js", import.meta.url);
    return import(laterFailed ? uncached(url) : url.href);
  });
  try {
    return (await later).default[path];
  } catch (error) {
    later = null;
    throw error;
  }
}

/**
 * A script's address that no cache knows. A script takes no `cache` option, and a page remembers
 * for good that an import failed.
 * @param {URL} url
 */
export const uncached = (url) => `${url}?try=${Math.random().toString(36).slice(2)}`;

/** @template T @param {(again: boolean) => Promise<T>} attempt @returns {Promise<T>} */
function twice(attempt) {
  const first = attempt(false);
  // A first attempt that is only slow may still win.
  return inTime(first).catch(() => inTime(Promise.any([first, attempt(true)])));
}

/** @template T @param {Promise<T>} download @returns {Promise<T>} */
function inTime(download) {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new DownloadError());
    setTimeout(fail, PATIENCE_MS);
    download.then(resolve, fail);
  });
}
