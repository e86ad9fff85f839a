// How far apart the cards of one column lie.

import { clamp } from "./sizes.js";

/** @import { Column } from "../engine/protocol/shapes.d.ts" */
/** @import { Box, Place } from "./layout.js" */
/** @import { CardSize } from "./sizes.js" */

/** @typedef {{step: number, back: number}} Spacing what shows of a face, and of a back */

/**
 * What all the columns of a table go by.
 * @typedef {object} Fit
 * @property {CardSize} card
 * @property {Spacing[]} spacings loosest first
 * @property {number} loose the length that covered cards may take while they are loose
 * @property {number} spare and when they are closed up
 * @property {number} floor where the table ends
 * @property {string[]} named cards that must be readable, however tight their column is
 */

/** Below this many pixels a card, a column must be spread out before a tap plays from it. */
export const READABLE = 15;
const FINGERTIP = 44;
const SMALL_TARGET = 34;
const WIDEST_STEP = 60;
const THINNEST_BACK = 2;
/** What a ring needs beside an index. */
const RING_ROOM = 5;
/** The share of their room that the other cards keep, at least, when named ones open up. */
const LEAST_KEPT = 0.65;

/** @param {string} pile @param {number} depth */
export const backKey = (pile, depth) => `${pile}:${depth}`;

/**
 * The spacings that a column may take, loosest first. They are few and far apart, so that a column
 * takes on several cards before any that it holds has to move.
 * @param {CardSize} card @param {number} length what covered cards have @returns {Spacing[]}
 */
export function spacingsFor({ width, tightStrip }, length) {
  const fullBack = Math.floor(4 + width * 0.09);
  const thinBack = Math.max(THINNEST_BACK, Math.floor(width / 24));
  const toFit = (/** @type {number} */ faces) => Math.floor((length - 6 * fullBack) / (faces - 1));
  // Twelve cards should fit, but on a small screen a target for the finger matters more.
  const wanted = Math.max(toFit(12), Math.min(toFit(7), SMALL_TARGET));
  const usual = clamp(wanted, Math.max(tightStrip + 3, READABLE), FINGERTIP);
  // A short column opens out, and shows the design of its backs, as far as eight faces still fit.
  const open = Math.max(usual, Math.floor(Math.min(length / 9.4, width, WIDEST_STEP)));
  const openBack = Math.floor(Math.min((length - 7 * open) / 6, open * 0.4));
  const spacings = openBack > fullBack + 2 ? [{ step: open, back: openBack }] : [];
  for (let step = usual; step > READABLE + 1; ) {
    const back = step === usual ? fullBack : Math.round((fullBack * step) / FINGERTIP);
    spacings.push({ step, back: step > tightStrip ? clamp(back, thinBack, fullBack) : thinBack });
    step = Math.floor(step * (step > tightStrip * 1.25 ? 0.75 : 0.87));
  }
  return [...spacings, { step: READABLE, back: thinBack }];
}

/**
 * The loosest spacing that fits, and the step of the cards that are named.
 * @param {{backs: number, plain: number, opened: number}} covered counts of the covered cards
 * @param {Fit} fit @param {boolean} spread
 */
function spacingOf({ backs, plain, opened }, { card, spacings, loose, spare }, spread) {
  const ringed = card.tightStrip + RING_ROOM;
  const fitting = spacings.find(({ step, back }) => {
    const length = backs * back + plain * step + opened * Math.max(step, ringed);
    return length <= (step > card.strip ? loose : spare);
  });
  if (fitting && !spread) return { ...fitting, openStep: Math.max(fitting.step, ringed) };
  // A column that is spread, or too long for any spacing, takes all the length that there is.
  const length = spare - backs * THINNEST_BACK;
  const even = Math.min(length / Math.max(plain + opened, 1), FINGERTIP);
  const openStep = opened ? clamp((length - plain * even * LEAST_KEPT) / opened, even, ringed) : 0;
  const step = plain ? Math.min(even, (length - opened * openStep) / plain) : even;
  return { step, back: THINNEST_BACK, openStep };
}

/**
 * Lay a column's cards down its lanes.
 * @param {Column} column @param {string} pile @param {Box[]} lanes @param {Fit} fit
 */
export function stack({ hidden, cards, under = [] }, pile, lanes, fit) {
  const { card } = fit;
  const faces = [...Array.from({ length: hidden }, (_, depth) => under[depth] ?? null), ...cards];
  const backs = faces.filter((face) => !face).length;
  const perLane = Math.ceil((faces.length - backs) / lanes.length);
  const spread = lanes.length > 1;
  const opened = faces.slice(0, -1).filter((face) => !spread && face && fit.named.includes(face));
  const plain = Math.max(perLane - 1 - opened.length, 0);
  const { step, back, openStep } = spacingOf({ backs, plain, opened: opened.length }, fit, spread);
  const strip = clamp(
    Math.round(step * (card.largeText ? 0.8 : 0.57)),
    card.tightStrip,
    card.strip,
  );

  let [lane, inLane, down] = [0, 0, 0];
  const places = faces.map((face, depth) => {
    const name = depth < hidden ? null : face;
    const exposed = depth === faces.length - 1;
    const own = !face ? back : opened.includes(face) ? openStep : step;
    const cut = Boolean(face) && ++inLane === perLane && lane < lanes.length - 1;
    const { x, y: top } = /** @type {Box} */ (lanes[lane]);
    const y = top + Math.floor(down);
    /** @type {Place} */
    const place = {
      key: name ?? backKey(pile, depth),
      card: name,
      under: name ? null : face,
      pile,
      depth,
      x,
      y,
      width: card.width,
      height: Math.min(exposed ? card.height : top + Math.floor(down + own) - y, fit.floor - y),
      strip: exposed ? strip : Math.min(strip, Math.floor(own)),
      cut: cut && !exposed,
    };
    [lane, inLane, down] = cut ? [lane + 1, 0, 0] : [lane, inLane, down + own];
    return place;
  });
  return { places, squeezed: spread || step < READABLE };
}
