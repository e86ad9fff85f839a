// What is on the table: sends Python the player's requests, journals what comes back, and then
// tells the rest of the page.

import { preview } from "../board/selection.js";
import { Refusal, Requests } from "../engine/requests.js";
import { Clock } from "./clock.js";
import { dayOf, midnightAfter } from "./days.js";

/** @import { Answer, Arguments, Op, Update } from "../engine/protocol/index.d.ts" */
/** @import { Listeners } from "../engine/types.d.ts" */
/** @import { Database } from "../store/database.js" */
/** @import { Journal } from "../store/journal.js" */
/** @import { Opening } from "./opening.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */

export class Session {
  /** What Python last said, or before that what was stored. @type {Snapshot | null} */
  snapshot = null;
  clock = new Clock();
  /** Whether Python has answered for the game on the table. */
  ready = false;
  /** The name that the player shares under. Null until they have been asked. @type {string | null} */
  playerName = null;
  /** What answers moves until Python is up. @type {Opening | null} */
  #opening = null;
  #playedEarly = false;
  #clockedId = "";
  /** @type {((snapshot: Snapshot, before: Snapshot | null) => void)[]} */
  #listeners = [];
  /** @type {Snapshot | null} */
  #shown = null;
  /** The move that is shown ahead of Python's answer. @type {string | null} */
  #ahead = null;
  #unblock = () => {};
  /** Requests wait here until Python has the game that they are about. */
  #seated = this.#gate();
  /** @type {Promise<unknown>} */
  #moving = Promise.resolve();
  #journal;

  /**
   * @param {Journal} journal @param {Database} database
   * @param {Omit<Listeners, "onEvent"> & {onUpdate(update: Update): void}} listeners
   */
  constructor(journal, database, listeners) {
    this.#journal = journal;
    this.requests = new Requests(listeners, {
      serve: (query) => database.serve(query),
      update: (update) => {
        journal.keep(update);
        if (update.snapshot) this.adopt(update.snapshot);
        listeners.onUpdate(update);
      },
    });
    document.addEventListener("visibilitychange", () => this.#sync());
    window.addEventListener("focus", () => this.#sync());
    window.addEventListener("pagehide", () => this.keepTime());
  }

  /** Hold requests back until `resume`. */
  suspend() {
    if (this.ready) this.#seated = this.#gate();
    this.ready = false;
    this.#runClock();
  }

  resume() {
    [this.ready, this.#playedEarly] = [true, false];
    this.#runClock();
    this.#unblock();
  }

  /** Show cards, and take moves from an opening until it is replaced by null. @param {Opening | null} opening */
  openWith(opening) {
    this.#opening = opening;
    if (!opening) return this.keepTime();
    this.#playedEarly = opening.steps.length > 0;
    this.#ahead = null;
    this.adopt(opening.snapshot);
  }

  /** @param {(snapshot: Snapshot, before: Snapshot | null) => void} listener */
  follow(listener) {
    this.#listeners.push(listener);
  }

  /**
   * By the time of its answer, `snapshot` shows what a request changed.
   * @template {Op} O @param {O} op @param {Arguments<O>} given @returns {Promise<Answer<O>>}
   */
  async ask(op, ...given) {
    await this.#seated;
    return this.requests.ask(op, this.context(), ...given);
  }

  /** Like `ask`, for a request that changes the position. @template {Op} O @param {O} op @param {Arguments<O>} given */
  change(op, ...given) {
    const answer = this.#playEarly(op, given[0]) ?? this.ask(op, ...given);
    this.#moving = answer.catch(() => {});
    return /** @type {Promise<Answer<O>>} */ (answer);
  }

  /** Null for a request that must wait for Python. @param {Op} op @param {any} details */
  #playEarly(op, details) {
    const [opening, name] = [this.#opening, /^play\.(move|undo|redo|restart)$/.exec(op)?.[1]];
    if (!opening || !name) return null;
    const played = opening.take(details?.move ?? name);
    if (!played && name === "move") {
      const card = details.move.slice(0, 2);
      return Promise.reject(new Refusal({ code: "not-listed", details: { card }, message: "" }));
    }
    // Once a step waits for Python, no later one may overtake it.
    this.openWith(played && opening);
    if (played) this.#journal.note({ early: opening.steps, ms: this.clock.ms });
    return played && Promise.resolve({ played });
  }

  /** Python has no clock but the page's. */
  context() {
    const now = new Date();
    const [at, midnight] = [now.getTime(), midnightAfter(now)].map((time) => Math.max(0, time));
    return { id: this.#clockedId, ms: this.clock.ms, now: at, today: dayOf(now), midnight };
  }

  /** Resolves once the last change has had its answer, or at once while Python is not up. */
  async settled() {
    if (this.ready) await this.#moving;
  }

  /** Show a move at once, if Python has listed it as legal. @param {string} move */
  showAhead(move) {
    const ahead = this.#shown && preview(this.#shown, move);
    if (!ahead) return false;
    this.#ahead = move;
    this.#show(ahead);
    return true;
  }

  /** Take back a move that was shown ahead and then refused. */
  showTruth() {
    this.#ahead = null;
    if (this.snapshot) this.#show(this.snapshot);
  }

  /** @param {Snapshot} snapshot */
  adopt(snapshot) {
    if (snapshot.stage === "game") {
      const sameGame = snapshot.id === this.#clockedId;
      this.#clockedId = snapshot.id;
      this.clock.ms = Math.max(snapshot.ms, sameGame ? this.clock.ms : 0);
    }
    // Work on the old position may report before the move is answered.
    if (snapshot.revision !== this.snapshot?.revision) this.#ahead = null;
    this.snapshot = snapshot;
    this.#show((this.#ahead && preview(snapshot, this.#ahead)) || snapshot);
  }

  keepTime() {
    const { snapshot, ms = 0 } = this.#journal.value;
    if (snapshot?.id === this.#clockedId && this.clock.ms > ms)
      this.#journal.note({ ms: this.clock.ms });
  }

  /** Journal a pause, so that a reload does not end it. @param {boolean} paused */
  notePause(paused) {
    this.#journal.note({ paused });
    this.keepTime();
  }

  /** On leaving, store the time; on coming back, catch up with other tabs. */
  #sync() {
    if (!this.ready) return;
    if (document.hidden) this.keepTime();
    this.ask("records.sync");
  }

  /** @returns {Promise<void>} */
  #gate() {
    return new Promise((resolve) => {
      this.#unblock = resolve;
    });
  }

  #runClock() {
    const { stage, length, state } = this.#shown ?? {};
    const playable = this.ready || this.#playedEarly;
    this.clock.hold("no game", !playable || stage !== "game" || !length || state === "won");
  }

  /** @param {Snapshot} snapshot */
  #show(snapshot) {
    const before = this.#shown;
    this.#shown = snapshot;
    this.#runClock();
    for (const listener of this.#listeners) listener(snapshot, before);
  }
}
