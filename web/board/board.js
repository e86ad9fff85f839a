// Given a snapshot, shows it and reports the move that the player chooses. It knows no rule.

import { aimAt, dropTarget } from "./aim.js";
import { fetchCourts } from "./deck.js";
import { Demonstration } from "./demonstration.js";
import { listenForGestures } from "./gestures.js";
import { groupOf, inHand, placeOf, READABLE } from "./layout.js";
import { Scene } from "./scene.js";
import { choose } from "./selection.js";

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Aim } from "./aim.js" */
/** @import { Step } from "./demonstration.js" */
/** @import { Marks } from "./emphasis.js" */
/** @import { Cards, Point } from "./layout.js" */
/** @import { Look } from "./palette.js" */

/**
 * @typedef {object} Host
 * @property {() => Promise<unknown>} settled resolves when the last move has had its answer
 * @property {(move: string) => void} play also called with an illegal move, for the reason
 * @property {(card: string) => void} cannotMove it is in a column, or at home
 * @property {(card: string | null) => void} selected
 * @property {(card: string | null) => void} inspect
 */

/** @typedef {Aim & {sure: boolean}} Pressed not `sure` if the card was too thin to pick by eye */

export class Board {
  /** What the length of every animation is multiplied by. */
  pace = 1;
  #oneTap = true;
  /** Where the first dragged card was, and is. @type {{from: Point, at: Point, pile: string} | null} */
  #drag = null;
  /** @type {Map<string, number>} */
  #insets = new Map();
  #scene;
  #demonstration;
  #host;

  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    const scene = new Scene(root, () => this.#letGo());
    this.#host = host;
    this.#scene = scene;
    this.#demonstration = new Demonstration(scene);
    listenForGestures(root, {
      press: (point, named) => this.#pressAt(point, named),
      tap: (pressed) => this.#tap(pressed),
      grab: (pressed) => this.#grab(pressed),
      drag: (offset) => this.#carry(offset),
      release: (cancelled) => (cancelled ? this.#letGo() : this.#drop()),
      linger: (point) => {
        const aim = point && scene.layout && !scene.supposed ? aimAt(scene.layout, point) : null;
        host.inspect(aim && aim.target !== "F" ? aim.card : null);
      },
      activate: (element) => {
        const aim = scene.overlay.aimOf(element);
        if (!this.endDemonstration() && aim) this.#tap({ ...aim, sure: true });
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
    const before = scene.snapshot;
    const dealt = before?.deal !== snapshot.deal || before?.game !== snapshot.game;
    const moved = dealt || positionOf(before) !== positionOf(snapshot);
    const held = scene.held.map((place) => place.card).join();
    const stillThere = snapshot.columns.some(({ cards }) => cards.join().endsWith(held));
    if (dealt || !stillThere) this.#letGo();
    if (moved) {
      this.endDemonstration();
      Object.assign(scene, { selected: null, spread: null, marks: {} });
    }
    scene.snapshot = snapshot;
    scene.arrange(!before ? "jump" : dealt ? "deal" : "glide");
    if (!before) fetchCourts().then((courts) => scene.painter.setCourts(courts));
  }

  /** Change some of the marks. A change of position clears them all. @param {Marks} marks */
  mark(marks) {
    if (marks.move) this.#select(null);
    Object.assign(this.#scene.marks, marks);
    // Verdicts are in the cards' names too.
    if ("verdicts" in marks) this.#scene.arrange("glide");
    else this.#scene.repaint();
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

  /** @param {Look & {leftHanded: boolean, oneTap: boolean, pace: number}} options */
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
    if (key === "Escape" && (selected || spread || this.#drag)) {
      this.#letGo();
      this.#select(null);
      this.#spread(null);
    } else if (/^[1-7]$/.test(key)) {
      if (selected) this.#play(`${selected}-${key}`);
      else overlay.focusAt(Number(key) - 1, Infinity);
    } else if (key.toUpperCase() === "F" && card) {
      this.#host.settled().then(() => this.#play(`${card}-F`));
    } else return overlay.navigate(key);
    return true;
  }

  /**
   * A press means the card that lies there now, wherever the cards are by the time that it ends.
   * @param {Point} point @param {Element | null} named @returns {Pressed | null}
   */
  #pressAt(point, named) {
    const { layout, overlay } = this.#scene;
    if (this.endDemonstration() || !layout) return null;
    if (this.#scene.marks.found?.length) this.mark({ found: [] });
    const exact = overlay.aimOf(named);
    if (exact) return { ...exact, sure: true };
    const aim = aimAt(layout, point);
    const place = aim.card ? placeOf(layout, aim.card) : undefined;
    return { ...aim, sure: !place || place.height >= READABLE || place.pile === layout.spread };
  }

  /** True if it changed what lies under the pointer. @param {Pressed} pressed */
  async #tap({ card, target, sure }) {
    await this.#host.settled();
    const { snapshot, selected, spread } = this.#scene;
    if (!snapshot) return false;
    const column = snapshot.columns[Number(target) - 1];
    if (card && column && !column.cards.includes(card)) return true; // it has left since the press
    if (!sure) {
      this.#spread(target);
      return true;
    }
    const outcome = choose(snapshot, selected, { card, target }, this.#oneTap);
    if ("play" in outcome) this.#play(outcome.play);
    else this.#select("select" in outcome ? outcome.select : null);
    if ("cannotMove" in outcome) this.#host.cannotMove(outcome.cannotMove);
    if (!card && !selected) this.#spread(null);
    return "play" in outcome || spread !== this.#scene.spread;
  }

  /** @param {string} move */
  #play(move) {
    this.#scene.selected = null;
    this.#scene.arrange("glide");
    this.#host.play(move);
  }

  /** @param {string | null} card */
  #select(card) {
    if (card === this.#scene.selected) return;
    this.#scene.selected = card;
    this.#scene.arrange("glide");
    this.#host.selected(card);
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
    const scene = this.#scene;
    const { layout, snapshot } = scene;
    if (!card || !layout || !snapshot || this.#drag) return false;
    if (target === "F") this.#host.cannotMove(card);
    const group = groupOf(layout, card);
    const [base] = group;
    if (!base || base.pile !== target) return false;
    scene.selected = null;
    scene.held = inHand(group);
    this.#drag = { from: base, at: base, pile: base.pile };
    scene.arrange("glide");
    scene.painter.lift(scene.held);
    scene.paint();
    return true;
  }

  /** @param {Point} offset */
  #carry(offset) {
    const drag = this.#drag;
    if (!drag) return;
    drag.at = { x: drag.from.x + offset.x, y: drag.from.y + offset.y };
    this.#scene.painter.carry(drag.at);
  }

  async #drop() {
    await this.#host.settled();
    const { layout, snapshot, held } = this.#scene;
    const [drag, card] = [this.#drag, held[0]?.card];
    if (!drag || !card || !layout || !snapshot) return;
    const box = { ...layout.card, x: drag.at.x, y: drag.at.y };
    const target = dropTarget(layout, box, drag.pile, snapshot.legal[card] ?? []);
    this.#letGo();
    if (target) this.#play(`${card}-${target}`);
  }

  #letGo() {
    const [scene, drag] = [this.#scene, this.#drag];
    if (!drag) return;
    const held = scene.held.map(({ key, y }) => ({ key, x: drag.at.x, y: drag.at.y + y }));
    scene.motion.release(held, performance.now());
    scene.held = [];
    this.#drag = null;
    scene.painter.drop();
    scene.paint();
  }
}

/** Naming a face-down card makes no new position. @param {Cards | null} shown */
const positionOf = (shown) =>
  shown?.columns.map(({ hidden, cards }) => `${hidden}${cards}`).join("/");
