// All that the board knows. Only Board changes it, and Scene draws it.

import { dropTarget } from "./aim.js";
import { carried } from "./selection.js";

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Aim } from "./aim.js" */
/** @import { Marks } from "./emphasis.js" */
/** @import { Drag, Drop } from "./hand.js" */
/** @import { Look } from "./palette.js" */

/**
 * @typedef {object} Handling
 * @property {boolean} leftHanded
 * @property {boolean} oneTap a tap plays a card's one useful move
 * @property {number} pace what the length of every animation is multiplied by
 * @typedef {Look & Handling} Options
 * @typedef {{snapshot: Snapshot, marks: Marks}} Picture cards, and the marks on them
 */

/**
 * @typedef {object} State
 * @property {Options | null} options nothing is drawn until there are some
 * @property {Snapshot | null} snapshot the latest that the host gave
 * @property {Marks} marks what the host has marked in this position
 * @property {Picture | null} supposed what a demonstration shows in place of those two
 * @property {string | null} selected the card that waits to be told where to go
 * @property {string | null} spread the column that is dealt into lanes
 * @property {Drag | null} drag the cards in the hand, which are left off the table
 * @property {Drop[]} drops cards that lie where they fell until the last move has had its answer
 * @property {Record<string, number>} insets the height of each thing that lies over the table's foot
 * @property {((aim: Aim) => void) | null} picker is told what a tap points at, and no move is made
 */

/** @returns {State} */
export const emptyState = () => ({
  options: null,
  snapshot: null,
  marks: {},
  supposed: null,
  selected: null,
  spread: null,
  drag: null,
  drops: [],
  insets: {},
  picker: null,
});

/** The cards as the player has left them: with the drops that wait. @param {Readonly<State>} state */
export function tableOf({ snapshot, drops }) {
  let table = snapshot;
  for (const { card, covers } of drops) {
    table &&= carried(table, card, dropTarget(covers, table.legal[card] ?? []) ?? "");
  }
  return table;
}

/** The cards for whose sake one tap did not send the selected card home. @param {Readonly<State>} state */
export const neededBy = ({ options, snapshot, selected }) =>
  (options?.oneTap && snapshot?.neededBy?.[selected ?? ""]) || [];
