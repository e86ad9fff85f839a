// What a point or a dropped card was aimed at.

/** @import { Box, Layout } from "./layout.js" */
/** @import { Snapshot } from "../app/types.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{card: string | null, target: string | null}} Aim a card, and the pile that it is in */

const NEAR_MISS = 22;

/** @param {Point} point @param {Box} box */
function distance({ x, y }, box) {
  return Math.hypot(
    Math.max(box.x - x, 0, x - box.x - box.width),
    Math.max(box.y - y, 0, y - box.y - box.height),
  );
}

/** The face-up cards that can be reached at a point. @param {Layout} layout @param {Point} point */
function facesAt({ piles, panel, spread }, point) {
  const inPanel = panel !== null && distance(point, panel) === 0;
  return piles
    .filter((pile) => pile.target !== "F" && (pile.name === spread) === inPanel)
    .flatMap((pile) => pile.places.filter((place) => place.card));
}

/** Exactly what lies under a point. @param {Layout} layout @param {Point} point @returns {Aim} */
export function exactly(layout, point) {
  const place = facesAt(layout, point).findLast((face) => distance(point, face) === 0);
  if (place) return { card: place.card, target: place.pile };
  if (layout.panel && distance(point, layout.panel) === 0) {
    return { card: null, target: layout.spread };
  }
  const pile = layout.piles.find(({ zone }) => distance(point, zone) === 0);
  return { card: null, target: pile?.target ?? null };
}

/**
 * What was meant: a near miss picks the closest card that can move.
 * @param {Layout} layout @param {Snapshot} snapshot @param {Point} point @returns {Aim}
 */
export function forgivingly(layout, snapshot, point) {
  const exact = exactly(layout, point);
  if (exact.target === "F" || (exact.card && snapshot.legal[exact.card])) return exact;
  const faces = facesAt(layout, point);
  // The middle of a card is never a miss, so that the player can learn why it does not move.
  const under = faces.find((face) => face.card === exact.card);
  let reach = under ? Math.min(under.height * 0.35, 9) : NEAR_MISS;
  let best = exact;
  for (const face of faces) {
    const gap = distance(point, face);
    if (snapshot.legal[face.key] && gap <= reach) {
      reach = gap;
      best = { card: face.card, target: face.pile };
    }
  }
  return best;
}

/**
 * The legal target that a dropped card overlaps most; failing that, any pile, so that the player
 * can be told why not. Null when it was put back.
 * @param {Layout} layout @param {Box} box @param {string} source @param {string[]} legal
 */
export function dropTarget(layout, box, source, legal) {
  const overlaps = layout.piles
    .map(({ target, zone }) => ({ target, share: overlap(box, zone) / (box.width * box.height) }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
  const most = overlaps[0];
  if (!most || (most.target === source && most.share > 0.8)) return null;
  const { target } = overlaps.find((each) => legal.includes(each.target)) ?? most;
  return target === source ? null : target;
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}
