// IndexedDB transactions as promises.

const NAME = "alaska-solitaire";
const STORES = ["games", "records", "dealt", "aside"];
const OPEN_PATIENCE_MS = 5000;

/** @typedef {Record<"games" | "records" | "dealt" | "aside", IDBObjectStore>} Stores */

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** No version is asked for, so a database that a newer release has upgraded still opens. */
async function connect() {
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => {
    const database = request.result;
    const games = database.createObjectStore("games", { keyPath: "key" });
    games.createIndex("shelved", ["shelf", "updated"]);
    games.createIndex("updated", "updated");
    games.createIndex("daily", ["game", "daily"]);
    database.createObjectStore("records", { keyPath: "id" });
    // These two are sets: the key is all there is.
    database.createObjectStore("dealt");
    database.createObjectStore("aside");
  };
  /** @type {Promise<never>} */
  const tooSlow = new Promise((_, reject) => {
    setTimeout(() => reject(new Error("storage did not open")), OPEN_PATIENCE_MS);
  });
  const database = await Promise.race([resultOf(request), tooSlow]);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = null;
  };
  return database;
}

/**
 * All of `work` is stored, or none of it. It may await only requests of this transaction.
 * @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T> | T} work
 * @returns {Promise<T>}
 */
export async function transact(mode, work) {
  let transaction;
  try {
    connection ??= connect();
    transaction = (await connection).transaction(STORES, mode);
  } catch (error) {
    connection = null;
    throw error;
  }
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
  const working = (async () => {
    try {
      return await work(/** @type {Stores} */ (stores));
    } catch (error) {
      transaction.abort();
      throw error;
    }
  })();
  return (await Promise.all([working, ended]))[0];
}
