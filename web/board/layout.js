// Where everything lies. Pure: drawing, pointers and the accessible elements all read this.

/** @import { Column, Snapshot } from "../app/types.js" */

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{width: number, height: number, strip: number}} CardSize `strip` holds the index
 * @typedef {Box & {key: string, card: string | null, pile: string, depth: number, strip: number,
 *   angle?: number}} Place the part of a card that shows. `card` is null for a face-down one;
 *   `strip` is the room for its index, which unlike its height is the same all down a column
 * @typedef {{name: string, target: string, slot: Box, zone: Box, places: Place[],
 *   squeezed: boolean}} Pile a column ("1" to "7") or a foundation (its suit letter)
 * @typedef {{card: CardSize, piles: Pile[], panel: Box | null, spread: string | null}} Layout
 * @typedef {{width: number, height: number, inset: number, sideways: boolean,
 *   leftHanded: boolean, spread: string | null}} Room `inset` is kept clear at the bottom
 */

/** Below this many pixels a card, a column must be spread out before a tap plays from it. */
const READABLE = 15;
const THINNEST_BACK = 2;
const SPREAD_STEP = 30;
const ORDINARY_COLUMN = 19 * READABLE + 6 * THINNEST_BACK;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @param {Snapshot} snapshot @param {Room} room @returns {Layout} */
export function layOut(snapshot, room) {
  const { card, gap, margin } = measure(room);
  const slotAt = (/** @type {number} */ x, /** @type {number} */ y) => ({
    x: Math.round(x),
    y: Math.round(y),
    width: card.width,
    height: card.height,
  });
  const pitch = card.width + gap;
  const aside = room.sideways ? pitch + gap : 0;
  const left = (room.width - 7 * pitch + gap - aside) / 2;
  const columnsLeft = left + (room.leftHanded ? aside : 0);
  const top = room.sideways ? margin : card.height + 2 * margin + 2;

  const columns = snapshot.columns.map((column, index) => {
    const slot = slotAt(columnsLeft + index * pitch, top);
    const bottom = Math.max(room.height - margin - room.inset, top + 3 * card.height);
    return columnPile(column, String(index + 1), slot, card, bottom - top, room.height - top);
  });
  const foundations = Object.entries(snapshot.foundations).map(([suit, cards], index) => {
    const slot = room.sideways
      ? slotAt(
          room.leftHanded ? left : left + 7 * pitch + gap,
          top + index * (card.height + margin),
        )
      : slotAt(left + (index + (room.leftHanded ? 0 : 3)) * pitch, margin);
    const places = cards.map((name, depth) => ({
      ...slot,
      key: name,
      card: name,
      pile: suit,
      depth,
      strip: card.strip,
    }));
    return { name: suit, target: "F", slot, zone: slot, places, squeezed: false };
  });

  const spread = columns.find((pile) => pile.name === room.spread && pile.squeezed);
  const panel = spread ? spreadOut(spread, card, room) : null;
  return { card, piles: [...columns, ...foundations], panel, spread: spread?.name ?? null };
}

/** @param {Room} room */
function measure({ width, height, sideways }) {
  const margin = Math.round(clamp(Math.min(width, height) / 70 - 1, 4, 16));
  const slots = sideways ? 8.1 : 7;
  const leastGap = clamp(width / 70 - 2, 3, 18);
  const widest = (width - leastGap) / slots - leastGap;
  // On a short screen, twenty readable cards in a column matter more than a card's proportions.
  const tallest = sideways
    ? Math.min(height / 4.7, Math.max(height - 2 * margin - ORDINARY_COLUMN, 58))
    : height / 5.2;
  const cardWidth = Math.max(
    20,
    Math.floor(Math.min(widest, tallest / (height < 480 ? 1.2 : 1.4))),
  );
  const card = {
    width: cardWidth,
    height: Math.max(24, Math.floor(Math.min(cardWidth * 1.4, tallest))),
    strip: Math.round(10 + 0.19 * cardWidth),
  };
  const roomy = (width - slots * cardWidth) / (slots + 1);
  return { card, margin, gap: Math.min(roomy, cardWidth * 0.3) };
}

/**
 * A column compresses on its own: first its backs, then its faces.
 * @param {Column} column @param {string} name @param {Box} slot @param {CardSize} card
 * @param {number} length the height that it may take @param {number} reach that of its zone
 * @returns {Pile}
 */
function columnPile({ hidden, cards }, name, slot, card, length, reach) {
  const spare = length - card.height;
  const covered = Math.max(cards.length - 1, 0);
  const relaxed = card.strip + (card.width < 72 ? Math.round(card.width * 0.22) : 4);
  const fullBack = Math.round(4 + card.width * 0.09);
  const thinBack = Math.max(THINNEST_BACK, Math.floor(card.width / 24));
  const back = hidden ? clamp((spare - covered * relaxed) / hidden, thinBack, fullBack) : 0;
  const step = covered ? Math.min(relaxed, (spare - hidden * back) / covered) : relaxed;

  const count = hidden + cards.length;
  const offset = (/** @type {number} */ depth) =>
    Math.floor(Math.min(depth, hidden) * back + Math.max(depth - hidden, 0) * step);
  const places = Array.from({ length: count }, (_, depth) => ({
    key: cards[depth - hidden] ?? backKey(name, depth),
    card: cards[depth - hidden] ?? null,
    pile: name,
    depth,
    x: slot.x,
    y: slot.y + offset(depth),
    width: card.width,
    height: depth === count - 1 ? card.height : offset(depth + 1) - offset(depth),
    strip: depth === count - 1 ? card.strip : Math.min(card.strip, Math.floor(step)),
  }));
  const zone = { ...slot, height: reach };
  return { name, target: name, slot, zone, places, squeezed: step < READABLE };
}

/** @param {string} pile @param {number} depth */
export const backKey = (pile, depth) => `${pile}:${depth}`;

/**
 * Deal a column's faces into side-by-side lanes, over its neighbours.
 * @param {Pile} pile @param {CardSize} card @param {Room} room @returns {Box} the panel under them
 */
function spreadOut(pile, card, room) {
  const pad = 8;
  const faces = pile.places.filter((place) => place.card);
  const spare = room.height - room.inset - 2 * pad - card.height;
  const lanes = clamp(Math.ceil(faces.length / (Math.floor(spare / SPREAD_STEP) + 1)), 2, 6);
  const perLane = Math.ceil(faces.length / lanes);
  const step = Math.floor(clamp(spare / Math.max(perLane - 1, 1), READABLE, SPREAD_STEP));
  const width = lanes * (card.width + pad) + pad;
  const height = (perLane - 1) * step + card.height + 2 * pad;
  const x = Math.round(clamp(pile.slot.x + (card.width - width) / 2, 0, room.width - width));
  const y = clamp(pile.slot.y - pad, 0, room.height - room.inset - height);
  faces.forEach((place, index) => {
    const last = index === faces.length - 1 || index % perLane === perLane - 1;
    place.x = x + pad + Math.floor(index / perLane) * (card.width + pad);
    place.y = y + pad + (index % perLane) * step;
    place.height = last ? card.height : step;
    place.strip = Math.min(card.strip, step);
  });
  return { x, y, width, height };
}

/** Every card in one ring, for a won game. @param {Layout} layout @param {Room} room */
export function wreath({ piles, card }, room) {
  const places = piles.flatMap((pile) => pile.places);
  const across = Math.min(room.width / 2, room.height * 0.8) - card.height * 0.6;
  const down = Math.min(room.height / 2, room.width * 0.9) - card.height * 0.6;
  return places.map((place, index) => {
    const turn = (index / places.length - 0.5) * 2 * Math.PI;
    return {
      ...place,
      pile: "wreath",
      depth: index / 3,
      x: (room.width - card.width) / 2 + across * Math.sin(turn),
      y: (room.height - card.height) / 2 - down * Math.cos(turn),
      angle: Math.atan2(down * Math.sin(turn), across * Math.cos(turn)),
    };
  });
}

/** @param {Layout} layout @param {string} card */
export function placeOf(layout, card) {
  return layout.piles.flatMap((pile) => pile.places).find((place) => place.card === card);
}

/** A card in a column, and all that is on it. @param {Layout} layout @param {string} card */
export function groupOf(layout, card) {
  const base = placeOf(layout, card);
  const pile = layout.piles.find(({ name }) => name === base?.pile);
  return base && pile && pile.target !== "F" ? pile.places.slice(base.depth) : [];
}

/** The box that a card would land on. @param {Layout} layout @param {string} card @param {string} target */
export function landing(layout, card, target) {
  const pile = layout.piles.find(({ name }) => name === (target === "F" ? card[1] : target));
  return pile && (pile.places.at(-1) ?? pile.slot);
}
