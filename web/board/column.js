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
 * @property {number} lane and in each lane of a spread column
 * @property {number} floor where the table ends
 * @property {string[]} named cards that must be readable, however tight their column is
 */

/** A column in which a card shows less than this must be spread out before a tap plays from it. @param {CardSize} card */
export const leastStep = ({ largeText }) => (largeText ? 28 : 20);
/** What each card of a spread column shows, at least. */
export const SPREAD_STEP = 28;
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
export function spacingsFor(card, length) {
  const { width, largeText } = card;
  const least = leastStep(card);
  const fullBack = Math.floor(4 + width * 0.09);
  const thinBack = Math.max(THINNEST_BACK, Math.floor(width / 24));
  const toFit = (/** @type {number} */ faces) => Math.floor((length - 6 * fullBack) / (faces - 1));
  // Twelve cards should fit, but on a small screen a target for the finger matters more.
  const wanted = Math.max(toFit(12), Math.min(toFit(7), SMALL_TARGET));
  const whole = largeText ? card.strip : card.tightStrip + 3;
  const usual = Math.max(Math.min(wanted, FINGERTIP), whole, least);
  // A short column opens out, and shows the design of its backs, as far as eight faces still fit.
  const open = Math.max(usual, Math.floor(Math.min(length / 9.4, width, WIDEST_STEP)));
  const openBack = Math.floor(Math.min((length - 7 * open) / 6, open * 0.4));
  const spacings = openBack > fullBack + 2 ? [{ step: open, back: openBack }] : [];
  for (let step = usual; step > least + 1; ) {
    const share = step > card.tightStrip ? Math.round((fullBack * step) / FINGERTIP) : 0;
    spacings.push({ step, back: step === usual ? fullBack : clamp(share, thinBack, fullBack) });
    step = Math.floor(step * (step > card.tightStrip * 1.25 ? 0.75 : 0.87));
  }
  return [...spacings, { step: least, back: thinBack }];
}

/**
 * The loosest spacing that fits, and the step of the cards that are named.
 * @param {{backs: number, plain: number, opened: number}} covered counts of the covered cards
 * @param {Fit} fit
 */
function spacingOf({ backs, plain, opened }, { card, spacings, loose, spare }) {
  /** A heavy index is as wide as its card, so a badge needs room below it. @param {number} step */
  const ringed = (step) =>
    card.largeText
      ? Math.ceil(clamp(step, leastStep(card), card.strip) + 2 * card.badge)
      : card.tightStrip + RING_ROOM;
  const fitting = spacings
    .map((spacing) => ({ ...spacing, openStep: Math.max(spacing.step, ringed(spacing.step)) }))
    .find(({ step, back, openStep }) => {
      const length = backs * back + plain * step + opened * openStep;
      // A small card's strip is less than the least step, which still counts as closed up.
      return length <= (step > Math.max(card.strip, leastStep(card)) ? loose : spare);
    });
  if (fitting) return fitting;
  // A column that is too long for any spacing takes all the length that there is.
  const length = spare - backs * THINNEST_BACK;
  const even = Math.min(length / Math.max(plain + opened, 1), FINGERTIP);
  const left = length - plain * even * LEAST_KEPT;
  const openStep = opened ? clamp(left / opened, even, ringed(even)) : 0;
  const step = plain ? Math.min(even, (length - opened * openStep) / plain) : even;
  return { step, back: THINNEST_BACK, openStep };
}

/** The cards of a spread column share a lane evenly. @param {{backs: number, plain: number}} covered @param {Fit} fit */
function spreadSpacing({ backs, plain }, { card, lane }) {
  const even = (lane - backs * THINNEST_BACK) / Math.max(plain, 1);
  // A card that showed nearly all of itself would be taken for the last one.
  const most = clamp(Math.floor(card.height * 0.78), SPREAD_STEP, Math.max(FINGERTIP, card.strip));
  const step = Math.min(even, most, card.height);
  return { step, back: THINNEST_BACK, openStep: step };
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
  const covered = { backs, plain, opened: opened.length };
  const { step, back, openStep } = (spread ? spreadSpacing : spacingOf)(covered, fit);
  const usualStrip = clamp(Math.round(step * 0.57), card.tightStrip, card.strip);
  const strip = card.largeText ? card.strip : usualStrip;

  let [lane, inLane, down] = [0, 0, 0];
  const places = faces.map((face, depth) => {
    const name = depth < hidden ? null : face;
    const exposed = depth === faces.length - 1;
    const open = opened.includes(face);
    const own = !face ? back : open ? openStep : step;
    const forIndex = open && card.largeText ? Math.min(own, Math.max(step, leastStep(card))) : own;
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
      strip: exposed ? strip : Math.min(strip, Math.floor(forIndex)),
      cut: cut && !exposed,
    };
    [lane, inLane, down] = cut ? [lane + 1, 0, 0] : [lane, inLane, down + own];
    return place;
  });
  const thin = places.slice(0, -1).some((place) => place.card && place.height < leastStep(card));
  return { places, squeezed: spread || thin };
}
