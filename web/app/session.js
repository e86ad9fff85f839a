// The game on the table: sends Python the player's requests, stores what comes back, and tells
// the rest of the page.

import { preview } from "../board/selection.js";
import { Python } from "../engine/requests.js";
import { Clock } from "./clock.js";

/** @import { Listeners } from "../engine/types.d.ts" */
/** @import { Archive } from "../store/archive.js" */
/** @import { Keeper } from "../store/keeper.js" */
/** @import { Entry, Snapshot } from "./types.js" */

export class Session {
  /** What Python last said, or before that what was stored. @type {Snapshot | null} */
  snapshot = null;
  /** The game that last left the table. @type {Entry | null} */
  previous = null;
  clock = new Clock();
  /** Whether Python has answered for the game on the table. */
  ready = false;
  #clockedId = "";
  #held = false;
  /** @type {((snapshot: Snapshot, before: Snapshot | null) => void)[]} */
  #listeners = [];
  /** @type {Snapshot | null} */
  #shown = null;
  #unblock = () => {};
  /** Requests wait here until Python has the game that they are about. */
  #seated = this.#gate();
  /** @type {Promise<unknown>} */
  #moving = Promise.resolve();
  #keeper;
  #archive;

  /** @param {Keeper} keeper @param {Archive} archive @param {Omit<Listeners, "onEvent">} listeners */
  constructor(keeper, archive, listeners) {
    this.#keeper = keeper;
    this.#archive = archive;
    this.python = new Python(listeners, (answer, request) => this.#absorb(answer, request));
    const keepTime = () => keeper.keepTime(this.clock.ms);
    document.addEventListener("visibilitychange", () => document.hidden && keepTime());
    window.addEventListener("pagehide", keepTime);
  }

  /** Hold requests back until `resume`. */
  suspend() {
    if (this.ready) this.#seated = this.#gate();
    this.ready = false;
  }

  /** @returns {Promise<void>} */
  #gate() {
    return new Promise((resolve) => {
      this.#unblock = resolve;
    });
  }

  resume() {
    this.ready = true;
    this.#unblock();
  }

  /** @param {(snapshot: Snapshot, before: Snapshot | null) => void} listener */
  follow(listener) {
    this.#listeners.push(listener);
  }

  /** @param {string} op @param {object} details @param {(event: any) => void} [onProgress] */
  async ask(op, details = {}, onProgress = undefined) {
    await this.#seated;
    const id = this.#keeper.entry?.id;
    return this.python.ask({ op, id, ms: this.clock.ms, ...details }, onProgress);
  }

  /** Like `ask`, for a request that changes the position. @param {string} op @param {object} details */
  change(op, details = {}) {
    const answer = this.ask(op, details);
    this.#moving = answer.catch(() => {});
    return answer;
  }

  /** Resolves once the last change has had its answer, or at once while Python is not up. */
  async settled() {
    if (this.ready) await this.#moving;
  }

  /** Show a move at once, if Python has listed it as legal. @param {string} move */
  showAhead(move) {
    const ahead = this.#shown && preview(this.#shown, move);
    if (ahead) this.#show(ahead);
    return ahead !== null;
  }

  /** Show only where several requests end, not the steps between. @param {() => Promise<void>} requests */
  async showingOnce(requests) {
    this.#held = true;
    try {
      await requests();
    } finally {
      this.#held = false;
      this.showTruth();
    }
  }

  /** Take back a move that was shown ahead and then refused. */
  showTruth() {
    if (this.snapshot) this.#show(this.snapshot);
  }

  /** @param {Snapshot} snapshot */
  adopt(snapshot) {
    if (!snapshot.replay) {
      const sameGame = snapshot.id === this.#clockedId;
      this.#clockedId = snapshot.id;
      this.clock.ms = Math.max(snapshot.ms, sameGame ? this.clock.ms : 0);
    }
    this.snapshot = snapshot;
    if (!this.#held) this.#show(snapshot);
  }

  /** @param {Snapshot} snapshot */
  #show(snapshot) {
    const before = this.#shown;
    this.#shown = snapshot;
    this.clock.run(snapshot.length > 0 && snapshot.state !== "won" && !snapshot.replay);
    for (const listener of this.#listeners) listener(snapshot, before);
  }

  /** A change is stored before it is shown. @param {any} answer @param {any} [request] */
  #absorb({ left, store, amend, snapshot }, request) {
    if (left) {
      const entry = this.#keeper.leave(left);
      // Skipping past deals must not push away the game that was being played.
      const waiting = this.previous?.shelf === "open" && this.previous.id !== store.entry.id;
      if (!waiting || entry.shelf !== "untouched") this.previous = entry;
    }
    if (store && request?.op === "open") this.#keeper.seat(request.entry);
    if (store) this.#keeper.keep(store, snapshot);
    if (amend && amend.id !== this.#keeper.entry?.id) this.#archive.amend(amend);
    else if (amend) this.#keeper.keep({ entry: amend, record: null }, undefined);
    if (snapshot) this.adopt(snapshot);
  }
}
