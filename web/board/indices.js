// Where a card's rank and suit are printed, so that the marks can keep off them.

import { rankWidth } from "./glyphs.js";
import { faceOf } from "./layout.js";

/** @import { Box, Layout, Place, Point } from "./layout.js" */
/** @import { CardSize } from "./sizes.js" */

/**
 * @param {CardSize} size @param {Point & {strip: number}} at the card's corner, and its index's room
 * @param {string} card @returns {[Box, Box]} its rank and its suit
 */
export function indexBoxes(size, { x, y, strip }, card) {
  const { width, lettering, tightStrip } = size;
  const [serif, heavy] = [lettering === "serif", lettering === "heavy"];
  const height = serif ? Math.min(strip * 0.72, tightStrip * 0.66) : strip * (heavy ? 0.84 : 0.72);
  const top = y + (heavy ? strip * 0.1 : Math.min(strip * 0.18, height * 0.3));
  const side = heavy ? 0.5 + width * 0.04 : 1.5 + width * 0.05;
  // A tall index on a narrow card has a smaller and slimmer suit, and if need be a narrower rank.
  const pip = Math.min(serif ? height * 0.86 : height, width * (heavy ? 0.52 : 0.36));
  const pipWidth = Math.min(pip, width * 0.43);
  const between = heavy ? width * 0.03 : height * 0.14;
  const room = width - 2 * side - pipWidth - between;
  const natural = height * rankWidth(letterOf(size, card), lettering);
  const rank = { x: x + side, y: top, width: Math.min(natural, room), height };
  const left = serif ? rank.x + rank.width + between : x + width - side - pipWidth;
  return [rank, { x: left, y: top + (height - pip) / 2, width: pipWidth, height: pip }];
}

/** What is printed for a card's rank. @param {CardSize} size @param {string} card */
export const letterOf = ({ letters }, card) => letters[card.charAt(0)] ?? card.charAt(0);

/** Every index that shows. @param {Layout} layout @returns {{place: Place, boxes: Box[]}[]} */
export function indicesOf(layout) {
  return layout.piles
    .flatMap(({ target, places }) => (target === "F" ? places.slice(-1) : places))
    .flatMap((place) => {
      const face = faceOf(place);
      return face ? [{ place, boxes: indexBoxes(layout.card, place, face) }] : [];
    });
}

/**
 * The middle of the largest part of a card or slot that holds no index, and the badge that it fits.
 * @param {CardSize} size @param {Box | Place} box @returns {Point & {radius: number}}
 */
export function clearSpot(size, box) {
  const radius = size.badge;
  const x = box.x + box.width / 2;
  const face = "strip" in box && faceOf(box);
  if (!face) return { x, y: box.y + box.height / 2, radius };
  const [rank, suit] = indexBoxes(size, box, face);
  const [below, foot] = [rank.y + rank.height, box.y + box.height];
  if (foot - below >= 2 * radius + 2) return { x, y: (below + foot) / 2, radius };
  const [from, to] =
    size.lettering === "serif"
      ? [suit.x + suit.width, box.x + box.width]
      : [rank.x + rank.width, suit.x];
  const fits = Math.min(to - from, box.height) / 2 - 1;
  return {
    x: (from + to) / 2,
    y: box.y + box.height / 2,
    radius: Math.max(Math.min(radius, fits), 5),
  };
}
