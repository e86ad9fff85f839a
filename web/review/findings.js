// A review in words and colours.

import { button, el } from "../ui/dom.js";
import { shown, t } from "../words/words.js";

/** @import { Review, Verdict } from "../app/types.js" */

/** One stretch of colour for each run of equal verdicts. @param {Verdict[]} verdicts */
export function timeline(verdicts) {
  /** @type {{verdict: Verdict, length: number}[]} */
  const runs = [];
  for (const verdict of verdicts) {
    const last = runs.at(-1);
    if (last?.verdict === verdict) last.length++;
    else runs.push({ verdict, length: 1 });
  }
  return runs.map(({ verdict, length }) => {
    const stretch = el("span", { class: verdict });
    stretch.style.flexGrow = String(length);
    return stretch;
  });
}

/** @param {Review} review @param {boolean} won @param {(index: number) => unknown} seek */
export function findings(review, won, seek) {
  const { losingIndex, losingMove, betterMove, judgement, saves, blockers, verdicts } = review;
  /** @param {number} index */
  const goTo = (index) => button(t("review-go-to", { at: index + 1 }), () => seek(index));
  const parts = [];
  if (judgement) parts.push(el("p", {}, el("b", {}, t(`judgement-${judgement}`))));
  if (losingIndex !== null && losingMove) {
    parts.push(
      el(
        "p",
        {},
        shown("review-lost-at", { at: losingIndex + 1, move: losingMove }),
        " ",
        betterMove && shown("review-better", { move: betterMove }),
      ),
    );
  } else if (!judgement) {
    const endings = {
      winnable: won ? t("review-won") : t("review-still-winnable"),
      lost: verdicts[0] === "winnable" ? t("review-slipped-unseen") : t("review-lost-sometime"),
      unknown: t("review-undecided"),
    };
    parts.push(el("p", {}, endings[verdicts.at(-1) ?? "unknown"]));
  }
  if (losingIndex !== null && judgement) parts.push(el("small", {}, t("review-estimate")));
  if (blockers.length)
    parts.push(el("p", {}, shown("blockers", { cards: blockers, count: blockers.length })));
  if (losingIndex !== null) parts.push(goTo(losingIndex));
  for (const { index, move } of saves)
    parts.push(el("p", {}, shown("review-saved", { at: index + 1, move })), goTo(index));
  return parts;
}
