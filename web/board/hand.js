// The cards that are dragged: which they are, and where they fall.

import { cardNear, coversOf } from "./aim.js";
import { groupOf, inHand } from "./layout.js";

/** @import { Aim, Cover } from "./aim.js" */
/** @import { Cards, Layout, Place, Point } from "./layout.js" */

/**
 * @typedef {object} Drag
 * @property {Place[]} cards as the hand holds them
 * @property {Place} from where the first of them lay
 * @property {Point} grip where the pointer took hold
 * @property {Point} offset how far it has moved since
 */

/** @typedef {{card: string, covers: Cover[], onto: string | null}} Drop `onto` is the card at the pointer */

/** Null if the card has left its column. @param {Layout} layout @param {Aim} aim @param {Point} grip @returns {Drag | null} */
export function take(layout, { card, target }, grip) {
  const group = card ? groupOf(layout, card) : [];
  const [from] = group;
  if (!from || from.pile !== target) return null;
  return { cards: inHand(group), from, grip, offset: { x: 0, y: 0 } };
}

/** Where a point of the dragged cards has got to. @param {Point} point @param {Drag} drag */
export const dragged = ({ x, y }, { offset }) => ({ x: x + offset.x, y: y + offset.y });

/** Whether the table still has these cards at the end of a column. @param {Drag} drag @param {Cards | null} table */
export function isOn(drag, table) {
  const held = drag.cards.map(({ card }) => card).join();
  return Boolean(table?.columns.some(({ cards }) => cards.join().endsWith(held)));
}

/** Null if the cards are put back. @param {Layout} layout @param {Drag} drag @returns {Drop | null} */
export function dropOf(layout, drag) {
  const covers = coversOf(layout, drag.from, dragged(drag.from, drag));
  if (!covers[0]) return null;
  const onto = cardNear(layout, covers[0].target, dragged(drag.grip, drag));
  return { card: drag.from.key, covers, onto };
}
