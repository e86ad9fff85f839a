// Keeps the canvas and the accessible elements in step with a snapshot and the room they have.

import { emphasise } from "./emphasis.js";
import { layOut, wreath } from "./layout.js";
import { Motion } from "./motion.js";
import { Overlay } from "./overlay.js";
import { Painter } from "./painter.js";
import { paletteFor } from "./palette.js";

/** @import { Snapshot } from "../app/types.js" */
/** @import { Courts } from "./deck.js" */
/** @import { Marks } from "./emphasis.js" */
/** @import { Layout, Place } from "./layout.js" */
/** @import { Look } from "./palette.js" */

export class View {
  /** @type {Snapshot | null} */
  snapshot = null;
  /** @type {Layout | null} */
  layout = null;
  /** @type {Look & {leftHanded: boolean}} */
  look = { dark: false, forced: false, fourColour: false, leftHanded: false };
  /** @type {Marks} */
  marks = {};
  /** @type {string | null} */
  selected = null;
  /** The column that is spread out. @type {string | null} */
  spread = null;
  /** The cards being dragged, which are left off the table. @type {Place[]} */
  held = [];
  inset = 0;
  motion = new Motion();
  #celebrating = false;
  #frame = 0;
  #size = { width: 0, height: 0 };

  /** @param {HTMLElement} root @param {() => void} beforeResize */
  constructor(root, beforeResize) {
    this.painter = new Painter(root);
    this.overlay = new Overlay(root);
    const resize = () => {
      beforeResize();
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

  /** @param {Courts} courts */
  setCourts(courts) {
    this.painter.setCourts(courts);
    this.arrange("glide");
  }

  /** Lay everything out again, and bring the cards there. @param {"jump" | "glide" | "deal"} how */
  arrange(how) {
    const { snapshot, look, inset, spread } = this;
    if (!snapshot) return;
    const sideways = matchMedia("(orientation: landscape)").matches;
    const room = { ...this.#size, inset, spread, sideways, leftHanded: look.leftHanded };
    const layout = layOut(snapshot, room);
    this.layout = layout;
    this.spread = layout.spread;
    this.#celebrating &&= snapshot.state === "won";
    const places = this.#celebrating ? wreath(layout, room) : layout.piles.flatMap((p) => p.places);
    const now = performance.now();
    if (how === "deal") this.motion.deal(places, { x: room.width / 2, y: room.height }, now);
    else if (how === "glide") this.motion.glide(places, now);
    else this.motion.jump(places);
    this.painter.prepare(room, layout, paletteFor(snapshot.game, look));
    this.overlay.update(layout, snapshot, this.selected);
    // A resized canvas is blank, and would flash if it waited for the next frame.
    if (how === "jump") this.paint();
    else this.repaint();
  }

  repaint() {
    this.#frame ||= requestAnimationFrame(() => this.paint());
  }

  paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { layout, snapshot, held } = this;
    if (!layout || !snapshot) return;
    const { sprites, moving } = this.motion.frame(performance.now());
    const onTable = sprites.filter((sprite) => !held.some((place) => place.key === sprite.key));
    const marks = moving ? {} : this.marks;
    const emphasis = emphasise(layout, snapshot, marks, this.selected, held[0]?.card ?? null);
    this.painter.paint(layout, onTable, emphasis, this.#celebrating);
    if (moving) this.repaint();
    else if (snapshot.state === "won" && !this.#celebrating) {
      this.#celebrating = true;
      this.arrange("glide");
    }
  }
}
