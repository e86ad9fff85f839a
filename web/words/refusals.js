// The wording of Python's refusals, by their code.

import { card, move, number } from "./table.js";

/**
 * @typedef {{card: string, other: string, move: string, text: string, most: number,
 *   number: number, why: string}} Details
 */

/** @type {Record<string, (details: Details) => string>} */
const REFUSALS = {
  "card-home": (d) => `The ${card(d.card)} is already home.`,
  "card-hidden": () => "That card is face down.",
  "card-covered": () => "Only an uncovered card goes to a foundation.",
  "foundation-needs": (d) => `The foundation needs the ${card(d.other)} next.`,
  "same-column": () => "It is already in that column.",
  "needs-king": () => "Only a King goes in an empty column.",
  "needs-same-suit": () => "It must go on the same suit.",
  "needs-other-colour": () => "It must go on the other colour.",
  "needs-next-rank": () => "It must go on a card one rank higher or lower.",
  "needs-higher-rank": () => "It must go on a card one rank higher.",
  "too-many-moves": (d) => `A game holds at most ${number(d.most)} moves.`,
  "no-mark": () => "No position is marked.",
  "no-game": () => "Close the replay first.",
  "no-win-known": () => "No win is proven from this position.",
  "already-won": () => "This position is already won. Step back first.",

  "deal-empty": () => "Type a deal number, such as 617.",
  "deal-too-small": () => "Deal numbers start at 1.",
  "deal-too-large": (d) => `A deal number has at most ${d.most} digits.`,
  "deal-ms-too-large": (d) => `Deal numbers with “ms” end at ${d.most}.`,
  "deal-not-whole": (d) => `“${d.text}” is not a whole number.`,
  "deal-bad-groups": (d) => `The digits of “${d.text}” are not grouped in threes.`,
  "deal-not-number": (d) => `“${d.text}” is not a deal number. Use digits, such as 617.`,
  "unknown-game": (d) => `“${d.text}” is an unknown game. Choose Alaska, Russian or Yukon.`,
  "bad-card": (d) => `“${d.text}” is not a card.`,
  "bad-move": (d) => `“${d.text}” in the link is not a move, such as 7S-4 or AS-F.`,
  "link-no-deal": () => "That link has no deal number.",
  "link-too-long": (d) => `That link is too long: the limit is ${number(d.most)} characters.`,
  "link-illegal-move": (d) =>
    `Move ${d.number} of the link, ${d.move} (${move(d.move)}), is illegal. ${REFUSALS[d.why]?.(d)}`,

  "bad-save": () => "That saved game is damaged.",
  "newer-save": () => "That saved game comes from a newer version.",
  "bad-export": () => "It is not a file exported by Alaska Solitaire, or it is damaged.",
  "newer-export": () => "It comes from a newer version. Update the game, then try again.",
  "export-too-large": (d) => `It is too large: the limit is ${d.most} MB.`,
};

/** @param {{code: string, details: object, message: string}} refusal */
export function explain({ code, details, message }) {
  return REFUSALS[code]?.(/** @type {Details} */ (details)) ?? message;
}
