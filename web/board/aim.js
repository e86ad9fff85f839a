// What a press or a dropped card was aimed at.

import { within } from "./layout.js";
import { clamp } from "./sizes.js";

/** @import { Box, Layout, Pile, Place, Point } from "./layout.js" */

/** @typedef {{card: string | null, target: string | null, under?: string}} Aim a card, or a face-down one that is shown, and its pile */
/** @typedef {{target: string, share: number}} Cover how much of a dropped card lies on a pile */

/** A card that has less of itself than this over a pile was not dropped on that pile. */
const LEAST_SHARE = 0.15;
/** How much farther down than a press the top of a dropped card still means a column. */
const OVERSHOOT = 60;

/**
 * Exactly what lies under a point. A near miss is never taken for another card, which could then be
 * played.
 * @param {Layout} layout @param {Point} point @returns {Aim}
 */
export function aimAt({ piles }, point) {
  const pile = piles.find(({ zone }) => within(point, zone));
  const place = pile?.places.findLast((each) => within(point, each));
  const under = place?.under && { under: place.under };
  return { card: place?.card ?? null, target: pile?.target ?? null, ...under };
}

/** Whether a pile must be spread before a tap plays from it. @param {Layout | null} layout @param {string | null} name */
export const isSqueezed = (layout, name) =>
  name !== layout?.spread && Boolean(layout?.piles.find((pile) => pile.name === name)?.squeezed);

/** The card of a column that is nearest to a point, if it is face up. @param {Layout} layout @param {string} column @param {Point} point */
export function cardNear({ piles }, column, { x, y }) {
  /** @param {Box} box */
  const distance = (box) =>
    Math.hypot(x - clamp(x, box.x, box.x + box.width), y - clamp(y, box.y, box.y + box.height - 1));
  const places = piles.find(({ name }) => name === column)?.places ?? [];
  return [...places].sort((a, b) => distance(a) - distance(b))[0]?.card ?? null;
}

/**
 * The piles that a dropped card lies on, most first. There are none if it was put back, or left on
 * the bare felt.
 * @param {Layout} layout @param {Point & Pick<Place, "pile">} from @param {Point} at @returns {Cover[]}
 */
export function coversOf({ piles, card }, from, at) {
  const box = { ...card, x: at.x, y: at.y };
  /** A hand overshoots, and carries a card straight across from a long column. @param {Pile} pile */
  const reachOf = ({ target, zone }) => {
    const near = at.y < Math.max(zone.y + zone.height, from.y) + OVERSHOOT;
    return near && target !== "F" ? { ...zone, height: Infinity } : zone;
  };
  /** @type {Map<string, number>} */
  const shares = new Map();
  for (const pile of piles) {
    const share = overlap(box, reachOf(pile)) / (box.width * box.height);
    shares.set(pile.target, (shares.get(pile.target) ?? 0) + share);
  }
  const covers = [...shares]
    .map(([target, share]) => ({ target, share }))
    .filter(({ share }) => share >= LEAST_SHARE)
    .sort((a, b) => b.share - a.share);
  return covers[0]?.target === from.pile ? [] : covers;
}

/**
 * The pile that the card lies on most, be it legal or not, so that the player can be told why not.
 * A legal one beside it is taken instead if it has a third as much.
 * @param {Cover[]} covers @param {string[]} legal
 */
export function dropTarget(covers, legal) {
  const [most] = covers;
  if (!most) return null;
  const near = covers.filter(({ share }) => share >= most.share / 3);
  return (near.find(({ target }) => legal.includes(target)) ?? most).target;
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}
