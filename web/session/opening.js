// Play before Python is up. Moves are looked up in what Python wrote earlier: a first deal's opening
// book, or else the stored snapshot, which knows one move. Python replays and checks them later.
// alaska_tools/site/opening_book.py describes the book.

import { carried } from "../board/selection.js";

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @typedef {{snapshot: Snapshot, positions: string[]}} Book */
/** @typedef {{move: string, tap: boolean, neededBy: string[], turned: string, next: number}} Entry */

export class Opening {
  /** What was played: moves, and "undo", "redo" and "restart". @type {string[]} */
  steps = [];
  /** From the start, as far as Redo leads. @type {{snapshot: Snapshot, entries: Entry[], move: string}[]} */
  #line;
  #cursor = 0;
  #positions;

  /** @param {Snapshot} snapshot @param {string[]} positions */
  constructor(snapshot, positions) {
    this.#positions = readBook(positions);
    this.#line = [{ snapshot, entries: this.#positions[0] ?? [], move: "" }];
  }

  /** @returns {Snapshot} */
  get snapshot() {
    const { snapshot } = this.#line[this.#cursor];
    if (!this.steps.length) return snapshot;
    const length = this.#line[0].snapshot.moves + this.#line.length - 1;
    return { ...snapshot, length, touched: true };
  }

  /** @param {string} step @returns {string[] | null} the moves crossed, or null if it is not known */
  take(step) {
    const before = this.#cursor;
    const known = { undo: before - 1, redo: before + 1, restart: -this.#line[0].snapshot.moves };
    const after = Object.hasOwn(known, step)
      ? known[/** @type {"undo"} */ (step)]
      : this.#play(step);
    if (!this.#line[after]) return null;
    this.#cursor = after;
    this.steps.push(step);
    return [this.#line[Math.max(before, after)].move];
  }

  /** @param {string} move @returns {number} its place in the line, or -1 */
  #play(move) {
    const { snapshot, entries } = this.#line[this.#cursor];
    const [card = "", target = ""] = move.split("-");
    if (!snapshot.legal[card]?.includes(target)) return -1;
    const entry = entries.find((each) => each.move === move);
    const following = this.#positions[entry?.next ?? -1] ?? [];
    const after = { ...carried(snapshot, card, target), ...choicesOf(following) };
    const bare = after.columns.find(({ hidden, cards }) => hidden && !cards.length);
    if (bare && entry) Object.assign(bare, { hidden: bare.hidden - 1, cards: [entry.turned] });
    this.#line.splice(this.#cursor + 1, Infinity, { snapshot: after, entries: following, move });
    return this.#cursor + 1;
  }
}

/** @param {string[]} positions @returns {Entry[][]} */
function readBook(positions) {
  let newest = 0;
  return positions.map((text) =>
    Array.from(text.matchAll(/(\w\w-\w)(!)?(?:\+(\w+))?(?:\/(\w\w))?(?:>(\d+))?/g), (found) => {
      const [, move, tap, neededBy = "", turned = "", next = ++newest] = found;
      return { move, tap: !!tap, neededBy: neededBy.match(/../g) ?? [], turned, next: +next };
    }),
  );
}

/** @param {Entry[]} entries */
function choicesOf(entries) {
  /** @type {Required<Pick<Snapshot, "legal" | "taps" | "neededBy">>} */
  const choices = { legal: {}, taps: {}, neededBy: {} };
  for (const { move, tap, neededBy } of entries) {
    const [card = "", target = ""] = move.split("-");
    choices.legal[card] = [...(choices.legal[card] ?? []), target];
    if (tap) choices.taps[card] = target;
    if (neededBy.length) choices.neededBy[card] = neededBy;
  }
  return choices;
}
