// Paints the table. Dragged cards have a small canvas of their own, which the browser moves.

import { Deck } from "./deck.js";
import { cornerOf, drawRank, drawSuit, outline } from "./faces.js";
import { rankWidth } from "./glyphs.js";
import { letterOf } from "./indices.js";
import { drawMarks } from "./marker.js";
import { drawSprites } from "./sprites.js";

/** @import { Courts } from "./deck.js" */
/** @import { Emphasis } from "./emphasis.js" */
/** @import { Pen } from "./faces.js" */
/** @import { Layout, Pile, Place, Point } from "./layout.js" */
/** @import { Sprite } from "./motion.js" */
/** @import { Palette } from "./palette.js" */

const HAND_MARGIN = 14;
/** How much of a trail goes in each frame. */
const TRAIL_FADE = 0.14;

export class Painter {
  #table = document.createElement("canvas");
  #hand = document.createElement("canvas");
  /** @type {Deck | null} */
  #deck = null;
  #deckKey = "";
  /** @type {Courts} */
  #courts = {};
  #spoil;

  /** @param {HTMLElement} root @param {() => void} spoiled all must be prepared and painted again */
  constructor(root, spoiled) {
    this.#spoil = () => {
      this.#deckKey = "";
      spoiled();
    };
    this.#hand.className = "hand";
    this.#hand.hidden = true;
    for (const canvas of [this.#table, this.#hand]) {
      canvas.setAttribute("aria-hidden", "true");
      canvas.addEventListener("contextrestored", this.#spoil);
    }
    // Safari has no such event, and may empty the canvases of a page in the background.
    document.addEventListener("visibilitychange", () => document.hidden || this.#spoil());
    root.append(this.#table, this.#hand);
  }

  /** @param {Courts} courts */
  setCourts(courts) {
    this.#courts = courts;
    this.#spoil();
  }

  /** @param {Layout} layout @param {Palette} palette */
  prepare({ card, table }, palette) {
    const ratio = window.devicePixelRatio;
    const key = JSON.stringify([card, ratio, palette]);
    if (key !== this.#deckKey)
      this.#deck = new Deck(card, ratio, palette, this.#courts, this.#spoil);
    this.#deckKey = key;
    fit(this.#table, table.width, table.height, ratio);
  }

  /**
   * @param {Layout} layout @param {Sprite[]} sprites @param {Emphasis} emphasis
   * @param {string | null} space the rank that an empty column waits for
   */
  paint(layout, sprites, emphasis, space) {
    const deck = this.#deck;
    if (!deck) return;
    const pen = cleared(this.#table, deck.ratio);
    if (layout.panel) {
      const { y, height } = layout.panel;
      const row = layout.numberRow - 3;
      outline(pen, { ...layout.panel, y: y - row, height: height + row }, 4, 3);
      pen.fillStyle = "rgb(0 0 0 / 40%)";
      pen.fill();
    }
    for (const pile of layout.piles) {
      if (pile.name !== layout.spread) drawSlot(pen, deck, pile, space);
      if (pile.target === "F") continue;
      drawNumber(pen, deck, pile, layout.numberRow, emphasis.targets.includes(pile.name));
    }
    drawSprites(pen, deck, sprites);
    drawMarks(pen, deck, layout.table, emphasis);
  }

  /** Cards alone, with no slots. @param {Sprite[]} sprites @param {boolean} trails the last frames only fade */
  paintLoose(sprites, trails) {
    const deck = this.#deck;
    if (deck) drawSprites(cleared(this.#table, deck.ratio, trails ? TRAIL_FADE : 1), deck, sprites);
  }

  /** @param {Place[]} group the dragged cards, at their places below the first */
  lift(group) {
    const deck = this.#deck;
    if (!deck) return;
    const { width, height } = deck.size;
    const length = (group.at(-1)?.y ?? 0) + height;
    fit(this.#hand, width + 2 * HAND_MARGIN, length + 2 * HAND_MARGIN, deck.ratio);
    const pen = cleared(this.#hand, deck.ratio);
    pen.translate(HAND_MARGIN, HAND_MARGIN);
    pen.save();
    pen.shadowColor = "rgb(0 0 0 / 50%)";
    pen.shadowBlur = 9 * deck.ratio;
    pen.shadowOffsetY = 4 * deck.ratio;
    outline(pen, { x: 0, y: 0, width, height: length }, cornerOf(deck.size), -1);
    pen.fill();
    pen.restore();
    for (const place of group) {
      deck.draw(pen, place, place === group.at(-1) ? Infinity : place.height);
    }
    this.#hand.hidden = false;
  }

  /** @param {Point} point */
  carry({ x, y }) {
    const [left, top] = [x, y].map((value) => Math.round(value) - HAND_MARGIN);
    this.#hand.style.translate = `${left}px ${top}px`;
  }

  drop() {
    this.#hand.hidden = true;
  }
}

/** One canvas pixel to one of the screen. @param {HTMLCanvasElement} canvas @param {number} width @param {number} height @param {number} ratio */
function fit(canvas, width, height, ratio) {
  const [across, down] = [Math.floor(width * ratio), Math.floor(height * ratio)];
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  canvas.style.width = `${across / ratio}px`;
  canvas.style.height = `${down / ratio}px`;
}

/** @param {HTMLCanvasElement} canvas @param {number} ratio @param {number} share of what is on it */
function cleared(canvas, ratio, share = 1) {
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.resetTransform();
  if (share === 1) pen.clearRect(0, 0, canvas.width, canvas.height);
  else {
    pen.save();
    Object.assign(pen, { globalCompositeOperation: "destination-out", globalAlpha: share });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.restore();
  }
  pen.scale(ratio, ratio);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

/** @param {Pen} pen @param {string} rank @param {number} x @param {number} y @param {number} height */
function drawCentred(pen, rank, x, y, height) {
  const width = height * rankWidth(rank, "plain");
  drawRank(pen, rank, { x: x - width / 2, y: y - height / 2, width, height }, "plain");
}

/** An empty pile shows what it waits for: a suit, or a rank. @param {Pen} pen @param {Deck} deck @param {Pile} pile @param {string | null} rank */
function drawSlot(pen, { size, palette }, { slot, name, target }, rank) {
  const [x, y] = [slot.x + slot.width / 2, slot.y + slot.height / 2];
  outline(pen, slot, cornerOf(size), -1.5);
  pen.fillStyle = palette.well;
  pen.fill();
  pen.lineWidth = 1;
  pen.fillStyle = pen.strokeStyle = palette.slot;
  pen.stroke();
  if (target === "F") drawSuit(pen, name, x, y, size.width * 0.4);
  else if (rank) drawCentred(pen, letterOf(size, rank), x, y, size.width * 0.34);
}

/** @param {Pen} pen @param {Deck} deck @param {Pile} pile @param {number} row its height @param {boolean} lit */
function drawNumber(pen, { palette }, { zone, name }, row, lit) {
  const [x, y] = [zone.x + zone.width / 2, zone.y - row / 2 - 0.5];
  if (lit) {
    outline(pen, { x: x - row * 0.7, y: y - row * 0.4, width: row * 1.4, height: row * 0.8 }, row);
    pen.fillStyle = palette.tones.target;
    pen.fill();
  }
  pen.strokeStyle = lit ? palette.casing : palette.number;
  drawCentred(pen, name, x, y, row * 0.54);
}
