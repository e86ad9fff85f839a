/** The names of the game's caches, which the service worker and the Python worker share. */

/**
 * Other apps, and other copies of this one, may share the origin and so its caches.
 * @param {string} scope the address of the site's top folder
 */
export const cachePrefix = (scope) => `alaska-solitaire ${scope} `;

/** The cache that holds a hashed folder of the site. @param {URL} folder */
export const cacheOf = (folder) =>
  cachePrefix(new URL("../", folder).href) + folder.pathname.split("/").at(-2);
