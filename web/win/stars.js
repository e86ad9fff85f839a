// The stars of a win. One that is missed is drawn too, and says why.

import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../words/words.js";

/** @import { Standing } from "../engine/protocol/results.d.ts" */

/** @param {Standing} standing @param {number} moves @param {number} par */
export function starsOf({ stars, help }, moves, par) {
  const items = stars.map(({ id, state, new: isNew }) => {
    const earned = state !== "missed";
    const missedBy = id === "par" ? t("star-missed-par", { count: moves - par }) : helpOf(help);
    const note = { earned: null, earlier: t("star-earlier"), missed: missedBy }[state];
    return el(
      "li",
      { class: `${earned ? "earned" : ""} ${isNew ? "new" : ""}` },
      icon("star"),
      t(`star-${id}`, { par }),
      el("span", { class: "unseen" }, ": ", t("star-earned", { earned }), note && ". "),
      note && el("small", {}, note),
    );
  });
  return el("ul", { class: "stars" }, ...items);
}

/** The kind of help that the player is least likely to know of. @param {string[]} kinds */
const helpOf = (kinds) =>
  t(
    `star-missed-${["seen", "undo", "restart", "verdict"].find((kind) => kinds.includes(kind)) ?? "hint"}`,
  );
