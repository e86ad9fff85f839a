// The journal: the one value in which a tab keeps all that the database may still lack. It also
// holds a snapshot, so that the next visit can show its cards before Python is up.
// alaska_core/records/journal.py reads it.

import { GAMES } from "../engine/games.js";

/** @import { Update } from "../engine/protocol/index.d.ts" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Local } from "./local.js" */

/**
 * @typedef {object} Written
 * @property {number} version
 * @property {Update["unsaved"]} [unsaved] from Python
 * @property {Snapshot | null} [snapshot] of the game on the table
 * @property {string[]} [early] what was played after that snapshot, before Python was up
 * @property {number} [ms] the clock, since a page that is closing has no time to ask Python
 * @property {boolean} [paused]
 * @property {number} [at] when it was written
 */

const VERSION = 3;
/** How the names of journals start. All but the first are what earlier releases left behind. */
const NAMES = ["journal", "table", "unsaved:", "linked-table", "own-table"];

export class Journal {
  /** @type {Written} */
  value = { version: VERSION };
  /** Each page has its own, so that none writes over what another could not save. */
  #name = `journal:${Math.random().toString(36).slice(2)}`;
  /** The journals of other pages that Python was given. @type {{local: Local, name: string, text: string}[]} */
  #inherited = [];
  #ofTab;
  #shared;

  /** @param {Local} ofTab lets a tab reload its own game @param {Local} shared */
  constructor(ofTab, shared) {
    this.#ofTab = ofTab;
    this.#shared = shared;
  }

  /** Take up this tab's own journal, or else the newest. Null if none has cards to show. */
  read() {
    const found = this.#find().find(({ value }) => canBeDrawn(value?.snapshot));
    if (found?.value) this.value = found.value;
    return this.value.snapshot ?? null;
  }

  /** Every journal there is, for a new Python. The first is the one whose cards are shown. */
  texts() {
    this.#inherited = this.#find().filter(({ name }) => name !== this.#name);
    return [...new Set([JSON.stringify(this.value), ...this.#inherited.map(({ text }) => text)])];
  }

  /** @param {Update} update */
  keep({ unsaved, snapshot }) {
    if (!unsaved && snapshot?.stage !== "game") return;
    const old = this.value;
    // Until Python has replayed the early moves, they are nowhere else.
    if (old.early && unsaved && !unsaved.table) return;
    const table = (unsaved ?? old.unsaved)?.table;
    const cards = [snapshot, old.snapshot].find(
      (each) => each?.stage !== "analysis" && each?.id === table,
    );
    const { ms, paused } = old.snapshot?.id === table ? old : {};
    this.value = { version: VERSION, unsaved: unsaved ?? old.unsaved, snapshot: cards, ms, paused };
    // Python has taken in the other journals, so this one holds all that they did.
    if (!this.note({}) || !unsaved) return;
    for (const { local, name, text } of this.#inherited.splice(0)) {
      if (name !== "journal" && local.text(name) === text) local.remove(name);
    }
  }

  /** Add what only the page knows. False if it could not be stored. @param {Partial<Written>} changes */
  note(changes) {
    this.value = { ...this.value, ...changes, version: VERSION, at: Date.now() };
    this.#ofTab.write("journal", this.value);
    return this.#shared.write(this.#name, this.value);
  }

  /** This tab's journal, and then the others from the newest on. A newer release's is left alone. */
  #find() {
    return [this.#ofTab, this.#shared].flatMap((local) =>
      NAMES.flatMap((start) => local.names(start))
        .map((name) => ({ local, name, text: local.text(name) ?? "" }))
        .map((found) => ({ ...found, value: parsed(found.text) }))
        .filter(({ value }) => !(value && value.version > VERSION))
        .sort((a, b) => (b.value?.at ?? 0) - (a.value?.at ?? 0)),
    );
  }
}

/** @param {string} text @returns {Written | null} */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null; // Python sets the text aside.
  }
}

/** Python checks the save itself. @param {any} snapshot */
function canBeDrawn(snapshot) {
  const areCards = (/** @type {string[]} */ cards) =>
    cards.every((card) => /^[2-9ATJQK][CDHS]$/.test(card));
  try {
    /** @type {Snapshot} */
    const { game, daily, columns, foundations, legal, moves, length, ms, taps } = snapshot;
    return (
      GAMES.includes(game) &&
      (!daily || !Number.isNaN(Date.parse(`${daily}T12:00`))) &&
      columns.length === 7 &&
      columns.every(({ hidden, cards }) => hidden >= 0 && hidden < 52 && areCards(cards)) &&
      [..."CDHS"].every((suit) => areCards(/** @type {string[]} */ (foundations[suit]))) &&
      Object.values(legal).every(Array.isArray) &&
      [moves, length, ms].every(Number.isFinite) &&
      Boolean(taps)
    );
  } catch {
    return false;
  }
}
