// Keeps the game on the table. Each change goes at once to a journal, which survives a killed tab
// and lets the next visit show its cards before Python is up, and then to the archive.

/** @import { Entry, Result, Snapshot } from "../app/types.js" */
/** @import { Archive, Slot } from "./archive.js" */
/** @import { Local } from "./local.js" */

/** @typedef {{entry: Omit<Entry, "key" | "updated">, record: Result | null}} Stored */
/** @typedef {{entry: Entry | null, snapshot: Snapshot, queued: string | null}} Journal */

export class Keeper {
  /** The game on the table, as last stored. @type {Entry | null} */
  entry = null;
  /** @type {Slot} */
  #slot = { key: "", stage: null };
  /** @type {Snapshot | null} */
  #snapshot = null;
  /** @type {Entry[]} */
  #journalled = [];
  #journals;
  #archive;
  #onFork;

  /**
   * @param {Local[]} journals this tab's own, so that it reloads its own game, and the shared one
   * @param {Archive} archive @param {() => void} onFork
   */
  constructor(journals, archive, onFork) {
    this.#journals = journals;
    this.#archive = archive;
    this.#onFork = onFork;
  }

  /** The newest journal of this tab's game, or else of the last that any tab played. */
  readJournal() {
    /** @type {Journal[]} */
    const found = this.#journals.map((local) => local.read("table", isSound)).filter(Boolean);
    const sameGame = found.filter(({ entry }) => entry?.key === found[0]?.entry?.key);
    sameGame.sort((a, b) => (b.entry?.updated ?? 0) - (a.entry?.updated ?? 0));
    this.#journalled = sameGame.flatMap(({ entry }) => entry ?? []);
    return sameGame[0] ?? null;
  }

  /** Every stored copy of the game to start with, best first. */
  async candidates() {
    const key = this.#journalled[0]?.key;
    const archived = await (key ? this.#archive.game(key) : this.#archive.latest());
    return this.#journalled.concat(archived ?? []).sort((a, b) => b.updated - a.updated);
  }

  /** @param {Journal} journal */
  writeJournal(journal) {
    for (const local of this.#journals) local.write("table", journal);
  }

  /** The table now holds this stored game. @param {Entry} entry */
  seat(entry) {
    const slot = { key: entry.key, stage: entry.stage };
    // The journal may be a move ahead of the archive; that is no other tab's doing.
    this.#archive.catchUp(entry);
    [this.entry, this.#slot] = [entry, slot];
  }

  /** @param {Stored} stored the game that has just left the table @returns {Entry} */
  leave({ entry, record }) {
    const left = this.#stamp(entry);
    // A loss dates from its last move, so that a mere look at an old game breaks no streak.
    const dated = record && !record.won ? { ...record, at: left.updated } : record;
    this.#archive.keep(this.#slot, left, dated);
    return left;
  }

  /** @param {Stored} stored @param {Snapshot | undefined} snapshot */
  keep({ entry, record }, snapshot) {
    if (entry.id !== this.entry?.id) {
      [this.entry, this.#slot] = [null, { key: entry.id, stage: null }];
    }
    this.entry = this.#stamp(entry);
    this.#snapshot = snapshot ?? this.#snapshot;
    this.#write(this.entry, record);
  }

  /** @param {number} ms */
  keepTime(ms) {
    if (!this.entry || ms <= this.entry.ms) return;
    this.entry = { ...this.entry, ms };
    this.#write(this.entry, null);
  }

  /** The game on the table as another tab has since left it, if one has. */
  async overtaken() {
    const slot = this.#slot;
    const stored = await this.#archive.game(slot.key);
    const unchanged = slot === this.#slot && slot.stage === this.entry?.stage;
    const helpedThere = stored?.helped && !this.entry?.helped;
    return unchanged && stored && (stored.stage !== slot.stage || helpedThere) ? stored : null;
  }

  /** `updated` moves only with play, so a tab that merely sits open never looks the newer. @param {Stored["entry"]} entry */
  #stamp(entry) {
    const old = this.entry;
    const later = Math.max(Date.now(), (old?.updated ?? 0) + 1);
    const updated = old?.stage === entry.stage ? old.updated : later;
    return { ...entry, key: this.#slot.key, updated };
  }

  /** @param {Entry} entry @param {Result | null} record */
  async #write(entry, record) {
    const slot = this.#slot;
    this.#journalTable();
    if (!(await this.#archive.keep(slot, entry, record))) return;
    if (slot === this.#slot && this.entry) {
      this.entry.key = slot.key;
      this.#journalTable();
    }
    this.#onFork();
  }

  #journalTable() {
    const [entry, snapshot] = [this.entry, this.#snapshot];
    if (snapshot) this.writeJournal({ entry, snapshot, queued: null });
  }
}

/** Whether the page can draw it. Python checks the save itself. @param {Journal} journal */
function isSound({ entry, snapshot, queued }) {
  const areCards = (/** @type {string[]} */ cards) =>
    cards.every((card) => /^\w[CDHS]$/.test(card));
  return (
    (entry === null || (typeof entry.key === "string" && Number.isFinite(entry.updated))) &&
    (queued === null || typeof queued === "string") &&
    snapshot.columns.length === 7 &&
    snapshot.columns.every(({ hidden, cards }) => hidden >= 0 && hidden < 52 && areCards(cards)) &&
    [..."CDHS"].every((suit) => areCards(/** @type {string[]} */ (snapshot.foundations[suit]))) &&
    Object.values(snapshot.legal).every(Array.isArray) &&
    [snapshot.moves, snapshot.length, snapshot.ms].every(Number.isFinite) &&
    snapshot.taps
  );
}
