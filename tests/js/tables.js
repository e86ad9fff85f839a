// Positions and screens for the tests of web/board.

import { layOut, placeOf } from "../../web/board/layout.js";

const RANKS = [..."A23456789TJQK"];
export const DECK = [..."CDHS"].flatMap((suit) => RANKS.map((rank) => rank + suit));

/** @param {string} text a view, with `??` for a face-down card @param {string} moves the legal ones */
export function snapshotOf(text, moves = "", more = {}) {
  const columns = text.split("/").map((column) => {
    const cards = column.match(/../g) ?? [];
    const faces = cards.filter((card) => card !== "??");
    return { hidden: cards.length - faces.length, cards: faces };
  });
  const legal = {};
  for (const [, card, target] of moves.matchAll(/(..)-(.)/g)) {
    legal[card] = [...(legal[card] ?? []), target];
  }
  const foundations = { C: [], D: [], H: [], S: [] };
  return { columns, foundations, legal, taps: {}, moves: 0, ...more };
}

export const ALASKA_2 = snapshotOf(
  "8D/??4S7C9S2HKH/????5D6STC3H7D/??????QH4H2SADAS/????????7SAC3S7H5S/??????????9D8HTS3DTH/????????????KSAH9H5HJH",
  "8D-3 4S-5 6S-5 7D-1 QH-2 QH-7 AS-F 9D-1 9H-6",
  { taps: { "8D": "3", "4S": "5", "6S": "5", "7D": "1", "9D": "1", "9H": "6" } },
);

/** Column 7 has six face-down cards under this many faces; the others have a card each. */
export const withColumnOf = (faces) =>
  snapshotOf(`${DECK.slice(-6).join("/")}/${"??".repeat(6)}${DECK.slice(0, faces).join("")}`);

/** What the bar leaves of each screen. */
export const ROOMS = {
  "320×568": [320, 512],
  "360×640": [360, 584],
  "375×667": [375, 611],
  "390×844": [390, 792],
  "568×320": [464, 320],
  "667×375": [547, 375],
  "844×390": [772, 390],
  "820×1180": [820, 1070],
  "1180×820": [1180, 758],
  "1440×900": [1440, 842],
};

export function laidOut(snapshot, screen, more = {}) {
  const [width, height] = ROOMS[screen] ?? screen;
  const room = { width, height, sideways: width > height, inset: 0, spread: null };
  const print = { classic: false, largeText: false, letters: { T: "10" } };
  return layOut(snapshot, { ...room, ...print, leftHanded: false, named: [], ...more });
}

export const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
export const centreOf = (layout, card) => centre(placeOf(layout, card));
export const placesOf = (layout) => layout.piles.flatMap(({ places }) => places);
export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
