// The stored games and results. No method rejects: where storage fails, play goes on without it.

import { resultOf, transact } from "./database.js";

/** @import { Entry, Result, Variant } from "../app/types.js" */
/** @import { Stores } from "./database.js" */

/**
 * Where a tab keeps its game, and the stage at which it last saw it there.
 * @typedef {{key: string, stage: string | null}} Slot
 * @typedef {{games: Entry[], records: Result[], dealt: string[], aside: string[]}} Contents
 */

/** Unfinished games are never dropped. A won game's result outlasts its moves. */
const MOST_KEPT = { untouched: 5, won: 200 };

export class Archive {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #onFailure;

  /** @param {() => void} onFailure */
  constructor(onFailure) {
    this.#onFailure = onFailure;
  }

  /**
   * Store a game and its result together. If another tab has played on from the same stage, this
   * game gets a key of its own instead of overwriting that one.
   * @param {Slot} slot @param {Omit<Entry, "key">} entry @param {Result | null} record
   * @returns {Promise<boolean>} whether it did so
   */
  keep(slot, entry, record) {
    /** @param {Stores} stores */
    const write = async (stores) => {
      /** @type {Entry | undefined} */
      const old = await resultOf(stores.games.get(slot.key));
      const newer = old && old.version > entry.version;
      const overtaken = newer || (old && old.stage !== slot.stage && old.stage !== entry.stage);
      if (overtaken && entry.stage === slot.stage) return null;
      const key = overtaken ? `${entry.id}~${entry.updated}` : slot.key;
      stores.games.put({ ...entry, key });
      if (record) await putRecord(stores, record);
      if (!old) stores.dealt.put(true, `${entry.game}:${entry.deal}`);
      if (old?.shelf !== entry.shelf && entry.shelf !== "open") await prune(stores, entry.shelf);
      return { key, stage: entry.stage };
    };
    const kept = this.#run("readwrite", null, write).then((stored) => {
      const forked = stored !== null && stored.key !== slot.key;
      Object.assign(slot, stored);
      return forked;
    });
    this.#queue = kept;
    return kept;
  }

  /** Store a game unless a later stage of it is there. @param {Entry} entry */
  catchUp(entry) {
    return this.#run("readwrite", undefined, async ({ games }) => {
      const old = await resultOf(games.get(entry.key));
      if (old?.updated < entry.updated && old.version <= entry.version) games.put(entry);
    });
  }

  /** Rewrite a game that is not on the table, unless it has moved on. @param {Entry} entry */
  amend(entry) {
    return this.#run("readwrite", undefined, async ({ games }) => {
      const old = await resultOf(games.get(entry.id));
      if (old?.stage === entry.stage) games.put({ ...old, ...entry });
    });
  }

  /** @param {string} key @returns {Promise<Entry | undefined>} */
  game(key) {
    return this.#run("readonly", undefined, ({ games }) => resultOf(games.get(key)));
  }

  /** @returns {Promise<Entry | undefined>} */
  latest() {
    return this.#run("readonly", undefined, async ({ games }) => {
      return (await resultOf(games.index("updated").openCursor(null, "prev")))?.value;
    });
  }

  /** @param {Variant} game @param {string} day @returns {Promise<Entry | undefined>} */
  unfinishedDaily(game, day) {
    return this.#run("readonly", undefined, async ({ games }) => {
      const entries = await resultOf(games.index("daily").getAll([game, day]));
      return entries.find((entry) => entry.shelf !== "won");
    });
  }

  /** Newest first. @param {number} most @returns {Promise<Entry[]>} */
  unfinished(most) {
    return this.#run("readonly", [], async (stores) => {
      const entries = [
        ...(await newest(stores, "open", most)),
        ...(await newest(stores, "untouched", most)),
      ];
      return entries.sort((a, b) => b.updated - a.updated).slice(0, most);
    });
  }

  /** @param {string} key */
  remove(key) {
    return this.#run("readwrite", undefined, ({ games }) => resultOf(games.delete(key)));
  }

  /** @returns {Promise<Result[]>} */
  records() {
    return this.#run("readonly", [], ({ records }) => resultOf(records.getAll()));
  }

  /** The deal numbers that the player has had. @param {Variant} game @returns {Promise<string[]>} */
  dealt(game) {
    return this.#run("readonly", [], async ({ dealt }) => {
      const keys = await resultOf(dealt.getAllKeys(IDBKeyRange.bound(`${game}:`, `${game};`)));
      return keys.map((key) => String(key).slice(game.length + 1));
    });
  }

  /** Keep unreadable data as it is. @param {string} text @param {string} [key] of the game that it is */
  setAside(text, key) {
    return this.#run("readwrite", undefined, async ({ aside, games }) => {
      aside.put(true, text);
      if (key && JSON.stringify(await resultOf(games.get(key))) === text) games.delete(key);
    });
  }

  /** @returns {Promise<Contents>} */
  contents() {
    const nothing = { games: [], records: [], dealt: [], aside: [] };
    return this.#run("readonly", /** @type {Contents} */ (nothing), async (stores) => ({
      games: await resultOf(stores.games.getAll()),
      records: await resultOf(stores.records.getAll()),
      dealt: (await resultOf(stores.dealt.getAllKeys())).map(String),
      aside: (await resultOf(stores.aside.getAllKeys())).map(String),
    }));
  }

  /** @param {Contents} contents @returns {Promise<number | null>} how many results were new; null if nothing could be stored */
  add({ games, records, dealt, aside }) {
    return this.#run("readwrite", null, async (stores) => {
      for (const entry of games) stores.games.put(entry);
      for (const key of dealt) stores.dealt.put(true, key);
      for (const text of aside) stores.aside.put(true, text);
      const known = new Map((await resultOf(stores.records.getAll())).map((r) => [r.id, r]));
      let added = 0;
      for (const record of records) {
        if (!outranks(record, known.get(record.id))) continue;
        stores.records.put(record);
        known.set(record.id, record);
        added++;
      }
      return added;
    });
  }

  /**
   * One at a time, so that each write sees the slot as the one before left it.
   * @template T, F @param {IDBTransactionMode} mode @param {F} fallback
   * @param {(stores: Stores) => Promise<T> | T} work @returns {Promise<T | F>}
   */
  #run(mode, fallback, work) {
    const result = this.#queue
      .then(() => transact(mode, work))
      .catch(() => {
        this.#onFailure();
        return fallback;
      });
    this.#queue = result.then(() => {});
    return result;
  }
}

/** A game has one result: its first win, or else its last loss. @param {Result} record @param {Result | undefined} old */
function outranks(record, old) {
  if (!old) return true;
  if (old.version > record.version) return false;
  if (record.won !== old.won) return record.won;
  return record.won ? record.at < old.at : record.at > old.at;
}

/** @param {Stores} stores @param {Result} record */
async function putRecord({ records }, record) {
  if (outranks(record, await resultOf(records.get(record.id)))) records.put(record);
}

/** @param {Stores} stores @param {string} shelf @param {number} most @returns {Promise<Entry[]>} */
async function newest({ games }, shelf, most) {
  const request = games.index("shelved").openCursor(onShelf(shelf), "prev");
  const entries = [];
  for (let cursor = await resultOf(request); cursor; cursor = await resultOf(request)) {
    if (entries.push(cursor.value) === most) break;
    cursor.continue();
  }
  return entries;
}

/** @param {Stores} stores @param {keyof typeof MOST_KEPT} shelf */
async function prune({ games }, shelf) {
  const keys = await resultOf(games.index("shelved").getAllKeys(onShelf(shelf)));
  for (const key of keys.slice(0, -MOST_KEPT[shelf])) games.delete(key);
}

/** @param {string} shelf */
const onShelf = (shelf) => IDBKeyRange.bound([shelf, 0], [shelf, Infinity]);
