// How large the cards are on a screen, and the gaps between them.

/** @import { Room } from "./layout.js" */

/**
 * How a card is printed.
 * @typedef {object} Print
 * @property {boolean} classic which face it has
 * @property {boolean} largeText
 * @property {Record<string, string>} letters the index of each rank, where that is not its own name
 */

/** @typedef {"plain" | "serif" | "heavy"} Lettering how an index is drawn */

/**
 * @typedef {object} Measures
 * @property {number} width
 * @property {number} height
 * @property {number} strip the most room that an index takes
 * @property {number} tightStrip its room in a column that is closed up
 * @property {number} badge the radius of a sign that marks it
 * @property {Lettering} lettering
 * @typedef {Print & Measures} CardSize
 */

/** In columns. It keeps foundations at the side from looking like an eighth. */
export const AISLE = 0.35;
/** A table lower than this is a phone's, on its side or above a panel. */
export const LOW = 480;
/** The many lanes of a spread column make its cards narrow, but no shorter than this. */
const SHORTEST = 30;
/** How much more room an index has with larger text. */
const LARGE_TEXT = 1.7;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @param {{wide: number, tallest: number}} card */
const areaOf = ({ wide, tallest }) => wide * Math.min(1.4 * wide, tallest);

/** @param {Room} room @param {number} across the slots in the row of columns */
export function measure(room, across) {
  const { width, height, sideways, largeText } = room;
  const short = Math.min(width, height);
  // With larger text the cards take most of the felt between them, and may be squatter.
  const margin = Math.round(clamp(short / 70 - 1, 4, largeText ? 5 : 16));
  const numberRow = Math.round(clamp(short / 30, sideways ? 16 : 17, 24));
  const usualGap = clamp(Math.min(width, 1.4 * height) / 70 - 2, 3, 18);
  const leastGap = largeText ? Math.max(usualGap / 2.5, 2) : usualGap;
  const low = height < LOW;
  const squattest = largeText ? (low ? 1.2 : 1.28) : low ? 1.3 : 1.4;
  /** @param {number} abreast foundations at the side @param {number} tallest */
  const option = (abreast, tallest) => {
    const slots = across + (abreast && abreast + AISLE);
    const widest = Math.min((width - leastGap) / slots - leastGap, tallest / squattest);
    return { abreast, tallest, slots, wide: Math.max(10, Math.floor(widest)) };
  };
  const single = option(1, (height - numberRow - 4 * margin) / (largeText ? 4 : 4.25));
  const double = option(2, (height - numberRow) / (largeText ? 3.2 : 3.5));
  // At the side, the foundations lie two by two where that makes the cards clearly larger.
  const larger = largeText ? areaOf(double) > areaOf(single) : double.wide > 1.1 * single.wide;
  const atSide = larger ? double : single;
  const { abreast, tallest, slots, wide } = sideways ? atSide : option(0, height / 5.2);

  // An upright phone is short of width alone, so its cards and their indices grow downwards.
  const slender = !sideways && wide < (largeText ? 76 : 72) && height > (largeText ? 9 : 10) * wide;
  const natural = Math.max(wide * (slender ? 1.55 : 1.4), SHORTEST);
  const high = Math.max(20, Math.floor(Math.min(natural, tallest)));
  const card = cardOf(wide, high, room, slender);
  return {
    card,
    margin,
    numberRow,
    abreast,
    gap: Math.min((width - slots * wide) / (slots + 1), wide * 0.3),
    /** What must show of a long column's last card. Where room is dear, the rest runs off the edge. */
    tail: low || largeText ? Math.round(Math.max(high * 0.45, card.strip)) : high,
  };
}

/** @param {number} width @param {number} height @param {Print} print @returns {CardSize} */
export function cardOf(width, height, { classic, largeText, letters }, slender = false) {
  const tight = Math.min(10 + 0.19 * width, width * 0.45);
  const [strip = 0, tightStrip = 0] = [slender ? width * 0.48 : tight, tight].map((room) =>
    Math.round(largeText ? Math.min(room * LARGE_TEXT, height * 0.6) : room),
  );
  const lettering = largeText ? "heavy" : classic ? "serif" : "plain";
  const badge = 4.4 + width * 0.07;
  return { width, height, strip, tightStrip, badge, lettering, classic, largeText, letters };
}
