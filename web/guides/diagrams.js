// Tables of cards as SVG. guide.css colours them.

import { PIPS, SIGN_GLYPHS, SUIT_GLYPHS } from "../board/glyphs.js";
import { html } from "./markup.js";

/** @import { Words } from "./markup.js" */
/** @import { Facts, Table } from "./types.d.ts" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {"good" | "bad"} Kind */

const [WIDTH, HEIGHT, GAP, MARGIN] = [44, 62, 7, 10];
/** How much of a covered card shows. */
const [FACE_STRIP, BACK_STRIP] = [19, 7];
const NUMBER_ROW = 16;
const INKS = ["gold", "red", "blue", "black", "line", "hairline"];

/** The shapes that every diagram of a page uses. */
export const SHAPES = html`<svg class="shapes" aria-hidden="true"><defs>
  <rect id="card" width="${WIDTH}" height="${HEIGHT}" rx="4"/>
  ${Object.entries(SUIT_GLYPHS).map(
    ([suit, d]) => html`<path id="${suit}" d="${d}" transform="scale(.01) translate(-50 -50)"/>`,
  )}
</defs></svg>`;

/**
 * @typedef {object} Options
 * @property {number[]} [only] the columns to draw, from 0
 * @property {boolean} [home] draw the foundations too
 * @property {[card: string, kind?: Kind][]} [rings] cards to ring, with all that lies on them
 * @property {[card: string, kind: Kind][]} [signs] a tick or a cross under each one's column
 * @property {Facts["courts"]} [courts] with these, an uncovered card shows its whole face
 */

/** @param {Words} words @param {Table} table @param {Options} options */
export function diagram(words, table, options = {}) {
  const { only = [...table.columns.keys()], home, rings = [], signs = [], courts } = options;
  const top = MARGIN + NUMBER_ROW + (home ? HEIGHT + 4 : 0);
  const left = (/** @type {number} */ place) => MARGIN + place * (WIDTH + GAP);
  /** Each face-up card's corner, and the lower end of its column. @type {Record<string, Point & {end: number}>} */
  const at = {};
  let bottom = top + HEIGHT;

  const foundations = Object.entries(home ? table.home : {}).map(([suit, card], index) => {
    const x = left(only.length - 4 + index);
    const empty = html`<g class="slot" transform="translate(${x} ${MARGIN})">
      <use href="#card"/>${pip(suit, WIDTH / 2, HEIGHT / 2, 20)}</g>`;
    return card ? face(words, card, { x, y: MARGIN }, true, courts) : empty;
  });
  const columns = only.map((index, place) => {
    const { hidden, cards } = table.columns[index];
    const [x, first] = [left(place), top + hidden * BACK_STRIP];
    const end = first + (cards.length - 1) * FACE_STRIP + HEIGHT;
    bottom = Math.max(bottom, end);
    const faces = cards.map((card, depth) => {
      at[card] = { x, y: first + depth * FACE_STRIP, end };
      return face(words, card, at[card], depth === cards.length - 1, courts);
    });
    const backs = Array.from({ length: hidden }, (_, depth) => top + depth * BACK_STRIP);
    return html`<text class="number" x="${x + WIDTH / 2}" y="${top - 5}">${index + 1}</text>
      <g class="slot"><use href="#card" x="${x}" y="${top}"/></g>
      ${backs.map((y) => html`<use class="back" href="#card" x="${x}" y="${y}"/>`)}${faces}`;
  });
  const marks = [
    ...rings.map(([card, kind]) => {
      const { x, y, end } = at[card];
      return html`<rect class="ring ${kind}" x="${x - 1}" y="${y - 1}" width="${WIDTH + 2}"
        height="${end - y + 2}" rx="5"/>`;
    }),
    ...signs.map(([card, kind]) => {
      const shared = signs.some(([other, its]) => its !== kind && at[other].x === at[card].x);
      const aside = shared ? (kind === "good" ? -11 : 11) : 0;
      return sign(at[card].x + WIDTH / 2 + aside, at[card].end + 2, kind);
    }),
  ];
  const width = left(only.length) - GAP + MARGIN;
  const height = bottom + MARGIN + 8;
  return html`<svg class="cards" viewBox="0 0 ${width} ${height}" width="${Math.round(width * 1.35)}"
    role="img" aria-label="${describe(words, table, only)}">${foundations}${columns}${marks}</svg>`;
}

/** @param {Words} words @param {Table} table @param {number[]} only */
function describe({ t }, { columns }, only) {
  const each = only.map((index) => ({ ...columns[index], column: index + 1 }));
  return each
    .map((column) => t(column.cards.length ? "guide-column" : "guide-column.empty", column))
    .join(" ");
}

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
const pip = (suit, x, y, size) =>
  html`<use href="#${suit}" transform="translate(${+x.toFixed(1)} ${+y.toFixed(1)}) scale(${size})"/>`;

/** @param {Words} words @param {string} card @param {Point} at @param {boolean} uncovered @param {Options["courts"]} courts */
function face({ letter }, card, { x, y }, uncovered, courts) {
  const [rank, suit] = card;
  const pips = courts && PIPS[rank]?.map(({ x, y }) => pip(suit, 22 + x * 11, 39 + y * 14.5, 9));
  const picture = courts?.[card] ? court(courts[card]) : (pips ?? pip(suit, WIDTH / 2, 39, 26));
  return html`<g class="face ${suit}" transform="translate(${x} ${y})"><use href="#card"/>
    <text x="4" y="15">${letter(rank)}</text>${pip(suit, 34.5, 9.8, 12)}${uncovered && picture}</g>`;
}

/** The upper half of the figure. @param {Record<string, string>} paths by ink */
const court = (paths) =>
  html`<svg class="court" x="2" y="19" width="40" height="41" viewBox="170 0 960 984">
    ${INKS.map((ink) => paths[ink] && html`<path class="${ink}" d="${paths[ink]}"/>`)}</svg>`;

/** @param {number} x @param {number} y @param {Kind} kind */
const sign = (x, y, kind) =>
  html`<g class="sign ${kind}" transform="translate(${x} ${y}) scale(.9)">
    <circle r="10"/><path d="${kind === "good" ? SIGN_GLYPHS.tick : SIGN_GLYPHS.cross}"/></g>`;
