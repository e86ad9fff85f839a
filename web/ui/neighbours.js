// Words for what a card goes on, and what goes on it.

import { shown } from "./shown.js";

/** @import { Neighbours, Whereabouts } from "../engine/protocol/shapes.d.ts" */

/** A card that is home can neither take one nor go on one. @param {Whereabouts[]} cards */
const inPlay = (cards) =>
  cards.filter(({ place }) => place !== "home").map((it) => ({ ...it, id: `place-${it.place}` }));

/** @param {Neighbours} neighbours */
export function goesOnText({ found: { card, place, column, under }, goesOn, fillsSpace }) {
  if (place === "home") return shown("refusal-card-home", { card });
  // Being covered stops a card from taking another, but not from moving.
  const cards = inPlay(goesOn).map((it) => {
    if (it.under) return { ...it, id: "place-covered" };
    return column && it.column === column ? { ...it, id: "place-riding" } : it;
  });
  const values = { card, cards, covered: place === "hidden" || Boolean(under) };
  if (card.startsWith("A")) return shown(cards.length ? "goes-on-or-home" : "goes-home", values);
  if (fillsSpace) return shown(cards.length ? "goes-on-or-empty" : "goes-empty", values);
  return shown(cards.length ? "goes-on" : "goes-only-home", values);
}

/** @param {Neighbours} neighbours */
export function takesText({ goesOn, takes }) {
  const cards = inPlay(takes);
  if (!cards.length) return shown("takes-nothing");
  const same = JSON.stringify(cards) === JSON.stringify(inPlay(goesOn));
  return same ? shown("takes-the-same", { count: cards.length }) : shown("takes", { cards });
}
