// Paints the table. Dragged cards have a small canvas of their own, which the browser moves.

import { cornerOf, Deck, drawSuit } from "./deck.js";
import { RANK_GLYPHS } from "./glyphs.js";

/** @import { Point } from "./aim.js" */
/** @import { Courts, Pen } from "./deck.js" */
/** @import { Box, Layout, Place } from "./layout.js" */
/** @import { Sprite } from "./motion.js" */
/** @import { Palette } from "./palette.js" */

/** @typedef {{box: Box, tone: "chosen" | "target" | "taker" | "blocker"}} Glow */
/** @typedef {{glows: Glow[], arrow: [Point, Point] | null}} Emphasis */

const HAND_MARGIN = 14;

export class Painter {
  #table = document.createElement("canvas");
  #hand = document.createElement("canvas");
  /** @type {Deck | null} */
  #deck = null;
  #deckKey = "";
  /** @type {Courts} */
  #courts = {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#hand.className = "hand";
    this.#hand.hidden = true;
    for (const canvas of [this.#table, this.#hand]) canvas.setAttribute("aria-hidden", "true");
    root.append(this.#table, this.#hand);
  }

  /** @param {Courts} courts */
  setCourts(courts) {
    this.#courts = courts;
    this.#deckKey = "";
  }

  /** @param {{width: number, height: number}} room @param {Layout} layout @param {Palette} palette */
  prepare(room, layout, palette) {
    const ratio = window.devicePixelRatio;
    const key = JSON.stringify([layout.card, ratio, palette]);
    if (key !== this.#deckKey) this.#deck = new Deck(layout.card, ratio, palette, this.#courts);
    this.#deckKey = key;
    fit(this.#table, room.width, room.height, ratio);
  }

  /** @param {Layout} layout @param {Sprite[]} sprites @param {Emphasis} emphasis @param {boolean} bare without its slots */
  paint(layout, sprites, { glows, arrow }, bare) {
    const deck = this.#deck;
    if (!deck) return;
    const pen = cleared(this.#table, deck.ratio);
    for (const pile of bare ? [] : layout.piles) drawSlot(pen, deck, pile.slot, pile.name);

    const spread = layout.piles.find((pile) => pile.name === layout.spread);
    const raised = new Set(spread?.places.map((place) => place.card));
    const isRaised = (/** @type {Sprite} */ sprite) => sprite.card && raised.has(sprite.card);
    drawSprites(
      pen,
      deck,
      sprites.filter((sprite) => !isRaised(sprite)),
    );
    if (layout.panel) {
      pen.fillStyle = "rgb(0 0 0 / 35%)";
      pen.globalCompositeOperation = "source-atop";
      pen.fillRect(0, 0, this.#table.width, this.#table.height);
      pen.globalCompositeOperation = "source-over";
      outline(pen, layout.panel, 10);
      pen.fillStyle = deck.palette.panel;
      pen.fill();
      drawSprites(pen, deck, sprites.filter(isRaised));
    }
    for (const glow of glows) drawGlow(pen, deck, glow);
    if (arrow) drawArrow(pen, deck, arrow);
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
    outline(pen, { x: 1, y: 1, width: width - 2, height: length - 2 }, cornerOf(deck.size));
    pen.fill();
    pen.restore();
    for (const place of group) deck.draw(pen, place, place.height);
    this.#hand.hidden = false;
  }

  /** @param {Point} point */
  carry({ x, y }) {
    const [left, top] = [x, y].map((value) => Math.round(value) - HAND_MARGIN);
    this.#hand.style.transform = `translate(${left}px, ${top}px)`;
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

/** @param {HTMLCanvasElement} canvas @param {number} ratio */
function cleared(canvas, ratio) {
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.scale(ratio, ratio);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

/** @param {Pen} pen @param {Box} box @param {number} corner */
function outline(pen, { x, y, width, height }, corner, grow = 0) {
  pen.beginPath();
  pen.roundRect(x - grow, y - grow, width + 2 * grow, height + 2 * grow, corner + grow);
}

/** An empty pile shows what it waits for: its suit, or a King. @param {Pen} pen @param {Deck} deck @param {Box} slot @param {string} name */
function drawSlot(pen, { size, palette }, slot, name) {
  const [x, y] = [slot.x + slot.width / 2, slot.y + slot.height / 2];
  outline(pen, slot, cornerOf(size), -1);
  pen.fillStyle = palette.well;
  pen.fill();
  pen.lineWidth = 1.25;
  pen.fillStyle = pen.strokeStyle = palette.slot;
  pen.stroke();
  if (!Number(name)) return drawSuit(pen, name, x, y, size.width * 0.44);
  pen.save();
  pen.translate(x, y);
  pen.scale(size.width / 330, size.width / 330);
  pen.translate(-30, -50);
  pen.lineWidth = 16;
  pen.stroke(new Path2D(RANK_GLYPHS.K));
  pen.restore();
}

/** @param {Pen} pen @param {Deck} deck @param {Sprite[]} sprites bottom first */
function drawSprites(pen, deck, sprites) {
  const { width, height } = deck.size;
  const isFlat = (/** @type {Sprite} */ { angle, turn }) => !angle && turn === 1;
  for (const [index, sprite] of sprites.entries()) {
    const { x, y } = sprite;
    if (isFlat(sprite)) {
      const over = sprites.find(
        (other, order) => order > index && isFlat(other) && other.x === x && other.y >= y,
      );
      if (over?.y !== y) deck.draw(pen, sprite, over && over.y - y);
      continue;
    }
    pen.save();
    pen.translate(x + width / 2, y + height / 2);
    pen.rotate(sprite.angle);
    pen.scale(sprite.turn, 1);
    deck.draw(pen, { ...sprite, x: -width / 2, y: -height / 2 });
    pen.restore();
  }
}

/** @param {Pen} pen @param {Deck} deck @param {Glow} glow */
function drawGlow(pen, { size, palette }, { box, tone }) {
  const thickness = 2 + size.width / 60;
  outline(pen, box, cornerOf(size), thickness / 2 - 1);
  pen.fillStyle = palette[tone];
  pen.globalAlpha = 0.2;
  pen.globalCompositeOperation = "multiply";
  pen.fill();
  pen.globalAlpha = 1;
  pen.globalCompositeOperation = "source-over";
  pen.lineWidth = thickness + 1.5;
  pen.strokeStyle = "rgb(0 0 0 / 45%)";
  pen.stroke();
  pen.lineWidth = thickness;
  pen.strokeStyle = palette[tone];
  pen.stroke();
}

/** @param {Pen} pen @param {Deck} deck @param {[Point, Point]} ends */
function drawArrow(pen, { size, palette }, [from, to]) {
  const thickness = 2.5 + size.width / 36;
  const bend = Math.sign(to.x - from.x || 1) * 0.16;
  const via = {
    x: (from.x + to.x) / 2 - (to.y - from.y) * bend,
    y: (from.y + to.y) / 2 + (to.x - from.x) * bend,
  };
  const heading = Math.atan2(to.y - via.y, to.x - via.x);
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.quadraticCurveTo(via.x, via.y, to.x, to.y);
  for (const barb of [heading - 0.55, heading + 0.55]) {
    pen.moveTo(to.x - 3.6 * thickness * Math.cos(barb), to.y - 3.6 * thickness * Math.sin(barb));
    pen.lineTo(to.x, to.y);
  }
  pen.lineWidth = thickness + 3;
  pen.strokeStyle = "rgb(20 20 10 / 80%)";
  pen.stroke();
  pen.lineWidth = thickness;
  pen.strokeStyle = palette.chosen;
  pen.stroke();
}
