// Where everything lies. Pure: drawing, pointers and the accessible elements all read this.

/** @import { Column, Snapshot } from "../engine/protocol/shapes.d.ts" */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box
 * @typedef {Column & {under?: (string | null)[]}} ShownColumn `under` names face-down cards
 * @typedef {{columns: ShownColumn[], foundations: Snapshot["foundations"]}} Cards
 */

/**
 * @typedef {object} CardSize
 * @property {number} width
 * @property {number} height
 * @property {number} strip the most room that an index takes
 * @property {number} tightStrip its room in a column that is closed up
 * @property {boolean} classic which face it has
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
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {number} inset kept clear at the bottom
 * @property {boolean} sideways
 * @property {boolean} leftHanded
 * @property {boolean} classic
 * @property {string | null} spread the column to deal into lanes, if it is squeezed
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

/** Below this many pixels a card, a column must be spread out before a tap plays from it. */
export const READABLE = 15;
const FINGERTIP = 44;
const SMALL_TARGET = 34;
const SPREAD_STEP = 20;
const MOST_LANES = 4;
const NARROWEST_SPREAD = 24;
/** In columns. It keeps foundations at the side from looking like an eighth. */
const AISLE = 0.35;
const THINNEST_BACK = 2;
const ORDINARY_COLUMN = 19 * READABLE + 6 * THINNEST_BACK;
/** An upright table leaves this much for a message, so that one coming or going moves no card. */
const MESSAGE_ROOM = 60;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @param {Point} point @param {Box} box @param {number} [margin] */
export const within = ({ x, y }, box, margin = 0) =>
  x >= box.x - margin &&
  x < box.x + box.width + margin &&
  y >= box.y - margin &&
  y < box.y + box.height + margin;

/** @param {string} pile @param {number} depth */
export const backKey = (pile, depth) => `${pile}:${depth}`;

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
    const easy = faces.every(({ height }) => height >= SPREAD_STEP);
    if (easy || layout.card.width < NARROWEST_SPREAD) break;
  }
  return layout;
}

/** The name on a card, if one is drawn. @param {Place} place */
export const faceOf = (place) => place.card ?? place.under;

/** @param {Cards} cards @param {Room} room @param {number} lanes @returns {Layout} */
function inLanes(cards, room, lanes) {
  const across = 6 + lanes;
  const { card, gap, margin, numberRow } = measure(room, across);
  const slotAt = (/** @type {number} */ x, /** @type {number} */ y) => ({
    x: Math.round(x),
    y: Math.round(y),
    width: card.width,
    height: card.height,
  });
  const pitch = card.width + gap;
  const aside = room.sideways ? pitch * (1 + AISLE) : 0;
  const left = (room.width - across * pitch + gap - aside) / 2;
  const top = numberRow + (room.sideways ? margin - 4 : card.height + 2 * margin);
  const spareAbove = (/** @type {number} */ inset) =>
    Math.max(room.height - margin - inset - top - card.height, card.height);
  const spare = spareAbove(room.inset);
  const reserve = room.sideways ? 0 : MESSAGE_ROOM;
  const spacings = spacingsFor(card, spareAbove(reserve));

  const spread = lanes > 1 ? room.spread : null;
  let x = left + (room.leftHanded ? aside : 0);
  const columns = cards.columns.map((column, index) => {
    const name = String(index + 1);
    const own = name === spread ? lanes : 1;
    const slots = Array.from({ length: own }, (_, lane) => slotAt(x + lane * pitch, top));
    const slot = slotAt(x, top);
    const width = Math.round(x + (own - 1) * pitch) + card.width - slot.x;
    x += own * pitch;
    const loose = spareAbove(Math.max(room.inset, reserve));
    const { places, step } = stack(column, name, slots, card, spacings, { spare, loose });
    const foot = Math.max(...[slot, ...places].map(({ y, height }) => y + height));
    const zone = { ...slot, width, height: foot - top + card.height / 2 };
    return { name, target: name, slot, zone, places, squeezed: own > 1 || step < READABLE };
  });
  const foundations = Object.entries(cards.foundations).map(([suit, home], index) => {
    const slot = room.sideways
      ? slotAt(
          room.leftHanded ? left : left + (across + AISLE) * pitch,
          top + index * (card.height + margin),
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

/** @param {Room} room @param {number} across the slots in the row of columns */
function measure({ width, height, sideways, classic }, across) {
  const margin = Math.round(clamp(Math.min(width, height) / 70 - 1, 4, 16));
  const numberRow = Math.round(clamp(Math.min(width, height) / 30, sideways ? 16 : 17, 24));
  const slots = across + (sideways ? 1 + AISLE : 0);
  const leastGap = clamp(width / 70 - 2, 3, 18);
  const widest = (width - leastGap) / slots - leastGap;
  // On a short screen, twenty readable cards in a column matter more than a card's proportions.
  const tallest = sideways
    ? Math.min(
        (height - numberRow - 4 * margin) / 4.4,
        Math.max(height - numberRow - 2 * margin + 4 - ORDINARY_COLUMN, 58),
      )
    : height / 5.2;
  const cardWidth = Math.max(
    10,
    Math.floor(Math.min(widest, tallest / (height < 480 ? 1.15 : 1.4))),
  );
  // An upright phone is short of width alone, so its cards and their indices grow downwards.
  const slender = !sideways && cardWidth < 72 && height > 10 * cardWidth;
  const tightStrip = Math.min(Math.round(10 + 0.19 * cardWidth), Math.round(cardWidth * 0.45));
  const card = {
    width: cardWidth,
    height: Math.max(20, Math.floor(Math.min(cardWidth * (slender ? 1.5 : 1.4), tallest))),
    strip: slender ? Math.round(cardWidth * 0.48) : tightStrip,
    tightStrip,
    classic,
  };
  const roomy = (width - slots * cardWidth) / (slots + 1);
  return { card, margin, numberRow, gap: Math.min(roomy, cardWidth * 0.3) };
}

/**
 * The spacings that a column may take, loosest first. They are few and far apart, so that a column
 * takes on several cards before any that it holds has to move.
 * @param {CardSize} card @param {number} spare the length that covered cards have
 */
function spacingsFor({ width, tightStrip }, spare) {
  const fullBack = Math.round(4 + width * 0.09);
  const thinBack = Math.max(THINNEST_BACK, Math.floor(width / 24));
  const toFit = (/** @type {number} */ faces) => Math.floor((spare - 6 * fullBack) / (faces - 1));
  // Twelve cards should fit, but on a small screen a target for the finger matters more.
  const wanted = Math.max(toFit(12), Math.min(toFit(8), SMALL_TARGET));
  const loosest = clamp(wanted, Math.max(tightStrip + 3, READABLE), FINGERTIP);
  const spacings = [];
  for (let step = loosest; step > READABLE + 1; ) {
    const back = step === loosest ? fullBack : Math.round((fullBack * step) / FINGERTIP);
    spacings.push({ step, back: step > tightStrip ? clamp(back, thinBack, fullBack) : thinBack });
    step = Math.floor(step * (step > tightStrip * 1.25 ? 0.75 : 0.87));
  }
  return [...spacings, { step: READABLE, back: thinBack }];
}

/**
 * Lay a column's cards down its lanes, at the loosest spacing that fits.
 * @param {ShownColumn} column @param {string} pile @param {Box[]} lanes @param {CardSize} card
 * @param {{step: number, back: number}[]} spacings
 * @param {{spare: number, loose: number}} lengths all that there is, and what a loose column takes
 */
function stack({ hidden, cards, under = [] }, pile, lanes, card, spacings, { spare, loose }) {
  const backs = hidden - under.filter(Boolean).length;
  const faces = hidden + cards.length - backs;
  const perLane = Math.ceil(faces / lanes.length);
  const covered = Math.max(perLane - 1, 0);
  const fitting = spacings.find(
    (each) => backs * each.back + covered * each.step <= (each.step > card.strip ? loose : spare),
  );
  // A column that is spread, or too long for any spacing, takes all the length that there is.
  const filling = Math.min((spare - backs * THINNEST_BACK) / Math.max(covered, 1), FINGERTIP);
  const { step, back } =
    fitting && lanes.length === 1 ? fitting : { step: filling, back: THINNEST_BACK };
  const strip = clamp(Math.round(step * 0.57), card.tightStrip, card.strip);

  /** @type {Place[]} */
  const places = [];
  let [lane, inLane, down] = [0, 0, 0];
  for (let depth = 0; depth < hidden + cards.length; depth++) {
    const [name, seen] = [cards[depth - hidden] ?? null, under[depth] ?? null];
    const exposed = depth === hidden + cards.length - 1;
    const next = down + (name || seen ? step : back);
    const cut = Boolean(name || seen) && ++inLane === perLane && lane < lanes.length - 1;
    const { x, y } = /** @type {Box} */ (lanes[lane]);
    places.push({
      key: name ?? backKey(pile, depth),
      card: name,
      under: seen,
      pile,
      depth,
      x,
      y: y + Math.floor(down),
      width: card.width,
      height: exposed ? card.height : Math.floor(next) - Math.floor(down),
      strip: exposed ? strip : Math.min(strip, Math.floor(step)),
      cut: cut && !exposed,
    });
    [lane, inLane, down] = cut ? [lane + 1, 0, 0] : [lane, inLane, next];
  }
  return { places, step };
}

/** Every card in one ring, for a won game. @param {Layout} layout @returns {Place[]} */
export function wreath({ piles, card, table, numberRow }) {
  // Above the columns' numbers lies the score.
  const top = (piles[0]?.slot.y ?? 0) - numberRow;
  const height = table.height - top;
  const places = piles.flatMap((pile) => pile.places);
  const across = Math.min(table.width / 2, height * 0.8) - card.height * 0.6;
  const down = Math.min(height / 2, table.width * 0.9) - card.height * 0.6;
  return places.map((place, index) => {
    const turn = (index / places.length - 0.5) * 2 * Math.PI;
    return {
      ...place,
      pile: "wreath",
      depth: index / 3,
      x: (table.width - card.width) / 2 + across * Math.sin(turn),
      y: top + (height - card.height) / 2 - down * Math.cos(turn),
      angle: Math.atan2(down * Math.sin(turn), across * Math.cos(turn)),
    };
  });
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
