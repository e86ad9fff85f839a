// A game's rules at a glance: each a few small cards and a short sentence.

import { el } from "../ui/dom.js";
import { pipOf, rankText } from "../ui/shown.js";
import { t } from "../words/words.js";
import { RULES } from "./topics.js";

/** @import { Child } from "../ui/dom.js" */

/** @param {string} name */
const card = ([rank = "", suit = ""]) =>
  el("span", { class: "card-name", "data-suit": suit }, rankText(rank) + pipOf(suit));

/** @param {string} text @param {Child[]} picture */
const point = (text, ...picture) =>
  el("li", {}, el("span", { class: "small-cards", "aria-hidden": "true" }, ...picture), text);

/** @param {string} game @param {("aim" | "goesOn" | "riders")[]} wanted */
export function rulesAtAGlance(game, ...wanted) {
  const [moved = "", ...tried] = RULES[game].cards;
  const places = tried.filter((each) => !each.startsWith("-")).map(card);
  const group = el("span", { class: "group-of-cards" }, card(moved), card("QD"));
  const points = {
    aim: point(t("glance-aim"), card("AS"), card("2S"), "…", card("KS")),
    goesOn: point(t(`glance-${game}`), card(moved), "→", ...places),
    riders: point(t("glance-riders"), group, "→", card(tried[0] ?? "")),
  };
  return el("ul", { class: "glance" }, ...wanted.map((name) => points[name]));
}
