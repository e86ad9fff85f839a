// Draws a card's paper, its index and its face.

import { bearing, glyphOf, NIBS, PIPS, rankWidth, SUIT_GLYPHS } from "./glyphs.js";
import { indexBoxes, letterOf } from "./indices.js";

/** @import { Box } from "./layout.js" */
/** @import { CardSize, Lettering } from "./sizes.js" */
/** @typedef {Record<string, string>} Court path data by ink */
/** @typedef {CanvasRenderingContext2D} Pen */

/** Narrower than this, the large-index face has one pip. */
const FULL_FACE_WIDTH = 72;
const COURT_FILLS = { gold: "#e2ad35", red: "#c41e2c", blue: "#27508f", black: "#17191f" };
const COURT_LINE = "#1c2438";
const COURT_GROUND = "#e2ad3514";
const COURT_FRAME = "#b9a26b";

/** @param {{width: number}} size */
export const cornerOf = (size) => 2 + size.width * 0.055;

/** To weak eyes a court's picture is a blur, so only the classic face keeps it. @param {CardSize} size */
export const hasPictures = ({ classic, largeText }) => classic || !largeText;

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

/** A rank or a digit, filling its box. @param {Pen} pen @param {string} text @param {Box} box @param {Lettering} lettering */
export function drawRank(pen, text, { x, y, width, height }, lettering) {
  const [glyph, nib] = [glyphOf(text, lettering), NIBS[lettering]];
  if (!glyph) {
    pen.font = `bold ${height * 1.3}px ${lettering === "serif" ? "serif" : "sans-serif"}`;
    pen.fillText(text, x, y + height * 0.97, width);
    return;
  }
  // A flattened nib gives the classic face its thick and thin strokes.
  const flat = lettering === "serif" ? 0.55 : 1;
  const path = new Path2D();
  path.addPath(new Path2D(glyph), { d: 1 / flat });
  pen.save();
  pen.translate(x, y);
  pen.scale(width / rankWidth(text, lettering) / (100 + nib), (height / (100 + nib * flat)) * flat);
  pen.translate(nib / 2 + bearing(text, lettering), nib / 2);
  pen.lineWidth = nib;
  pen.stroke(path);
  pen.restore();
}

/** In the pen's colour. @param {Pen} pen @param {CardSize} size @param {string} card @param {number} strip */
export function drawIndex(pen, size, card, strip) {
  const [rank, suit] = indexBoxes(size, { x: 0, y: 0, strip }, card);
  drawRank(pen, letterOf(size, card), rank, size.lettering);
  pen.save();
  pen.translate(suit.x + suit.width / 2, suit.y + suit.height / 2);
  pen.scale(suit.width / suit.height, 1);
  drawSuit(pen, card.charAt(1), 0, 0, suit.height);
  pen.restore();
}

/** All of a face below its index. @param {Pen} pen @param {CardSize} size @param {string} card @param {Court | undefined} court */
export function drawFace(pen, size, card, court) {
  const { width, height, classic, largeText } = size;
  const [rank = "", suit = ""] = card;
  const top = classic && !largeText ? size.tightStrip * 0.96 : size.strip;
  // The classic face repeats its index upside down, unless the card is too squat for it.
  const twoWay = classic && !largeText && height >= width * 1.35;
  const room = height - top - (twoWay ? top : 0);
  if (twoWay) {
    pen.save();
    pen.translate(width, height);
    pen.rotate(Math.PI);
    drawIndex(pen, size, card, size.strip);
    pen.restore();
  }
  const pips = (classic || width >= FULL_FACE_WIDTH) && !largeText && PIPS[rank];
  if (court && hasPictures(size)) {
    const side = width * (classic ? 0.09 : 0.06);
    const foot = twoWay ? 1 : side;
    drawCourt(pen, court, {
      x: side,
      y: top + 1,
      width: width - 2 * side,
      height: room - 1 - foot,
    });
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

/**
 * The whole figure in a frame. Where that would be too small to make out, its upper half.
 * @param {Pen} pen @param {Court} court @param {Box} box
 */
function drawCourt(pen, court, box) {
  const whole = box.height > box.width * 1.05;
  const down = box.height / (whole ? 2000 : 1080);
  const across = Math.min(box.width / 1300, down * (whole ? 1.35 : 1.1));
  const width = across * 1300;
  outline(pen, { ...box, x: box.x + (box.width - width) / 2, width }, 1 + box.width / 40);
  pen.fillStyle = COURT_GROUND;
  pen.fill();
  pen.strokeStyle = COURT_FRAME;
  pen.lineWidth = 1 + box.width / 150;
  pen.stroke();
  pen.clip();
  pen.strokeStyle = COURT_LINE;
  pen.translate(box.x + box.width / 2, box.y + 1000 * down);
  pen.scale(across, down);
  for (const ink of [...Object.keys(COURT_FILLS), "line", "hairline"]) {
    const path = new Path2D(court[ink]);
    const colour = /** @type {Record<string, string>} */ (COURT_FILLS)[ink];
    pen.lineWidth = ink === "line" ? Math.max(7, 0.25 / down) : 4;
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
