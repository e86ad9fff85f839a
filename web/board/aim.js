// What a press or a dropped card was aimed at.

import { within } from "./layout.js";

/** @import { Box, Layout, Point } from "./layout.js" */

/** @typedef {{card: string | null, target: string | null}} Aim a card, and the pile that it is in */

/** A card that has less of itself than this over a pile was not dropped on that pile. */
const LEAST_SHARE = 0.15;

/**
 * Exactly what lies under a point. A near miss is never taken for another card, which could then be
 * played.
 * @param {Layout} layout @param {Point} point @returns {Aim}
 */
export function aimAt({ piles }, point) {
  const pile = piles.find(({ zone }) => within(point, zone));
  const place = pile?.places.findLast((each) => within(point, each));
  return { card: place?.card ?? null, target: pile?.target ?? null };
}

/**
 * The pile that a dropped card lies on most, be it legal or not, so that the player can be told why
 * not. A legal one beside it is taken instead if it has a third as much. Null if the card was put back.
 * @param {Layout} layout @param {Box} box @param {string} source @param {string[]} legal
 */
export function dropTarget({ piles }, box, source, legal) {
  /** @type {Map<string, number>} */
  const shares = new Map();
  for (const { target, zone } of piles) {
    shares.set(target, (shares.get(target) ?? 0) + overlap(box, zone) / (box.width * box.height));
  }
  const ranked = [...shares]
    .filter(([, share]) => share >= LEAST_SHARE)
    .sort((a, b) => b[1] - a[1]);
  const [most, largest = 0] = ranked[0] ?? [];
  if (!most || most === source) return null;
  return ranked.find(([each, share]) => legal.includes(each) && share >= largest / 3)?.[0] ?? most;
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}
