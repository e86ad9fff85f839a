// Given a snapshot, shows it and reports the move that the player chooses. It knows no rule.

import { DOUBLE_TAP_MS } from "../ui/double-taps.js";
import { waitUnlessSkipped } from "../ui/skipping.js";
import { dropTarget, isSqueezed } from "./aim.js";
import { CELEBRATION_MS, KINDS } from "./celebrations.js";
import { isAnotherDeal, isShuffled, positionOf } from "./changes.js";
import { fetchCourts } from "./deck.js";
import { Demonstration } from "./demonstration.js";
import { namedIn } from "./emphasis.js";
import { listenForGestures } from "./gestures.js";
import { dropOf, isOn, take } from "./hand.js";
import { outcomeOf } from "./intent.js";
import { Overlay } from "./overlay.js";
import { Scene } from "./scene.js";
import { emptyState, tableOf } from "./state.js";

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Step } from "./demonstration.js" */
/** @import { Marks } from "./emphasis.js" */
/** @import { Outcome, Press } from "./intent.js" */
/** @import { Box, Point } from "./layout.js" */
/** @import { Arrival } from "./scene.js" */
/** @import { Options, State } from "./state.js" */

/**
 * @typedef {object} Host
 * @property {() => Promise<unknown>} settled resolves when the last move has had its answer
 * @property {(move: string, onto?: string | null) => void} play also called with an illegal move,
 *   for the reason. `onto` is the card that the hand put it on
 * @property {(card: string) => void} cannotMove it is in a column, or at home
 * @property {(card: string | null, quietly: boolean) => void} selected quietly if play has moved on
 * @property {(card: string | null) => void} inspect
 */

export class Board {
  #state = emptyState();
  /** The turn of the latest input. @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();
  /** What the latest press did. @type {Outcome | null} */
  #lastOutcome = null;
  #refusalTimer = 0;
  #celebrations = Math.floor(Math.random() * 12);
  /** @type {(box: Box | null) => void} */
  #onSpread = () => {};
  #demonstration = new Demonstration(this.#state, (supposed) => this.#set({ supposed }));
  #overlay;
  #scene;
  #host;

  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    const state = this.#state;
    const overlay = new Overlay(root, ({ target }) => this.#spread(target));
    const scene = new Scene(root, state, overlay, () => {
      this.#letGo();
      this.#set({}, "jump");
    });
    this.#host = host;
    this.#overlay = overlay;
    this.#scene = scene;
    listenForGestures(root, {
      press: (point, named) => this.#pressOn(named) ?? this.#pressAt(point),
      tap: (press, { held, again }) => this.#count({ ...press, held }, again),
      grab: (press, point) => this.#grab(press, point),
      drag: (offset) => {
        if (state.drag) scene.carry(Object.assign(state.drag, { offset }));
      },
      release: (givenUp) => this.#drop(givenUp),
      linger: (point) => {
        const press = point && !state.picker ? this.#pressAt(point) : null;
        host.inspect(press?.seen && press.target !== "F" ? press.card : null);
      },
      activate: (element, bySpace) => {
        const press = this.#pressOn(element);
        if (press) this.#count({ ...press, onlySelects: bySpace });
      },
    });
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    const { snapshot: before, selected } = this.#state;
    const dealt = isAnotherDeal(before, snapshot);
    const moved = dealt || positionOf(before) !== positionOf(snapshot);
    if (dealt) this.#letGo();
    if (moved) {
      clearTimeout(this.#refusalTimer);
      this.endDemonstration();
      if (selected) this.#host.selected(null, true);
    }
    const cleared = moved ? { selected: null, spread: null, marks: {} } : {};
    const how = !before ? "jump" : isShuffled(before, snapshot) ? "deal" : "glide";
    if (dealt && how === "glide") this.#scene.finishDeal();
    this.#set({ snapshot, ...cleared, ...(dealt && { drops: [] }) }, how);
    if (!before) fetchCourts().then((courts) => this.#scene.setCourts(courts));
  }

  /** Change some of the marks. A change of position clears them all. @param {Marks} changes */
  mark(changes) {
    if (changes.move) this.#select(null);
    const before = this.#state.marks;
    const marks = { ...before, ...changes };
    // Named cards open up, and verdicts are in the cards' names too.
    const moves = "verdicts" in changes || `${namedIn(before)}` !== `${namedIn(marks)}`;
    this.#set({ marks }, moves ? "glide" : "stay");
  }

  /**
   * Show each move's arrow and then the cards after it, and come back to the real table. A press, a
   * key or a new position cuts it short.
   * @param {Step[]} steps
   * @returns {Promise<boolean>} true if it ran to its end
   */
  demonstrate(steps) {
    this.#letGo();
    this.#select(null);
    return this.#demonstration.run(steps);
  }

  /** False if none was running. */
  endDemonstration() {
    return this.#demonstration.end();
  }

  /** Resolves when it is over or has been skipped, and at once if nothing may move. */
  async celebrate() {
    if (!this.pace) return;
    const kinds = Object.values(KINDS);
    this.#scene.celebrate(kinds[this.#celebrations++ % kinds.length] ?? null);
    await waitUnlessSkipped(CELEBRATION_MS);
    this.#scene.celebrate(null);
  }

  /** @param {Options} options */
  configure(options) {
    this.#set({ options });
  }

  /** Until it is called with null, a tap only points at a card or a pile. @param {State["picker"]} picker */
  pick(picker) {
    this.#set({ picker }, "stay");
  }

  /** Keep the columns clear of something that lies over the foot of the table. @param {number} height @param {string} of */
  keepClear(height, of) {
    const { insets } = this.#state;
    if (height !== (insets[of] ?? 0)) this.#set({ insets: { ...insets, [of]: height } });
  }

  /** @param {(box: Box | null) => void} listener is told where a spread column lies, at each change */
  followSpread(listener) {
    this.#onSpread = listener;
  }

  /** What the length of every animation is multiplied by. */
  get pace() {
    return this.#state.options?.pace ?? 1;
  }

  /** The card in a column that has the focus. */
  get focusedCard() {
    const aim = this.#overlay.aimOf(document.activeElement);
    return aim && aim.target !== "F" ? aim.card : null;
  }

  /** True if the key meant something on the table. @param {string} key */
  press(key) {
    if (this.endDemonstration() && key === "Escape") return true;
    const { selected, spread, drag, picker } = this.#state;
    const card = selected ?? this.focusedCard;
    const send = () => this.#count({ card, target: null, to: key, seen: this.#scene.shows(card) });
    if (key === "Escape" && (selected || spread || drag)) {
      this.#letGo();
      this.#select(null);
      this.#spread(null);
    } else if (/^[1-7]$/.test(key)) {
      if (selected) send();
      else this.#overlay.focusAt(Number(key) - 1, Infinity);
    } else if (key === "F" && card && !picker) send();
    else return this.#overlay.navigate(key);
    return true;
  }

  /** @param {Partial<State>} changes @param {Arrival | "stay"} how */
  #set(changes, how = "glide") {
    const [state, scene] = [Object.assign(this.#state, changes), this.#scene];
    if (how === "stay") return scene.repaint();
    if (state.drag && !isOn(state.drag, tableOf(state))) this.#letGo();
    const before = JSON.stringify(scene.layout?.panel ?? null);
    scene.arrange(how);
    // Only a squeezed column stays spread. Cards that were dropped may yet come back to it.
    const { spread = null, panel = null } = scene.layout ?? {};
    if (!state.drops.length) state.spread = spread;
    if (JSON.stringify(panel) !== before) this.#onSpread(panel);
  }

  /** Each input is judged once those before it have had their answers. @param {() => void} action */
  #inTurn(action) {
    this.#lastTurn = this.#lastTurn.then(this.#host.settled).then(action).catch(reportError);
  }

  /** A press means the card that lies there now, wherever it is when the press ends. @param {Point} point @returns {Press} */
  #pressAt(point) {
    const scene = this.#scene;
    const aim = scene.aimAt(point);
    const squeezed = isSqueezed(scene.layout, aim.target);
    return { ...aim, seen: scene.shows(aim.card, point), squeezed };
  }

  /** A key or a screen reader names a card, however thin. @param {EventTarget | null} element @returns {Press | null} */
  #pressOn(element) {
    const aim = this.#overlay.aimOf(element);
    return aim && { ...aim, seen: this.#scene.shows(aim.card) };
  }

  /** The player has turned to the cards, so whatever was being shown ends. */
  #attend() {
    clearTimeout(this.#refusalTimer);
    this.#scene.finishDeal();
    if (this.#state.marks.found?.length) this.mark({ found: [] });
    this.endDemonstration();
  }

  /** @param {Press} press @param {boolean} again it makes a double or triple tap with the last */
  #count(press, again = false) {
    this.#attend();
    this.#inTurn(() => {
      const outcome = outcomeOf(press, this.#state, again ? this.#lastOutcome : null);
      this.#lastOutcome = outcome;
      if ("play" in outcome) this.#play(outcome);
      else if ("select" in outcome) this.#select(outcome.select);
      else if ("cannotMove" in outcome) this.#refuse(outcome.cannotMove);
      else if ("spread" in outcome) this.#spread(outcome.spread);
      else if ("pick" in outcome) this.#state.picker?.(outcome.pick);
    });
  }

  /** @param {{play: string, onto?: string | null, homebound?: string}} choice */
  #play({ play: move, onto, homebound }) {
    const play = () => this.#host.play(move, onto);
    this.#select(null, true);
    // The refusal waits to see if this was the first half of a double tap.
    if (homebound) this.#refusalTimer = window.setTimeout(play, DOUBLE_TAP_MS);
    else play();
  }

  /** @param {string | null} selected */
  #select(selected, quietly = false) {
    if (selected === this.#state.selected) return;
    this.#set({ selected });
    this.#host.selected(selected, quietly);
  }

  /** @param {string} card */
  #refuse(card) {
    this.#select(null);
    this.#scene.shake(card);
    this.#host.cannotMove(card);
  }

  /** @param {string | null} spread */
  #spread(spread) {
    const { layout } = this.#scene;
    if (spread !== this.#state.spread && (layout?.spread || isSqueezed(layout, spread))) {
      this.#set({ spread });
    }
  }

  /** A drag shows its cards before it plays them, so it may catch one that is still landing. @param {Press} press @param {Point} point */
  #grab(press, point) {
    const [scene, { card, target }] = [this.#scene, press];
    const real = press.seen || scene.shows(null);
    this.#attend();
    if (!real || !card || this.#state.picker) return false;
    this.#select(null, true);
    if (target === "F") this.#refuse(card);
    const drag = scene.layout && take(scene.layout, press, point);
    this.#state.drag = drag;
    if (drag) scene.lift(drag);
    return drag !== null;
  }

  #letGo() {
    const { drag } = this.#state;
    this.#state.drag = null;
    if (drag) this.#scene.release(drag);
    return drag;
  }

  /** @param {boolean} givenUp */
  #drop(givenUp) {
    const [drag, { layout }, state] = [this.#letGo(), this.#scene, this.#state];
    const drop = drag && layout && !givenUp && dropOf(layout, drag);
    if (!drop) return;
    this.#set({ drops: [...state.drops, drop] });
    this.#inTurn(() => {
      if (state.drops[0] !== drop) return; // another deal has come
      const { card, covers, onto } = drop;
      const target = dropTarget(covers, state.snapshot?.legal[card] ?? []);
      state.drops = state.drops.slice(1);
      this.#play({ play: `${card}-${target}`, onto });
      this.#set({});
    });
  }
}
