// Bends an arrow round the indices in its way.

import { within } from "./layout.js";

/** @import { Box, Point } from "./layout.js" */

/** How far each end may swing aside, as a share of the distance. */
const BENDS = [0.15, -0.15, 0, 0.3, -0.3, 0.5, -0.5, 0.75, -0.75];
/** A longer arrow swings no farther aside than one of this length. */
const FULL_SWING_PX = 240;
/** A pixel over an index is worth a detour of this many. */
const CROSSING = 7;
const SAMPLE_PX = 5;
const BERTH = 2;
const BAND_PX = 16;

/** @param {Point} a @param {Point} b */
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The gentle curve that crosses the least, as points a few pixels apart.
 * @param {Point} from @param {Point} to @param {Box[]} obstacles @param {Box} table
 */
export function route(from, to, obstacles, table) {
  const distance = apart(from, to);
  const swing = Math.min(1, FULL_SWING_PX / distance);
  const bands = inBands(obstacles);
  let best = { points: [from, to], cost: Infinity };
  for (const first of BENDS) {
    for (const second of BENDS) {
      const points = curve(from, to, first * swing, second * swing);
      let cost = Math.abs(first - second) * swing * distance * 0.3;
      for (let index = 1; index < points.length && cost < best.cost; index++) {
        const point = /** @type {Point} */ (points[index]);
        const crosses = bands[Math.floor(point.y / BAND_PX)]?.some((box) =>
          within(point, box, BERTH),
        );
        const weight = within(point, table, -6) ? (crosses ? CROSSING : 1) : CROSSING ** 2;
        cost += weight * apart(point, points[index - 1] ?? point);
      }
      if (cost < best.cost) best = { points, cost };
    }
  }
  return best.points;
}

/** By height on the table, so that a point is tried against only a few. @param {Box[]} boxes */
function inBands(boxes) {
  /** @type {Box[][]} */
  const bands = [];
  for (const box of boxes) {
    const first = Math.max(0, Math.floor((box.y - BERTH) / BAND_PX));
    for (let band = first; band * BAND_PX < box.y + box.height + BERTH; band++) {
      bands[band] = [...(bands[band] ?? []), box];
    }
  }
  return bands;
}

/** A cubic Bézier curve. @param {Point} from @param {Point} to @param {number} first @param {number} second */
function curve(from, to, first, second) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const count = Math.max(8, Math.ceil(apart(from, to) / SAMPLE_PX));
  return Array.from({ length: count + 1 }, (_, index) => {
    const t = index / count;
    const aside = 3 * t * (1 - t) * (first * (1 - t) + second * t);
    return { x: from.x + dx * t - dy * aside, y: from.y + dy * t + dx * aside };
  });
}

/** A bow from the side of one card to the side of another. @param {Point} from @param {Point} to @param {number} aside */
export function bow(from, to, aside) {
  const count = Math.ceil((apart(from, to) + 2 * Math.abs(aside)) / SAMPLE_PX) * 2;
  return Array.from({ length: count + 1 }, (_, index) => {
    const angle = (Math.PI * index) / count;
    const y = from.y + ((to.y - from.y) * (1 - Math.cos(angle))) / 2;
    return { x: from.x + aside * Math.sin(angle), y };
  });
}
