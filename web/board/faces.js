// Draws a card's paper, its index and its face.

import { NIB, PIPS, RANK_GLYPHS, SERIF, SERIFS, SUIT_GLYPHS } from "./glyphs.js";
import { indexBoxes } from "./indices.js";

/** @import { Box, CardSize } from "./layout.js" */
/** @typedef {Record<string, string>} Court path data by ink */
/** @typedef {CanvasRenderingContext2D} Pen */

/** Narrower than this, the large-index face has one pip, and half a court figure. */
const FULL_FACE_WIDTH = 72;
const COURT_FILLS = { gold: "#e2ad35", red: "#c41e2c", blue: "#27508f", black: "#17191f" };
const COURT_LINE = "#1c2438";

/** @param {{width: number}} size */
export const cornerOf = (size) => 2 + size.width * 0.055;

/** Starts a path. @param {Pen} pen @param {Box} box @param {number} corner */
export function outline(pen, { x, y, width, height }, corner, grow = 0) {
  pen.beginPath();
  const radius = Math.max(corner + grow, 0);
  pen.roundRect(x - grow, y - grow, width + 2 * grow, height + 2 * grow, radius);
}

/** @param {Pen} pen @param {string} suit @param {number} x @param {number} y @param {number} size */
export function drawSuit(pen, suit, x, y, size, upsideDown = false) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 100, (upsideDown ? -size : size) / 100);
  pen.translate(-50, -50);
  pen.fill(new Path2D(SUIT_GLYPHS[suit]));
  pen.restore();
}

/**
 * A rank or a digit, from the top left corner of its box.
 * @param {Pen} pen @param {string} rank @param {{x: number, y: number, height: number}} box
 */
export function drawRank(pen, rank, { x, y, height }, classic = false) {
  // A flattened nib gives the classic face its thick and thin strokes.
  const flat = classic ? 0.55 : 1;
  const scale = height / (100 + NIB * flat);
  const path = new Path2D();
  const glyph = `${RANK_GLYPHS[rank]}${(classic && SERIFS[rank]) || ""}`;
  path.addPath(new Path2D(glyph), { d: 1 / flat });
  pen.save();
  pen.translate(x, y);
  pen.scale(height / (100 + NIB), scale * flat);
  pen.translate(NIB / 2 + (classic && "AJK".includes(rank) ? SERIF : 0), NIB / 2);
  pen.lineWidth = NIB;
  pen.stroke(path);
  pen.restore();
}

/** In the pen's colour. @param {Pen} pen @param {CardSize} size @param {string} card @param {number} strip */
export function drawIndex(pen, size, card, strip) {
  const [rank, suit] = indexBoxes(size, { x: 0, y: 0, strip }, card);
  drawRank(pen, card.charAt(0), rank, size.classic);
  drawSuit(pen, card.charAt(1), suit.x + suit.width / 2, suit.y + suit.height / 2, suit.height);
}

/** All of a face below its index. @param {Pen} pen @param {CardSize} size @param {string} card @param {Court | undefined} court */
export function drawFace(pen, size, card, court) {
  const { width, height, classic } = size;
  const [rank = "", suit = ""] = card;
  const top = classic ? size.tightStrip * 0.96 : size.strip;
  // The classic face repeats its index upside down, unless the card is too squat for it.
  const twoWay = classic && height >= width * 1.35;
  const room = height - top - (twoWay ? top : 0);
  if (twoWay) {
    pen.save();
    pen.translate(width, height);
    pen.rotate(Math.PI);
    drawIndex(pen, size, card, size.strip);
    pen.restore();
  }
  const pips = (classic || width >= FULL_FACE_WIDTH) && PIPS[rank];
  if (court) {
    const side = classic ? width * 0.09 : 2;
    const foot = twoWay ? 1 : classic || width >= FULL_FACE_WIDTH ? width * 0.05 : 1.5;
    const box = { x: side, y: top + 1, width: width - 2 * side, height: room - 1 - foot };
    drawCourt(pen, court, box, width >= FULL_FACE_WIDTH, classic);
  } else if (pips) {
    const pip = Math.min(width * 0.215, room * (pips.length > 8 ? 0.245 : 0.28));
    const reach = (room - pip) / 2 - (twoWay ? 1 : room * 0.06);
    for (const { x, y } of pips) {
      drawSuit(pen, suit, width * (0.5 + x * 0.23), top + room / 2 + y * reach, pip, y > 0);
    }
  } else {
    const pip = Math.min(width * (classic ? 0.5 : 0.62), room * 0.7);
    drawSuit(pen, suit, width / 2, top + room / 2, pip);
  }
}

/** @param {Pen} pen @param {Court} court @param {Box} box @param {boolean} whole both halves of the figure @param {boolean} framed */
function drawCourt(pen, court, box, whole, framed) {
  const down = whole ? box.height / 2000 : Math.min(box.height / 950, box.width / 1000);
  const across = whole ? Math.min(box.width / 1300, down * (framed ? 1.3 : 1.12)) : down;
  const width = framed ? Math.min(across * 1300, box.width) : box.width;
  outline(pen, { ...box, x: box.x + (box.width - width) / 2, width }, framed ? 1.5 : 3);
  pen.strokeStyle = COURT_LINE;
  pen.lineWidth = 0.7;
  if (framed) pen.stroke();
  pen.clip();
  pen.translate(box.x + box.width / 2, box.y + 1000 * down);
  pen.scale(across, down);
  for (const ink of [...Object.keys(COURT_FILLS), "line", "hairline"]) {
    const path = new Path2D(court[ink]);
    const colour = /** @type {Record<string, string>} */ (COURT_FILLS)[ink];
    pen.lineWidth = ink === "line" ? Math.max(7, 0.3 / down) : 4;
    pen.fillStyle = colour ?? "";
    for (const turn of [0, Math.PI]) {
      pen.save();
      pen.rotate(turn);
      pen.translate(-650, -1000);
      if (colour) pen.fill(path);
      else pen.stroke(path);
      pen.restore();
    }
  }
}
