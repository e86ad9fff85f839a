// Draws the board's state: keeps the canvas and the accessible elements in step with it.

import { rankLetters } from "../ui/shown.js";
import { aimAt } from "./aim.js";
import { celebrating, wreath } from "./celebrations.js";
import { emphasise, namedIn } from "./emphasis.js";
import { dye, landscape } from "./felts.js";
import { dragged } from "./hand.js";
import { groupOf, layOut } from "./layout.js";
import { Motion } from "./motion.js";
import { Painter } from "./painter.js";
import { paletteFor } from "./palette.js";
import { neededBy, tableOf } from "./state.js";

/** @import { Aim } from "./aim.js" */
/** @import { Kind } from "./celebrations.js" */
/** @import { Marks } from "./emphasis.js" */
/** @import { Drag } from "./hand.js" */
/** @import { Layout, Point } from "./layout.js" */
/** @import { Overlay } from "./overlay.js" */
/** @import { Courts } from "./deck.js" */
/** @import { Options, Picture, State } from "./state.js" */

/** @typedef {"jump" | "glide" | "deal"} Arrival how the cards get to their places */

export class Scene {
  /** @type {Layout | null} */
  #layout = null;
  #motion = new Motion();
  /** The options that the page is dressed for. @type {Options | null} */
  #worn = null;
  /** The celebration that is running. @type {{kind: Kind, start: number} | null} */
  #celebration = null;
  /** Whether the cards lie in the ring of a won game. */
  #wreathed = false;
  #frame = 0;
  #size;
  #root;
  #state;
  #painter;
  #overlay;

  /**
   * @param {HTMLElement} root @param {Readonly<State>} state @param {Overlay} overlay
   * @param {() => void} resized called when the cards must be arranged again
   */
  constructor(root, state, overlay, resized) {
    this.#root = root;
    this.#state = state;
    this.#overlay = overlay;
    this.#painter = new Painter(root, () => {
      this.arrange("glide");
      if (state.drag) this.#painter.lift(state.drag.cards);
    });
    const measure = () => ({ width: root.clientWidth, height: root.clientHeight });
    const resize = () => {
      this.#size = measure();
      resized();
    };
    this.#size = measure();
    new ResizeObserver(resize).observe(root);
    // Moving the window to another screen changes the pixel ratio, and nothing else.
    const watchRatio = () => {
      const changed = () => [resize(), watchRatio()];
      const query = matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
      query.addEventListener("change", changed, { once: true });
    };
    watchRatio();
  }

  /** Where the cards lie, or are heading. */
  get layout() {
    return this.#layout;
  }

  /** Nothing lies where the piles were once the cards have left them for good. @param {Point} point @returns {Aim} */
  aimAt(point) {
    const loose = this.#wreathed || this.#celebration;
    return this.#layout && !loose ? aimAt(this.#layout, point) : { card: null, target: null };
  }

  /** Whether the real table shows, with this card face up, and at this point. @param {string | null} card @param {Point} [point] */
  shows(card, point) {
    const now = performance.now();
    if (this.#state.supposed || this.#motion.isDealing(now)) return false;
    return !card || this.#motion.shows(card, now, point);
  }

  /** Lay everything out again, and bring the cards there. @param {Arrival} how */
  arrange(how) {
    const state = this.#state;
    const [picture, { options, selected, supposed }] = [this.#picture(), state];
    if (options) this.#wear(options);
    if (!picture || !options) return;
    const { snapshot, marks } = picture;
    const layout = layOut(snapshot, {
      ...this.#size,
      inset: Math.max(0, ...Object.values(state.insets)),
      spread: supposed ? null : state.spread,
      sideways: matchMedia("(orientation: landscape)").matches,
      leftHanded: options.leftHanded,
      classic: options.face === "classic",
      largeText: options.largeText,
      letters: rankLetters(),
      named: [...namedIn(marks), ...neededBy(state), ...(options.largeText ? rated(marks) : [])],
    });
    this.#layout = layout;
    if (snapshot.state !== "won") [this.#wreathed, this.#celebration] = [false, null];
    const places = this.#wreathed ? wreath(layout) : layout.piles.flatMap((p) => p.places);
    const now = performance.now();
    const { width, height } = layout.table;
    const pack = { x: (width - layout.card.width) / 2, y: 0.75 * height - layout.card.height };
    if (how === "deal") this.#motion.deal(places, pack, now);
    else if (how === "glide") this.#motion.glide(places, now);
    else this.#motion.jump(places);
    const palette = paletteFor({ ...options, byColour: snapshot.byColour });
    this.#painter.prepare(layout, palette);
    // A card that a sentence names has the ink that it has on the table.
    for (const [suit, ink] of Object.entries(palette.suits)) {
      document.documentElement.style.setProperty(`--ink-${suit}`, ink);
    }
    this.#overlay.update(layout, { legal: snapshot.legal, marks, selected });
    this.#root.classList.toggle("supposed", supposed !== null);
    // A resized canvas is blank, and would flash if it waited for the next frame.
    if (how === "jump") this.#paint();
    else this.repaint();
  }

  repaint() {
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  /** Cut a deal short, if one is under way. */
  finishDeal() {
    if (this.#motion.isDealing(performance.now())) this.arrange("jump");
  }

  /** @param {Courts} courts */
  setCourts(courts) {
    this.#painter.setCourts(courts);
  }

  /** A card and its riders shake their heads. @param {string} card */
  shake(card) {
    const riders = this.#layout ? groupOf(this.#layout, card).map(({ key }) => key) : [];
    this.#motion.shake([card, ...riders], performance.now());
    this.repaint();
  }

  /** @param {Drag} drag */
  lift(drag) {
    this.#painter.lift(drag.cards);
    this.#paint();
  }

  /** @param {Drag} drag */
  carry(drag) {
    this.#painter.carry(dragged(drag.from, drag));
  }

  /** The cards glide back, unless the table changes first. @param {Drag} drag */
  release(drag) {
    const at = dragged(drag.from, drag);
    const cards = drag.cards.map(({ key, y }) => ({ key, x: at.x, y: at.y + y }));
    this.#motion.release(cards, performance.now());
    this.#painter.drop();
    this.#paint();
  }

  /** @param {Kind | null} kind null to end it */
  celebrate(kind) {
    const ended = this.#celebration && !kind;
    this.#celebration = kind && { kind, start: performance.now() };
    if (!ended) return this.repaint();
    this.#wreathed = true;
    this.arrange("jump");
  }

  /** @returns {Picture | null} */
  #picture() {
    const [{ supposed, marks }, snapshot] = [this.#state, tableOf(this.#state)];
    return supposed ?? (snapshot && { snapshot, marks });
  }

  /** @param {Options} options */
  #wear(options) {
    if (options === this.#worn) return;
    dye(document.documentElement, options);
    if (options.felt !== this.#worn?.felt) {
      this.#root.querySelector(".landscape")?.remove();
      this.#root.prepend(landscape(options.felt));
    }
    this.#motion.pace = options.pace;
    this.#worn = options;
  }

  #paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const [picture, layout, state] = [this.#picture(), this.#layout, this.#state];
    if (!picture || !layout) return;
    const { snapshot, marks } = picture;
    const now = performance.now();
    const { sprites, moving, still } = this.#motion.frame(now);
    if (this.#celebration) {
      const { kind, start } = this.#celebration;
      const dance = celebrating(kind, layout, sprites, now - start);
      this.#painter.paintLoose(dance.sprites, dance.trails);
      return this.repaint();
    }
    if (this.#wreathed) this.#painter.paintLoose(sprites, false);
    else {
      const held = state.drag?.cards ?? [];
      const onTable = sprites.filter((sprite) => !held.some((place) => place.key === sprite.key));
      const hand = { selected: state.selected, held: held[0]?.card, neededBy: neededBy(state) };
      const emphasis = emphasise(layout, snapshot.legal, moving ? {} : marks, hand);
      this.#painter.paint(layout, onTable, emphasis, snapshot.anyCard ? null : "K");
    }
    if (!still) this.repaint();
    else if (snapshot.state === "won" && !this.#wreathed) {
      this.#wreathed = true;
      this.arrange("glide");
    }
  }
}

/** The cards that bear a verdict. @param {Marks} marks */
const rated = ({ verdicts }) => Object.keys(verdicts ?? {}).map((move) => move.slice(0, 2));
