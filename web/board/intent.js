// The one place that decides whether a press counts, be it by finger, mouse, key or screen reader.
// No press acts on a card that the player has not seen there, or has only asked about.

import { choose } from "./selection.js";

/** @import { Aim } from "./aim.js" */
/** @import { Outcome as Choice } from "./selection.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} PressDetails
 * @property {boolean} seen its card was drawn face up at that spot when the press began
 * @property {boolean} [squeezed] it fell on a column that is too tight to pick a card from
 * @property {boolean} [held] it stayed down, which asks where the card goes
 * @property {boolean} [onlySelects] it is Space, which lets the keys take a card anywhere
 * @property {string} [to] the pile that a key sends the card to
 * @typedef {Aim & PressDetails} Press
 */

/**
 * `homebound` is the card that a move is refused on, if that card could itself go home.
 * @typedef {(Choice & {homebound?: string}) | {spread: string | null} | {pick: Aim}
 *   | {ignored: "unseen" | "asked"}} Outcome
 */

/**
 * @param {Press} press @param {Readonly<State>} state
 * @param {Outcome | null} earlier what the press before it did, if they make a double or triple tap
 * @returns {Outcome}
 */
export function outcomeOf(press, state, earlier) {
  const { card, target } = press;
  const { snapshot, selected, spread, picker, options } = state;
  const column = snapshot?.columns[Number(target) - 1]?.cards;
  const gone = card && column && !column.includes(card);
  // Pointing plays nothing, and a table that is being entered may show a card in two places.
  if (!snapshot || !(press.seen || picker) || gone) return { ignored: "unseen" };
  // A double tap sends a card home, even if its first half offered it as a wrong target.
  if (earlier && "homebound" in earlier && earlier.homebound === card) return { play: `${card}-F` };
  if (earlier && !leftAllInPlace(earlier)) return { ignored: "unseen" };

  // The lit end of a column is no choice among its cards, however tight they lie.
  const lit = snapshot.legal[selected ?? ""]?.includes(target ?? "");
  const places = lit && card === column?.at(-1);
  if (press.squeezed && !places) return { spread: target };
  if (press.held) return { ignored: "asked" };
  if (picker) return { pick: press };
  if (press.to) return { play: `${card}-${press.to}` };
  if (spread && !card && !selected && target !== spread) return { spread: null };
  const choice = choose(snapshot, selected, press, Boolean(options?.oneTap) && !press.onlySelects);
  const homebound = "onto" in choice && !lit && card && snapshot.legal[card]?.includes("F");
  return homebound ? { ...choice, homebound: card } : choice;
}

/** Whether the player still has before them what they were aiming at. @param {Outcome} outcome */
const leftAllInPlace = (outcome) =>
  "select" in outcome ||
  "cannotMove" in outcome ||
  ("ignored" in outcome && outcome.ignored === "asked");
