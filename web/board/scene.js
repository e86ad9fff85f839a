// Keeps the canvas and the accessible elements in step with a snapshot and the room they have.

import { rankLetters } from "../ui/shown.js";
import { celebrating, wreath } from "./celebrations.js";
import { emphasise, namedIn } from "./emphasis.js";
import { dye, landscape } from "./felts.js";
import { layOut } from "./layout.js";
import { Motion } from "./motion.js";
import { Overlay } from "./overlay.js";
import { Painter } from "./painter.js";
import { paletteFor } from "./palette.js";

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Kind } from "./celebrations.js" */
/** @import { Marks } from "./emphasis.js" */
/** @import { Layout, Place } from "./layout.js" */
/** @import { Look } from "./palette.js" */

/** @typedef {Look & {leftHanded: boolean, oneTap: boolean, pace: number}} Options */

export class Scene {
  /** @type {Snapshot | null} */
  snapshot = null;
  /** @type {Marks} */
  marks = {};
  /** What a demonstration shows in their place. @type {{snapshot: Snapshot, marks: Marks} | null} */
  supposed = null;
  /** @type {Layout | null} */
  layout = null;
  /** @type {string | null} */
  selected = null;
  /** The column that is spread out. @type {string | null} */
  spread = null;
  /** The cards being dragged, which are left off the table. @type {Place[]} */
  held = [];
  inset = 0;
  motion = new Motion();
  /** @type {Options | null} */
  #look = null;
  /** The celebration that is running. @type {{kind: Kind, start: number} | null} */
  #celebration = null;
  /** Whether the cards lie in the ring of a won game. */
  #wreathed = false;
  #frame = 0;
  #size = { width: 0, height: 0 };
  #root;

  /** @param {HTMLElement} root @param {() => void} interrupt ends a drag */
  constructor(root, interrupt) {
    this.#root = root;
    this.painter = new Painter(root, () => {
      this.arrange("glide");
      if (this.held.length) this.painter.lift(this.held);
    });
    this.overlay = new Overlay(root);
    const resize = () => {
      interrupt();
      this.#size = { width: root.clientWidth, height: root.clientHeight };
      this.arrange("jump");
    };
    this.#size = { width: root.clientWidth, height: root.clientHeight };
    new ResizeObserver(resize).observe(root);
    // Moving the window to another screen changes the pixel ratio, and nothing else.
    const watchRatio = () => {
      const changed = () => [resize(), watchRatio()];
      const query = matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
      query.addEventListener("change", changed, { once: true });
    };
    watchRatio();
  }

  /** @param {Options} look */
  dress(look) {
    dye(document.documentElement, look);
    if (look.felt !== this.#look?.felt) {
      this.#root.querySelector(".landscape")?.remove();
      this.#root.prepend(landscape(look.felt));
    }
    this.#look = look;
    this.arrange("glide");
  }

  /** Lay everything out again, and bring the cards there. @param {"jump" | "glide" | "deal"} how */
  arrange(how) {
    const { snapshot, marks } = this.supposed ?? this;
    const look = this.#look;
    if (!snapshot || !look) return;
    const layout = layOut(snapshot, {
      ...this.#size,
      inset: this.inset,
      spread: this.supposed ? null : this.spread,
      sideways: matchMedia("(orientation: landscape)").matches,
      leftHanded: look.leftHanded,
      classic: look.face === "classic",
      largeText: look.largeText,
      letters: rankLetters(),
      named: [...namedIn(marks), ...this.#neededBy()],
    });
    this.layout = layout;
    this.spread = layout.spread;
    if (snapshot.state !== "won") [this.#wreathed, this.#celebration] = [false, null];
    const places = this.#wreathed ? wreath(layout) : layout.piles.flatMap((p) => p.places);
    const now = performance.now();
    const { width, height } = layout.table;
    const pack = { x: (width - layout.card.width) / 2, y: 0.75 * height - layout.card.height };
    if (how === "deal") this.motion.deal(places, pack, now);
    else if (how === "glide") this.motion.glide(places, now);
    else this.motion.jump(places);
    this.painter.prepare(layout, paletteFor({ ...look, byColour: snapshot.byColour }));
    this.overlay.update(layout, { legal: snapshot.legal, marks, selected: this.selected });
    this.#root.classList.toggle("supposed", this.supposed !== null);
    // A resized canvas is blank, and would flash if it waited for the next frame.
    if (how === "jump") this.paint();
    else this.repaint();
  }

  /** The cards for whose sake one tap did not send the selected card home. */
  #neededBy() {
    return (this.#look?.oneTap && this.snapshot?.neededBy?.[this.selected ?? ""]) || [];
  }

  /** @param {Kind | null} kind null to end it */
  celebrate(kind) {
    const ended = this.#celebration && !kind;
    this.#celebration = kind && { kind, start: performance.now() };
    if (!ended) return this.repaint();
    this.#wreathed = true;
    this.arrange("jump");
  }

  repaint() {
    this.#frame ||= requestAnimationFrame(() => this.paint());
  }

  paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { snapshot, marks } = this.supposed ?? this;
    const { layout, held, selected } = this;
    if (!layout || !snapshot) return;
    const now = performance.now();
    const { sprites, moving, still } = this.motion.frame(now);
    if (this.#celebration) {
      const { kind, start } = this.#celebration;
      const dance = celebrating(kind, layout, sprites, now - start);
      this.painter.paintLoose(dance.sprites, dance.trails);
      return this.repaint();
    }
    if (this.#wreathed) this.painter.paintLoose(sprites, false);
    else {
      const onTable = sprites.filter((sprite) => !held.some((place) => place.key === sprite.key));
      const hand = { selected, held: held[0]?.card, neededBy: this.#neededBy() };
      const emphasis = emphasise(layout, snapshot.legal, moving ? {} : marks, hand);
      this.painter.paint(layout, onTable, emphasis, snapshot.anyCard ? null : "K");
    }
    if (!still) this.repaint();
    else if (snapshot.state === "won" && !this.#wreathed) {
      this.#wreathed = true;
      this.arrange("glide");
    }
  }
}
