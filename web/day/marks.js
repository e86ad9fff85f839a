// A result in a small space, and friends' results beside the player's own.

import { starRow } from "../dialogs/parts.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { nameOf } from "../ui/names.js";
import { duration, t } from "../words/words.js";

/** @import { Lead, Mark, Rival } from "../engine/protocol/friends.d.ts" */
/** @import { Settings } from "../store/settings.js" */

const PUZZLE_ICONS = /** @type {const} */ ({ solved: "done", nudged: "hint", failed: "close" });

/** @param {Mark} score @param {Settings} settings */
export function markOf(score, settings) {
  const [picture, ...figures] =
    "outcome" in score
      ? [icon(PUZZLE_ICONS[score.outcome]), t(`puzzle-outcome-${score.outcome}`)]
      : [starRow(score.stars, settings), t("moves", { count: score.moves }), duration(score.ms)];
  return el(
    "span",
    { class: "mark" },
    picture,
    ...figures.flatMap((each) => [" ", el("small", {}, each)]),
  );
}

/** Who did better. @param {Lead} lead */
export function leadOf(lead) {
  const way = lead === null ? null : ["behind", "level", "ahead"][lead + 1];
  return way && el("b", { class: `lead ${way}` }, t(`lead-${way}`));
}

/** @param {Rival[]} rivals @param {Settings} settings */
export const rivalList = (rivals, settings) =>
  rivals.length > 0 &&
  el(
    "ul",
    { class: "rivals", "aria-label": t("friends-title") },
    ...rivals.map(({ name, score, lead }) =>
      el("li", {}, nameOf(name), " ", markOf(score, settings), " ", leadOf(lead)),
    ),
  );
