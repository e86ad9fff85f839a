// What must be stored at once, ahead of the database: the game on the table, with a snapshot that
// lets the next visit show its cards before Python is up, and whatever else is not saved yet.

/** @import { Entry, Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Update } from "../engine/protocol/index.d.ts" */
/** @import { Local } from "./local.js" */

/** @typedef {{entry: Entry | null, snapshot: Snapshot, queued: string | null}} Page */

const UNSAVED = "unsaved:";

export class Journal {
  /** The game on the table, as last written. @type {Entry | null} */
  entry = null;
  /** Other copies that were found at the start. @type {Entry[]} */
  #others = [];
  /** @type {Snapshot | null} */
  #snapshot = null;
  /** @type {string | null} */
  #unsaved = null;
  /** Each tab has its own, so that none writes over what another could not save. */
  #name = UNSAVED + Math.random().toString(36).slice(2);
  /** What other pages left unsaved, until this one has taken it over. @type {string[]} */
  #inherited = [];
  #ofTab;
  #shared;

  /** @param {Local} ofTab lets a tab reload its own game @param {Local} shared */
  constructor(ofTab, shared) {
    this.#ofTab = ofTab;
    this.#shared = shared;
  }

  /** The newest page about this tab's game, or else about the last that any tab played. */
  read() {
    /** @type {Page[]} */
    const pages = [this.#ofTab, this.#shared].flatMap(
      (local) => local.read("table", isSound) ?? [],
    );
    const [newest] = pages
      .filter(({ entry }) => entry?.key === pages[0]?.entry?.key)
      .sort((a, b) => (b.entry?.updated ?? 0) - (a.entry?.updated ?? 0));
    if (!newest) return null;
    [this.entry, this.#snapshot] = [newest.entry, newest.snapshot];
    this.#others = pages.flatMap((page) => (page === newest ? [] : (page.entry ?? [])));
    return newest;
  }

  /** All that a new Python must be told. */
  contents() {
    this.#inherited = this.#shared.names(UNSAVED).filter((name) => name !== this.#name);
    const texts = this.#inherited.map((name) => this.#shared.read(name, ({ text }) => text)?.text);
    return {
      entries: [this.entry ?? [], this.#others].flat(),
      unsaved: [...texts, this.#unsaved].filter((text) => typeof text === "string"),
    };
  }

  /** Python has taken in the `contents`, and what is still unsaved is now in this tab's name. */
  handedOver() {
    for (const name of this.#inherited.splice(0)) this.#shared.remove(name);
    this.#others = [];
  }

  /** @param {Update} update */
  keep({ entry, snapshot, unsaved }) {
    // First, as it may hold the game that the table's page is about to lose.
    if (unsaved !== undefined) {
      this.#unsaved = unsaved;
      if (unsaved) this.#shared.write(this.#name, { text: unsaved });
      else this.#shared.remove(this.#name);
    }
    if (snapshot?.stage === "game") this.#snapshot = snapshot;
    if (entry) this.entry = entry;
    if (entry || snapshot?.stage === "game") this.#writeTable();
  }

  /** A page that is closing has no time to ask Python. @param {number} ms */
  keepTime(ms) {
    if (!this.entry || ms <= this.entry.ms) return;
    this.entry = { ...this.entry, ms };
    this.#writeTable();
  }

  /** @param {Page} page */
  write(page) {
    for (const local of [this.#ofTab, this.#shared]) local.write("table", page);
  }

  #writeTable() {
    const [entry, snapshot] = [this.entry, this.#snapshot];
    if (snapshot && snapshot.id === entry?.id) this.write({ entry, snapshot, queued: null });
  }
}

/** Whether the page can draw it. Python checks the save itself. @param {Page} page */
function isSound({ entry, snapshot, queued }) {
  const areCards = (/** @type {string[]} */ cards) =>
    cards.every((card) => /^[2-9ATJQK][CDHS]$/.test(card));
  return (
    (entry === null || (typeof entry.key === "string" && Number.isFinite(entry.updated))) &&
    (queued === null || typeof queued === "string") &&
    ["alaska", "russian", "yukon"].includes(snapshot.game) &&
    (!snapshot.daily || !Number.isNaN(Date.parse(`${snapshot.daily}T12:00`))) &&
    snapshot.columns.length === 7 &&
    snapshot.columns.every(({ hidden, cards }) => hidden >= 0 && hidden < 52 && areCards(cards)) &&
    [..."CDHS"].every((suit) => areCards(/** @type {string[]} */ (snapshot.foundations[suit]))) &&
    Object.values(snapshot.legal).every(Array.isArray) &&
    [snapshot.moves, snapshot.length, snapshot.ms].every(Number.isFinite) &&
    snapshot.taps
  );
}
