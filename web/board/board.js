// Given a snapshot, shows it and reports the move that the player chooses. It knows no rule.

import { dropTarget, exactly, forgivingly } from "./aim.js";
import { listenForGestures } from "./gestures.js";
import { groupOf } from "./layout.js";
import { choose } from "./selection.js";
import { View } from "./view.js";

/** @import { Snapshot } from "../app/types.js" */
/** @import { Aim, Point } from "./aim.js" */
/** @import { Marks } from "./emphasis.js" */
/** @import { Look } from "./palette.js" */

/**
 * @typedef {object} Host
 * @property {() => Promise<unknown>} settled resolves when the last move has had its answer
 * @property {(move: string) => void} play also called with an illegal move, for the reason
 * @property {(card: string) => void} cannotMove
 * @property {(card: string | null) => void} selected
 * @property {(card: string | null) => void} inspect
 */

export class Board {
  #oneTap = true;
  /** Where the first dragged card was, and is. @type {{from: Point, at: Point, pile: string, spread: string | null} | null} */
  #drag = null;
  #view;
  #host;

  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    this.#host = host;
    this.#view = new View(root, () => this.#letGo());
    listenForGestures(root, {
      tap: (point) => this.#tap(point),
      grab: (point) => this.#grab(point),
      drag: (offset) => this.#carry(offset),
      release: (cancelled) => (cancelled ? this.#letGo() : this.#drop()),
      linger: (point) => {
        const { layout } = this.#view;
        host.inspect(point && layout && exactly(layout, point).card);
      },
      activate: async (element) => {
        const aim = this.#view.overlay.aimOf(element);
        await host.settled();
        if (aim) this.#choose(aim);
      },
    });
    root.addEventListener("focusin", ({ target }) => {
      const aim = this.#view.overlay.aimOf(target);
      const byKeyboard = target instanceof Element && target.matches(":focus-visible");
      if (aim && byKeyboard) this.#spread(aim.target);
    });
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    const view = this.#view;
    const before = view.snapshot;
    const dealt = before?.deal !== snapshot.deal || before?.game !== snapshot.game;
    const moved = dealt || JSON.stringify(before?.columns) !== JSON.stringify(snapshot.columns);
    const held = view.held.map((place) => place.card).join();
    const stillThere = snapshot.columns.some(({ cards }) => cards.join().endsWith(held));
    if (dealt || !stillThere) this.#letGo();
    if (moved) Object.assign(view, { selected: null, spread: null, marks: {} });
    view.snapshot = snapshot;
    view.arrange(!before ? "jump" : dealt ? "deal" : "glide");
    if (!before) this.#fetchCourts();
  }

  #fetchCourts() {
    fetch(new URL("../courts.json", import.meta.url))
      .then((response) => response.json())
      .then((courts) => this.#view.setCourts(courts))
      .catch(() => {}); // Until they come, or without them, a court shows its suit.
  }

  /** Change some of the marks. A change of position clears them all. @param {Marks} marks */
  mark(marks) {
    if (marks.move) this.#select(null);
    Object.assign(this.#view.marks, marks);
    this.#view.repaint();
  }

  /** @param {Look & {leftHanded: boolean, oneTap: boolean, pace: number}} options */
  configure(options) {
    this.#oneTap = options.oneTap;
    this.#view.look = options;
    this.#view.motion.pace = options.pace;
    this.#view.arrange("glide");
  }

  /** Keep the columns clear of a message at the bottom. @param {number} height */
  keepClear(height) {
    if (height === this.#view.inset) return;
    this.#view.inset = height;
    this.#view.arrange("glide");
  }

  focus() {
    this.#view.overlay.focus();
  }

  get focusedCard() {
    return this.#view.overlay.aimOf(document.activeElement)?.card ?? null;
  }

  /** True if the key meant something on the table. @param {string} key */
  press(key) {
    const { overlay, selected, spread, snapshot } = this.#view;
    const card = selected ?? this.focusedCard;
    if (key === "Escape" && (selected || spread || this.#drag)) {
      this.#letGo();
      this.#select(null);
      this.#spread(null);
    } else if (/^[1-7]$/.test(key)) {
      if (selected) this.#play(`${selected}-${key}`);
      else overlay.focusAt(Number(key) - 1, Infinity);
    } else if (key.toUpperCase() === "F" && card && !snapshot?.replay) {
      this.#host.settled().then(() => this.#play(`${card}-F`));
    } else return overlay.navigate(key);
    return true;
  }

  /** @param {Point} point */
  async #tap(point) {
    await this.#host.settled();
    const { layout, snapshot, selected, spread } = this.#view;
    if (!layout || !snapshot) return false;
    const exact = exactly(layout, point);
    const aim = selected ? exact : forgivingly(layout, snapshot, point);
    const squeezed = layout.piles.find(
      (pile) =>
        pile.squeezed && pile.name !== spread && [exact.target, aim.target].includes(pile.name),
    );
    if (squeezed || (spread && aim.target !== spread && !selected)) {
      this.#spread(squeezed?.name ?? null);
      return true;
    }
    const played = this.#choose(aim);
    // A spread column hides its neighbours. It stays only for the second tap that sends a card home.
    if (!snapshot.legal[this.#view.selected ?? ""]?.includes("F")) {
      if (this.#view.selected || !aim.card) this.#spread(null);
    }
    return played || spread !== this.#view.spread;
  }

  /** True if it played a move. @param {Aim} aim */
  #choose(aim) {
    const { snapshot, selected } = this.#view;
    if (!snapshot) return false;
    const outcome = choose(snapshot, selected, aim, this.#oneTap);
    if ("play" in outcome) this.#play(outcome.play);
    else this.#select("select" in outcome ? outcome.select : null);
    if ("cannotMove" in outcome) this.#host.cannotMove(outcome.cannotMove);
    return "play" in outcome;
  }

  /** @param {string} move */
  #play(move) {
    this.#view.selected = null;
    this.#view.arrange("glide");
    this.#host.play(move);
  }

  /** @param {string | null} card */
  #select(card) {
    if (card === this.#view.selected) return;
    this.#view.selected = card;
    this.#view.arrange("glide");
    this.#host.selected(card);
  }

  /** Only a squeezed column spreads; any other pile just closes it. @param {string | null} pile */
  #spread(pile) {
    const { layout, spread } = this.#view;
    const wanted = layout?.piles.find((each) => each.name === pile)?.squeezed ? pile : null;
    if (wanted === spread) return;
    this.#view.spread = wanted;
    this.#view.arrange("glide");
  }

  /** @param {Point} point */
  #grab(point) {
    const view = this.#view;
    const { layout, snapshot } = view;
    if (!layout || !snapshot || snapshot.replay || this.#drag) return false;
    const card = exactly(layout, point).card ?? forgivingly(layout, snapshot, point).card;
    const base = card && groupOf(layout, card)[0];
    if (!card || !base) return false;
    view.selected = view.spread = null;
    view.arrange("glide");
    const group = groupOf(view.layout ?? layout, card);
    view.held = group.map((place) => ({ ...place, x: 0, y: place.y - (group[0]?.y ?? 0) }));
    this.#drag = { from: base, at: base, pile: base.pile, spread: layout.spread };
    view.painter.lift(view.held);
    view.paint();
    return true;
  }

  /** @param {Point} offset */
  #carry(offset) {
    const drag = this.#drag;
    if (!drag) return;
    drag.at = { x: drag.from.x + offset.x, y: drag.from.y + offset.y };
    this.#view.painter.carry(drag.at);
  }

  async #drop() {
    await this.#host.settled();
    const { layout, snapshot, held } = this.#view;
    const [drag, card] = [this.#drag, held[0]?.card];
    if (!drag || !card || !layout || !snapshot) return;
    // A spread column lies over others, which a shaky tap must not be dropped on.
    const travelled = Math.hypot(drag.at.x - drag.from.x, drag.at.y - drag.from.y);
    if (drag.spread && travelled < layout.card.width / 2) {
      this.#letGo();
      return this.#spread(drag.spread);
    }
    const box = { ...layout.card, x: drag.at.x, y: drag.at.y };
    const target = dropTarget(layout, box, drag.pile, snapshot.legal[card] ?? []);
    this.#letGo();
    if (target) this.#play(`${card}-${target}`);
  }

  #letGo() {
    const [view, drag] = [this.#view, this.#drag];
    if (!drag) return;
    const held = view.held.map(({ key, y }) => ({ key, x: drag.at.x, y: drag.at.y + y }));
    view.motion.release(held, performance.now());
    view.held = [];
    this.#drag = null;
    view.painter.drop();
    view.paint();
  }
}
