// A message as an element, with its cards drawn short.

import { pieces, t } from "../words/words.js";
import { el } from "./dom.js";

/** @import { Piece, Values } from "../words/format.js" */

/** @type {Record<string, string>} */
const PIPS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** Keeps a phone from drawing a suit as an emoji. */
const AS_TEXT = "\ufe0e";

/** A suit's sign. @param {string} suit */
export const pipOf = (suit) => PIPS[suit] + AS_TEXT;

/** What the cards of this language have in the corner. @param {string} rank */
export const rankText = (rank) =>
  rank === "T" ? "10" : /\d/.test(rank) ? rank : t("rank-letter", { rank });

/** The same for each rank that is not a digit. */
export const rankLetters = () => Object.fromEntries([..."ATJQK"].map((r) => [r, rankText(r)]));

/** For the screen: "6♣ → 7♥" to the eye, and `t`'s text to a screen reader. @param {string} id @param {Values} values */
export function shown(id, values = {}) {
  const [seen, spoken] = [pieces(id, values), t(id, values)];
  if (seen.join("") === spoken) return el("span", {}, spoken);
  return el(
    "span",
    {},
    el("span", { "aria-hidden": "true" }, ...seen.map(drawn)),
    el("span", { class: "unseen" }, spoken),
  );
}

/** @param {Piece} piece */
function drawn(piece) {
  // A move stays on one line.
  if (typeof piece === "string") return piece.replace(" → ", "\u00a0→\u00a0");
  const [rank = "", suit = ""] = piece.card;
  return el("span", { class: "card-name", "data-suit": suit }, rankText(rank) + pipOf(suit));
}
