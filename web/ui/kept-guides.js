// Guides are kept for reading offline one by one, as the player comes near them.

import { cachePrefix } from "../engine/caches.js";

/**
 * Store the newest copy of a guide, for guides/sw.js to show.
 * @param {string} address such as "…/guides/en/yukon.html"
 * @returns {Promise<boolean>} false if it can neither be fetched nor shown from an earlier copy
 */
export async function keepGuide(address) {
  const guides = new URL("../", address);
  const response = await fetch(address).catch(() => null);
  try {
    if (response?.ok) await navigator.serviceWorker.register(new URL("sw.js", guides));
    const cache = await caches.open(cachePrefix(guides.href));
    if (response?.ok) await cache.put(address, response);
    return Boolean(await cache.match(address, { ignoreVary: true }));
  } catch {
    return Boolean(response?.ok); // nothing is kept on plain http, or where storage is blocked
  }
}
