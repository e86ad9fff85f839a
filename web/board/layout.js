// Where everything lies. Pure: drawing, pointers and the accessible elements all read this.

import { SPREAD_STEP, spacingsFor, stack } from "./column.js";
import { AISLE, LOW, measure } from "./sizes.js";

/** @import { Column, Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { CardSize, Print } from "./sizes.js" */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box
 * @typedef {{columns: Column[], foundations: Snapshot["foundations"]}} Cards
 */

/**
 * The part of a card that shows.
 * @typedef {object} PlaceDetails
 * @property {string} key
 * @property {string | null} card null if it is face down
 * @property {string | null} under the name of a face-down card that is shown all the same
 * @property {string} pile
 * @property {number} depth
 * @property {number} strip the room for its index
 * @property {boolean} [cut] the card that covers it is in the next lane of a spread column
 * @property {number} [angle]
 * @typedef {Box & PlaceDetails} Place
 */

/**
 * @typedef {object} Pile
 * @property {string} name "1" to "7", or a foundation's suit letter
 * @property {string} target its name in a move
 * @property {Box} slot
 * @property {Box} zone where a press means this pile
 * @property {Place[]} places
 * @property {boolean} squeezed too tight to read or to hit, unless it is spread
 */

/**
 * @typedef {object} Space
 * @property {number} width
 * @property {number} height
 * @property {number} inset kept clear at the bottom
 * @property {boolean} sideways
 * @property {boolean} leftHanded
 * @property {string[]} named cards that must be readable, however tight their column is
 * @property {string | null} spread the column to deal into lanes, if it is squeezed
 * @typedef {Space & Print} Room
 */

/**
 * @typedef {object} Layout
 * @property {CardSize} card
 * @property {Pile[]} piles
 * @property {Box} table
 * @property {number} numberRow the height of the row of numbers above the columns
 * @property {string | null} spread
 * @property {Box | null} panel what lies under the lanes of the spread column
 */

/** A press this near the end of a column still means that column. */
const NEAR = 44;
/** With larger text a spread card shows this much, unless another lane would make the cards too narrow. */
const LARGE_SPREAD = { step: 36, width: 46 };
const MOST_LANES = 12;
/** An upright table leaves this much for a message, so that one coming or going moves no card. */
const MESSAGE_ROOM = 60;

/** @param {Point} point @param {Box} box @param {number} [margin] */
export const within = ({ x, y }, box, margin = 0) =>
  x >= box.x - margin &&
  x < box.x + box.width + margin &&
  y >= box.y - margin &&
  y < box.y + box.height + margin;

/**
 * A spread column takes the fewest lanes that make it easy to hit, and the others make way for
 * them: nothing is ever covered.
 * @param {Cards} cards @param {Room} room @returns {Layout}
 */
export function layOut(cards, room) {
  const index = Number(room.spread) - 1;
  let layout = inLanes(cards, room, 1);
  if (!layout.piles[index]?.squeezed) return layout;
  for (let lanes = 2; lanes <= MOST_LANES; lanes++) {
    layout = inLanes(cards, room, lanes);
    const faces = layout.piles[index]?.places.filter(faceOf) ?? [];
    const { width, height } = layout.card;
    const wanted = room.largeText && width >= LARGE_SPREAD.width ? LARGE_SPREAD.step : SPREAD_STEP;
    if (faces.every((face) => face.height >= Math.min(wanted, height))) break;
  }
  return layout;
}

/** The name on a card, if one is drawn. @param {Place} place */
export const faceOf = (place) => place.card ?? place.under;

/** @param {Cards} cards @param {Room} room @param {number} lanes @returns {Layout} */
function inLanes(cards, room, lanes) {
  const across = 6 + lanes;
  const { card, gap, margin, numberRow, abreast, tail } = measure(room, across);
  const slotAt = (/** @type {number} */ x, /** @type {number} */ y) => ({
    x: Math.round(x),
    y: Math.round(y),
    width: card.width,
    height: card.height,
  });
  const pitch = card.width + gap;
  const aside = abreast && pitch * (abreast + AISLE);
  const left = (room.width - across * pitch + gap - aside) / 2;
  const top = numberRow + (room.sideways ? margin - 4 : card.height + 2 * margin);
  /** The length that is left for covered cards. @param {number} kept at the foot of the table */
  const lengthAbove = (kept) => Math.max(room.height - margin - kept - top, card.height);
  const reserve = room.sideways ? 0 : MESSAGE_ROOM;
  const spare = lengthAbove(room.inset + tail);
  const fit = {
    card,
    spacings: spacingsFor(card, lengthAbove(reserve + card.height)),
    loose: lengthAbove(Math.max(room.inset, reserve) + card.height),
    spare,
    lane: lengthAbove(Math.max(room.inset, room.height < LOW ? 0 : reserve) + card.height),
    floor: top + spare + tail,
    named: room.named,
  };

  const spread = lanes > 1 ? room.spread : null;
  let x = left + (room.leftHanded ? aside : 0);
  const columns = cards.columns.map((column, index) => {
    const name = String(index + 1);
    const own = name === spread ? lanes : 1;
    const slots = Array.from({ length: own }, (_, lane) => slotAt(x + lane * pitch, top));
    const slot = slotAt(x, top);
    const width = Math.round(x + (own - 1) * pitch) + card.width - slot.x;
    x += own * pitch;
    const { places, squeezed } = stack(column, name, slots, fit);
    const foot = Math.max(...[slot, ...places].map(({ y, height }) => y + height));
    const zone = { ...slot, width, height: foot - top + NEAR };
    return { name, target: name, slot, zone, places, squeezed };
  });
  const foundations = Object.entries(cards.foundations).map(([suit, home], index) => {
    const slot = room.sideways
      ? slotAt(
          left + ((room.leftHanded ? 0 : across + AISLE) + (index % abreast)) * pitch,
          top + Math.floor(index / abreast) * (card.height + (abreast > 1 ? gap : margin)),
        )
      : slotAt(left + (index + (room.leftHanded ? 0 : across - 4)) * pitch, margin + 1);
    const places = home.map((name, depth) => ({
      ...slot,
      key: name,
      card: name,
      under: null,
      pile: suit,
      depth,
      strip: card.strip,
    }));
    return { name: suit, target: "F", slot, zone: slot, places, squeezed: false };
  });

  // A table that is being entered may hold a card twice, and both must show.
  const keys = new Set(foundations.flatMap(({ places }) => places.map(({ key }) => key)));
  for (const place of columns.flatMap(({ places }) => places)) {
    if (keys.has(place.key)) place.key += `@${place.pile}:${place.depth}`;
    keys.add(place.key);
  }

  const wide = columns.find(({ name }) => name === spread);
  const foot = Math.max(...(wide?.places ?? []).map(({ y, height }) => y + height));
  return {
    card,
    piles: [...columns, ...foundations],
    table: { x: 0, y: 0, width: room.width, height: room.height },
    numberRow,
    spread,
    panel: wide ? { ...wide.zone, height: foot - top } : null,
  };
}

/** @param {Layout} layout @param {string} card */
export function placeOf(layout, card) {
  return layout.piles.flatMap((pile) => pile.places).find((place) => faceOf(place) === card);
}

/** A card in a column, and all that is on it. @param {Layout} layout @param {string} card */
export function groupOf(layout, card) {
  const base = placeOf(layout, card);
  const pile = layout.piles.find(({ name }) => name === base?.pile);
  return base && pile && pile.target !== "F" ? pile.places.slice(base.depth) : [];
}

/** A group as the hand holds it: in one line from 0, 0. @param {Place[]} group */
export function inHand(group) {
  let y = 0;
  return group.map((place) => {
    y += place.height;
    return { ...place, x: 0, y: y - place.height, cut: false };
  });
}

/**
 * What a card would land on.
 * @param {Layout} layout @param {string} card @param {string} target @returns {Box | undefined}
 */
export function landing(layout, card, target) {
  const pile = layout.piles.find(({ name }) => name === (target === "F" ? card[1] : target));
  return pile && (pile.places.at(-1) ?? pile.slot);
}
