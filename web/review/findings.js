// A review in words and colours.

import { button, el } from "../ui/dom.js";
import { replay as text } from "../words/dialogs.js";
import { words } from "../words/table.js";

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
  const goTo = (index) => button(text.goTo(index + 1), () => seek(index));
  const parts = [];
  if (judgement) parts.push(el("p", {}, el("b", {}, text.judgements[judgement])));
  if (losingIndex !== null && losingMove) {
    parts.push(el("p", {}, text.lostAt(losingIndex + 1, losingMove, betterMove)));
  } else if (!judgement) {
    const endings = {
      winnable: won ? text.won : text.stillWinnable,
      lost: verdicts[0] === "winnable" ? text.slippedUnseen : text.lostSometime,
      unknown: text.undecided,
    };
    parts.push(el("p", {}, endings[verdicts.at(-1) ?? "unknown"]));
  }
  if (losingIndex !== null && judgement) parts.push(el("small", {}, text.estimate));
  if (blockers.length) parts.push(el("p", {}, words.blockers(blockers)));
  if (losingIndex !== null) parts.push(goTo(losingIndex));
  for (const { index, move } of saves)
    parts.push(el("p", {}, text.saved(index + 1, move)), goTo(index));
  return parts;
}
