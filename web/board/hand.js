// The cards that are being dragged.

import { coversOf } from "./aim.js";
import { groupOf, inHand } from "./layout.js";

/** @import { Cover } from "./aim.js" */
/** @import { Place, Point } from "./layout.js" */
/** @import { Scene } from "./scene.js" */

/** @typedef {{card: string, covers: Cover[]}} Drop */

export class Hand {
  /** Where the first of the cards was, and is. @type {{from: Place, at: Point} | null} */
  #drag = null;
  #scene;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  get full() {
    return this.#drag !== null;
  }

  /** False if the card has left that column. @param {string} card @param {string | null} column */
  take(card, column) {
    const scene = this.#scene;
    const group = scene.layout ? groupOf(scene.layout, card) : [];
    const [base] = group;
    if (!base || base.pile !== column) return false;
    scene.held = inHand(group);
    this.#drag = { from: base, at: base };
    scene.painter.lift(scene.held);
    scene.paint();
    return true;
  }

  /** @param {Point} offset from where they were taken */
  carry(offset) {
    const drag = this.#drag;
    if (!drag) return;
    drag.at = { x: drag.from.x + offset.x, y: drag.from.y + offset.y };
    this.#scene.painter.carry(drag.at);
  }

  /** The cards glide back, unless the table changes first. @returns {Drop | null} where they fell */
  letGo() {
    const [scene, drag] = [this.#scene, this.#drag];
    if (!drag) return null;
    const held = scene.held.map(({ key, y }) => ({ key, x: drag.at.x, y: drag.at.y + y }));
    scene.motion.release(held, performance.now());
    scene.held = [];
    this.#drag = null;
    scene.painter.drop();
    scene.paint();
    const covers = scene.layout ? coversOf(scene.layout, drag.from, drag.at) : [];
    return covers.length ? { card: drag.from.key, covers } : null;
  }
}
