// IndexedDB, as Python's queries need it. What to keep, and how copies merge, is decided there.

import { dropImage } from "../engine/image.js";

/** @import { Query, Selection, StorageFailure, Stored, StoreName, Writes } from "../engine/protocol/storage.d.ts" */
/** @typedef {(name: StoreName) => IDBObjectStore} Stores */

const NAME = "alaska-solitaire";
const VERSION = 2;
const STORES = ["games", "records", "dealt", "aside", "meta"];
const OPEN_PATIENCE_MS = 5000;

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  /** @type {Promise<never>} */
  #tooSlow = new Promise(() => {});
  #everOpened = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** Opening takes a while, and can be done while Python loads. */
  prepare() {
    this.#connect().catch(() => {});
  }

  /** Never rejects: where storage fails, play goes on without it. @param {Query} query @returns {Promise<Stored>} */
  serve(query) {
    if ("read" in query) return this.#inTurn("readonly", (stores) => read(stores, query.read));
    return this.#inTurn("readwrite", (stores) => write(stores, query.revision, query.write));
  }

  /** Keep unreadable text as it is. @param {string} text */
  setAside(text) {
    return this.#inTurn("readwrite", async (stores) => {
      stores("aside").put(true, text);
      return { written: true };
    });
  }

  /** @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<Stored>} work */
  #inTurn(mode, work) {
    const attempt = async () => transact(await this.#connect(), mode, work);
    const result = this.#queue
      .then(attempt)
      .catch(async (error) => {
        // The player's games come before a quick start.
        if (error?.name === "QuotaExceededError" && (await dropImage())) return attempt();
        // A connection that was lost in the background can often be made again.
        if (this.#failure(error) === "lost") return attempt();
        throw error;
      })
      .catch((error) => ({ failure: this.#failure(error) }));
    this.#queue = result;
    return result;
  }

  /** @param {any} error @returns {StorageFailure} */
  #failure(error) {
    if (error?.name === "QuotaExceededError") return "full";
    if (error?.name !== "TimeoutError") {
      this.#connection?.then((database) => database.close()).catch(() => {});
      this.#connection = null;
    }
    return this.#everOpened ? "lost" : "blocked";
  }

  /** Once an opening has been too slow, queries fail at once until it does open. */
  #connect() {
    if (!this.#connection) {
      let timer = 0;
      this.#tooSlow = new Promise((_, reject) => {
        const giveUp = () => reject(new DOMException("storage did not open", "TimeoutError"));
        timer = window.setTimeout(giveUp, OPEN_PATIENCE_MS);
      });
      this.#connection = open(() => clearTimeout(timer)).then((database) => {
        this.#everOpened = true;
        database.onversionchange = database.onclose = () => {
          database.close();
          this.#connection = null;
        };
        return database;
      });
    }
    return Promise.race([this.#connection, this.#tooSlow]);
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {() => void} onUpgrade */
async function open(onUpgrade) {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    onUpgrade();
    upgrade(request.result, /** @type {IDBTransaction} */ (request.transaction));
  };
  return resultOf(request).catch((error) => {
    // A newer release has upgraded it, and only adds to it.
    if (error?.name === "VersionError") return resultOf(indexedDB.open(NAME));
    throw error;
  });
}

/** Adds whatever is missing, so it serves every earlier version. @param {IDBDatabase} database @param {IDBTransaction} transaction */
function upgrade(database, transaction) {
  /** In the others, the key is not part of the value. @type {Record<string, string>} */
  const keyPaths = { games: "key", records: "id" };
  for (const name of STORES.filter((each) => !database.objectStoreNames.contains(each))) {
    database.createObjectStore(name, { keyPath: keyPaths[name] });
  }
  const games = transaction.objectStore("games");
  const indexes = {
    shelved: ["shelf", "updated"],
    updated: "updated",
    table: ["game", "updated"],
    deal: ["game", "deal"],
  };
  for (const [name, path] of Object.entries(indexes)) {
    if (!games.indexNames.contains(name)) games.createIndex(name, path);
  }
}

/**
 * All of `work` is stored, or none of it. It may await only requests of this transaction.
 * @param {IDBDatabase} database @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<Stored>} work
 */
async function transact(database, mode, work) {
  const transaction = database.transaction(STORES, mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  ended.catch(() => {});
  try {
    const result = await work((name) => transaction.objectStore(name));
    await ended;
    return result;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It has ended by itself.
    }
    throw error;
  }
}

/** @param {Stores} stores @returns {Promise<number>} */
async function revisionOf(stores) {
  const revision = await resultOf(stores("meta").get("revision"));
  return Number.isSafeInteger(revision) ? revision : 0;
}

/** @param {Stores} stores @param {Selection[]} selections */
async function read(stores, selections) {
  const reading = selections.map((selection) => select(stores(selection.store), selection));
  const [revision, found] = await Promise.all([revisionOf(stores), Promise.all(reading)]);
  return { revision, found };
}

/** @param {IDBObjectStore} store @param {Selection} selection @returns {Promise<unknown[]>} */
async function select(store, { keys, index, prefix = [], most, start, after }) {
  if (keys) return pairs(store, keys);
  if (start !== undefined) {
    return resultOf(store.getAllKeys(IDBKeyRange.bound(start, `${start}\uffff`)));
  }
  if (after !== undefined) {
    return resultOf(store.getAll(IDBKeyRange.lowerBound(after, true), most ?? undefined));
  }
  if (!index) return resultOf(store.getAll());
  // An array sorts after every other key.
  const range = prefix.length ? IDBKeyRange.bound(prefix, [...prefix, []]) : null;
  const request = store.index(index).openCursor(range, "prev");
  const values = [];
  for (let cursor = await resultOf(request); cursor; cursor = await resultOf(request)) {
    if (values.push(cursor.value) === most) break;
    cursor.continue();
  }
  return values;
}

/** @param {IDBObjectStore} store @param {string[]} keys */
async function pairs(store, keys) {
  const values = await Promise.all(keys.map((key) => resultOf(store.get(key))));
  return keys.flatMap((key, at) => (values[at] === undefined ? [] : [[key, values[at]]]));
}

/** @param {Stores} stores @param {number} revision @param {Writes} writes */
async function write(stores, revision, writes) {
  if ((await revisionOf(stores)) !== revision) return { written: false };
  stores("meta").put(revision + 1, "revision");
  for (const [name, changes] of Object.entries(writes)) {
    const store = stores(/** @type {StoreName} */ (name));
    for (const [key, value] of changes) {
      if (value === null) store.delete(key);
      else store.put(value, store.keyPath ? undefined : key);
    }
  }
  return { written: true };
}
