// Paints rings, arrows and badges. Whatever it paints is cut away from every index.

import { cornerOf, outline } from "./faces.js";
import { SIGN_GLYPHS } from "./glyphs.js";
import { within } from "./layout.js";
import { apart } from "./route.js";

/** @import { Deck } from "./deck.js" */
/** @import { Arrow, Badge, Emphasis, Ring } from "./emphasis.js" */
/** @import { Pen } from "./faces.js" */
/** @import { Box } from "./layout.js" */

/** @param {Pen} pen @param {Deck} deck @param {Box} table @param {Emphasis} emphasis */
export function drawMarks(pen, deck, table, { rings, arrows, badges, indices }) {
  if (!rings.length && !arrows.length) return;
  // A wash, like a highlighter's, fills the rings and leads the eye along an arrow behind an index.
  pen.save();
  pen.globalCompositeOperation = "multiply";
  pen.globalAlpha = 0.2;
  for (const { box, tone } of rings) {
    outline(pen, box, cornerOf(deck.size));
    pen.fillStyle = deck.palette.tones[tone];
    pen.fill();
  }
  pen.globalAlpha = 0.35;
  for (const arrow of arrows) drawArrow(pen, deck, arrow, false);
  pen.restore();
  for (const { place, boxes } of indices) {
    const washed =
      rings.some(({ box }) => within(place, box)) ||
      arrows.some(({ points }) => points.some((at) => boxes.some((box) => within(at, box, 6))));
    if (washed) deck.drawIndex(pen, place);
  }

  pen.save();
  outline(pen, table, 0);
  for (const { x, y, width, height } of indices.flatMap((index) => index.boxes)) {
    pen.roundRect(x - 0.6, y - 0.6, width + 1.2, height + 1.2, 2);
  }
  pen.clip("evenodd");
  for (const ring of rings) drawRing(pen, deck, ring);
  for (const arrow of arrows) drawArrow(pen, deck, arrow, true);
  for (const badge of badges) drawBadge(pen, deck, badge);
  pen.restore();
}

/** A dark casing shows on a card, and the bright line inside it on the felt. @param {Pen} pen @param {Deck} deck @param {Ring} ring */
function drawRing(pen, { size, palette }, { box, tone, dashed }) {
  const thickness = 1.8 + size.width / 64;
  outline(pen, box, cornerOf(size), thickness / 2 - 1);
  pen.lineWidth = thickness + 1.5;
  pen.strokeStyle = palette.casing;
  pen.stroke();
  pen.lineWidth = thickness;
  pen.strokeStyle = palette.tones[tone];
  pen.setLineDash(dashed ? [thickness * 1.8, thickness * 2.2] : []);
  pen.stroke();
  pen.setLineDash([]);
}

/** @param {Pen} pen @param {Deck} deck @param {Arrow} arrow @param {boolean} cased */
function drawArrow(pen, { size, palette }, { points, tone, dashed }, cased) {
  const thickness = 2.4 + size.width / 36;
  const [tail, tip] = [points[0], points.at(-1)];
  if (!tail || !tip) return;
  const length = 3.2 * thickness;
  const shaft = points.filter((point) => apart(point, tip) > length * 0.7);
  const neck = shaft.at(-1) ?? tail;
  const heading = Math.atan2(tip.y - neck.y, tip.x - neck.x);
  const line = new Path2D();
  for (const { x, y } of shaft) line.lineTo(x, y);
  const ends = new Path2D();
  ends.arc(tail.x, tail.y, thickness * 0.85, 0, 2 * Math.PI);
  ends.moveTo(tip.x, tip.y);
  for (const side of [heading - 0.48, heading + 0.48]) {
    ends.lineTo(tip.x - length * 1.15 * Math.cos(side), tip.y - length * 1.15 * Math.sin(side));
  }
  ends.closePath();
  /** @param {string} colour @param {number} extra */
  const pass = (colour, extra) => {
    pen.strokeStyle = pen.fillStyle = colour;
    pen.lineWidth = thickness + extra;
    pen.setLineDash(dashed ? [thickness * 1.5, thickness * 2.1] : []);
    pen.stroke(line);
    pen.setLineDash([]);
    pen.lineWidth = 1 + extra;
    pen.stroke(ends);
    pen.fill(ends);
  };
  if (cased) pass(palette.casing, 2.5);
  pass(palette.tones[tone], 0);
}

/** @param {Pen} pen @param {Deck} deck @param {Badge} badge */
function drawBadge(pen, { palette }, { x, y, radius, tone, sign }) {
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 10, radius / 10);
  pen.beginPath();
  pen.arc(0, 0, 9.4, 0, 2 * Math.PI);
  pen.fillStyle = palette.tones[tone];
  pen.fill();
  pen.strokeStyle = pen.fillStyle = palette.casing;
  pen.lineWidth = 1.3;
  pen.stroke();
  const path = new Path2D(SIGN_GLYPHS[sign]);
  pen.lineWidth = 2.5;
  if (sign === "star") pen.fill(path);
  else pen.stroke(path);
  pen.restore();
}
