// Given a snapshot, shows it and reports the move that the player chooses. It knows no rule.

import { waitUnlessSkipped } from "../ui/skipping.js";
import { aimAt, dropTarget } from "./aim.js";
import { CELEBRATION_MS, KINDS } from "./celebrations.js";
import { isAnotherDeal, isShuffled, positionOf } from "./changes.js";
import { READABLE } from "./column.js";
import { fetchCourts } from "./deck.js";
import { Demonstration } from "./demonstration.js";
import { namedIn } from "./emphasis.js";
import { listenForGestures } from "./gestures.js";
import { Hand } from "./hand.js";
import { groupOf, placeOf } from "./layout.js";
import { Scene } from "./scene.js";
import { carried, choose } from "./selection.js";

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Aim } from "./aim.js" */
/** @import { Step } from "./demonstration.js" */
/** @import { Marks } from "./emphasis.js" */
/** @import { Drop } from "./hand.js" */
/** @import { Point } from "./layout.js" */
/** @import { Options } from "./scene.js" */

/**
 * @typedef {object} Host
 * @property {() => Promise<unknown>} settled resolves when the last move has had its answer
 * @property {(move: string) => void} play also called with an illegal move, for the reason
 * @property {(card: string) => void} cannotMove it is in a column, or at home
 * @property {(card: string | null, quietly: boolean) => void} selected quietly if play has moved on
 * @property {(card: string | null) => void} inspect
 */

/** @typedef {Aim & {sure: boolean}} Pressed not `sure` if the card was too thin to pick by eye */

export class Board {
  /** What the length of every animation is multiplied by. */
  pace = 1;
  /** While this is set, a tap only points at a card or a pile. @type {((aim: Aim) => void) | null} */
  picking = null;
  #oneTap = true;
  /** Space selects a card that one tap would play, so that keys can take it elsewhere. */
  #bySpace = false;
  /** @type {Snapshot | null} */
  #snapshot = null;
  /** Cards that were dropped before the last move had its answer. They lie where they fell. @type {Drop[]} */
  #drops = [];
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();
  /** @type {Map<string, number>} */
  #insets = new Map();
  #celebrations = Math.floor(Math.random() * 12);
  #scene;
  #hand;
  #demonstration;
  #host;

  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    const scene = new Scene(root, () => this.#hand.letGo());
    this.#host = host;
    this.#scene = scene;
    this.#hand = new Hand(scene);
    this.#demonstration = new Demonstration(scene);
    listenForGestures(root, {
      press: (point, named) => this.#pressAt(point, named),
      tap: (pressed) => this.#tap(pressed),
      grab: (pressed) => this.#grab(pressed),
      drag: (offset) => this.#hand.carry(offset),
      release: (givenUp) => this.#drop(givenUp),
      linger: (point) => {
        const real = scene.supposed || this.picking ? null : scene.layout;
        const aim = point && real ? aimAt(real, point) : null;
        host.inspect(aim && aim.target !== "F" ? aim.card : null);
      },
      activate: (element) => {
        const aim = scene.overlay.aimOf(element);
        if (aim) this.#tap({ ...aim, sure: true }, this.#oneTap && !this.#bySpace);
        this.#bySpace = false;
      },
    });
    root.addEventListener("focusin", ({ target }) => {
      const aim = scene.overlay.aimOf(target);
      const byKeyboard = target instanceof Element && target.matches(":focus-visible");
      if (aim && byKeyboard && !scene.overlay.updating) this.#spread(aim.target);
    });
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    const scene = this.#scene;
    const before = this.#snapshot;
    const dealt = isAnotherDeal(before, snapshot);
    this.#snapshot = snapshot;
    if (dealt) {
      this.#drops = [];
      this.#hand.letGo();
    }
    if (dealt || positionOf(before) !== positionOf(snapshot)) {
      this.endDemonstration();
      if (scene.selected) this.#host.selected(null, true);
      Object.assign(scene, { selected: null, spread: null, marks: {} });
    }
    this.#lay(!before ? "jump" : isShuffled(before, snapshot) ? "deal" : "glide");
    if (!before) fetchCourts().then((courts) => scene.painter.setCourts(courts));
  }

  /** Change some of the marks. A change of position clears them all. @param {Marks} marks */
  mark(marks) {
    if (marks.move) this.#select(null);
    const scene = this.#scene;
    const named = `${namedIn(scene.marks)}`;
    Object.assign(scene.marks, marks);
    // Named cards open up, and verdicts are in the cards' names too.
    if ("verdicts" in marks || named !== `${namedIn(scene.marks)}`) scene.arrange("glide");
    else scene.repaint();
  }

  /**
   * Show each move's arrow and then the cards after it, and come back to the real table. A press, a
   * key or a new position cuts it short.
   * @param {Step[]} steps
   * @returns {Promise<boolean>} true if it ran to its end
   */
  demonstrate(steps) {
    this.#hand.letGo();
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
    this.#oneTap = options.oneTap;
    this.pace = this.#scene.motion.pace = options.pace;
    this.#scene.dress(options);
  }

  /** Keep the columns clear of something that lies over the foot of the table. @param {number} height */
  keepClear(height, of = "messages") {
    const inset = Math.max(...this.#insets.set(of, height).values());
    if (inset === this.#scene.inset) return;
    this.#scene.inset = inset;
    this.#scene.arrange("glide");
  }

  focus() {
    this.#scene.overlay.focus();
  }

  /** The card in a column that has the focus. */
  get focusedCard() {
    const aim = this.#scene.overlay.aimOf(document.activeElement);
    return aim && aim.target !== "F" ? aim.card : null;
  }

  /** True if the key meant something on the table. @param {string} key */
  press(key) {
    if (this.endDemonstration() && key === "Escape") return true;
    const { overlay, selected, spread } = this.#scene;
    const card = selected ?? this.focusedCard;
    this.#bySpace = key === " ";
    if (key === "Escape" && (selected || spread || this.#hand.full)) {
      this.#hand.letGo();
      this.#select(null);
      this.#spread(null);
    } else if (/^[1-7]$/.test(key)) {
      if (selected) this.#play(`${selected}-${key}`);
      else overlay.focusAt(Number(key) - 1, Infinity);
    } else if (key.toUpperCase() === "F" && card && !this.picking) {
      this.#inTurn(() => this.#play(`${card}-F`));
    } else return overlay.navigate(key);
    return true;
  }

  /** Show the snapshot, with the drops that wait. @param {"jump" | "glide" | "deal"} how */
  #lay(how) {
    let shown = this.#snapshot;
    if (!shown) return;
    for (const { card, covers } of this.#drops) {
      shown = carried(shown, card, dropTarget(covers, shown.legal[card] ?? []) ?? "");
    }
    const held = this.#scene.held.map((place) => place.card).join();
    if (!shown.columns.some(({ cards }) => cards.join().endsWith(held))) this.#hand.letGo();
    this.#scene.snapshot = shown;
    this.#scene.arrange(how);
  }

  /** Each input is judged once those before it have had their answers. @template T @param {() => T} action */
  #inTurn(action) {
    const turn = this.#lastTurn.then(this.#host.settled).then(action);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  /**
   * A press means the card that lies there now, wherever the cards are by the time that it ends.
   * @param {Point} point @param {Element | null} named @returns {Pressed}
   */
  #pressAt(point, named) {
    const { layout, overlay, supposed, motion } = this.#scene;
    const exact = overlay.aimOf(named);
    // During a deal, the card that will lie here cannot have been seen yet.
    const unseen = !exact && motion.isDealing(performance.now());
    if (supposed || unseen || !layout) return { card: null, target: null, sure: true };
    if (exact) return { ...exact, sure: true };
    const aim = aimAt(layout, point);
    const place = aim.card ? placeOf(layout, aim.card) : undefined;
    return { ...aim, sure: !place || place.height >= READABLE || place.pile === layout.spread };
  }

  /** The player has turned to the cards. True if that only ended a demonstration. */
  #attend() {
    if (this.#scene.motion.isDealing(performance.now())) this.#scene.arrange("jump");
    if (this.#scene.marks.found?.length) this.mark({ found: [] });
    return this.endDemonstration();
  }

  /** True if it changed what lies under the pointer. @param {Pressed} pressed */
  async #tap(pressed, oneTap = this.#oneTap) {
    return this.#attend() || this.#inTurn(() => this.#choose(pressed, oneTap));
  }

  /** @param {Pressed} pressed @param {boolean} oneTap */
  #choose({ card, target, under, sure }, oneTap) {
    const [snapshot, { selected, spread }] = [this.#snapshot, this.#scene];
    if (!snapshot) return false;
    const column = snapshot.columns[Number(target) - 1];
    if (card && column && !column.cards.includes(card)) return true; // it has left since the press
    if (!sure) {
      this.#spread(target);
      return true;
    }
    if (this.picking) {
      this.picking({ card, target, under });
      return true;
    }
    const outcome = choose(snapshot, selected, { card, target }, oneTap);
    if ("play" in outcome) this.#play(outcome.play);
    else this.#select("select" in outcome ? outcome.select : null);
    if ("cannotMove" in outcome) this.#refuse(outcome.cannotMove);
    if (!card && !selected) this.#spread(null);
    return "play" in outcome || spread !== this.#scene.spread;
  }

  /** @param {string} move */
  #play(move) {
    this.#select(null, true);
    this.#host.play(move);
  }

  /** @param {string | null} card */
  #select(card, quietly = false) {
    if (card === this.#scene.selected) return;
    this.#scene.selected = card;
    this.#scene.arrange("glide");
    this.#host.selected(card, quietly);
  }

  /** @param {string} card */
  #refuse(card) {
    const { layout, motion } = this.#scene;
    const riders = layout ? groupOf(layout, card).map(({ key }) => key) : [];
    motion.shake([card, ...riders], performance.now());
    this.#scene.repaint();
    this.#host.cannotMove(card);
  }

  /** Only a squeezed column spreads; any other pile just closes it. @param {string | null} pile */
  #spread(pile) {
    const { layout, spread } = this.#scene;
    const wanted = layout?.piles.find((each) => each.name === pile)?.squeezed ? pile : null;
    if (wanted === spread) return;
    this.#scene.spread = wanted;
    this.#scene.arrange("glide");
  }

  /** @param {Pressed} pressed */
  #grab({ card, target }) {
    if (this.#attend() || !card || this.picking) return false;
    this.#select(null, true);
    if (target === "F") this.#refuse(card);
    return this.#hand.take(card, target);
  }

  /** @param {boolean} givenUp */
  #drop(givenUp) {
    const drop = this.#hand.letGo();
    if (givenUp || !drop) return;
    this.#drops.push(drop);
    this.#lay("glide");
    this.#inTurn(() => {
      if (this.#drops[0] !== drop) return; // another deal has come
      const { card, covers } = drop;
      this.#drops.shift();
      this.#play(`${card}-${dropTarget(covers, this.#snapshot?.legal[card] ?? [])}`);
      this.#lay("glide");
    });
  }
}
