// Words for what a card goes on, and what goes on it.

import { t } from "../words/words.js";
import { shown } from "./shown.js";

/** @typedef {{card: string, place: string, column?: number, under?: number}} Whereabouts */

/** A card that is home can neither take one nor go on one. @param {Whereabouts[]} cards */
const inPlay = (cards) =>
  cards.filter(({ place }) => place !== "home").map((it) => ({ ...it, id: `place-${it.place}` }));

/** @param {{found: Whereabouts, goesOn: Whereabouts[]}} neighbours */
export function goesOnText({ found: { card, place, under }, goesOn }) {
  if (place === "home") return shown("refusal-card-home", { card });
  const cards = inPlay(goesOn);
  const values = { card, cards, covered: place === "hidden" || Boolean(under) };
  if (card.startsWith("K")) return shown(cards.length ? "goes-on-or-empty" : "goes-empty", values);
  if (card.startsWith("A")) return shown(cards.length ? "goes-on-or-home" : "goes-home", values);
  return shown(cards.length ? "goes-on" : "goes-only-home", values);
}

/** @param {{found: Whereabouts, goesOn: Whereabouts[]}} neighbours */
export const cannotMoveText = (neighbours) => [
  neighbours.found.place !== "home" && `${t("no-move-yet")} `,
  goesOnText(neighbours),
];

/** @param {{goesOn: Whereabouts[], takes: Whereabouts[]}} neighbours */
export function takesText({ goesOn, takes }) {
  const cards = inPlay(takes);
  if (!cards.length) return shown("takes-nothing");
  const same = JSON.stringify(cards) === JSON.stringify(inPlay(goesOn));
  return same ? shown("takes-the-same", { count: cards.length }) : shown("takes", { cards });
}
