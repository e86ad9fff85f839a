// The four parts of a day as buttons, and the streak. Today and a daily win both show them.

import { openPuzzle } from "../actions/learning.js";
import { puzzleOutcome } from "../actions/sharing.js";
import { GAMES } from "../engine/games.js";
import { leaving } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../words/words.js";
import { markOf } from "./marks.js";

/** @import { Needs } from "../actions/panel.js" */
/** @import { Day, Part } from "../engine/protocol/day.d.ts" */

/** @type {Part[]} */
export const PARTS = [...GAMES, "puzzle"];

/** @param {Part} part */
export const partName = (part) => t(part === "puzzle" ? "day-puzzle" : `game-${part}`);

/** @param {Day} found @param {Part} part */
export const isDone = ({ scores, puzzle }, part) =>
  part === "puzzle" ? puzzle.solved : part in scores;

/** Each button opens the day that it was drawn for. @param {Day} found @param {Needs} needs @param {Part[]} parts */
export function partButtons(found, { session, settings, dealing }, parts = PARTS) {
  const { day, level, scores, begun, puzzle } = found;
  const buttons = parts.map((part) => {
    const score = scores[part];
    const name = part === "puzzle" ? t("puzzle-daily") : partName(part);
    const about =
      part === "puzzle"
        ? `${partName(puzzle.game)} · ${t("moves", { count: puzzle.moves })}`
        : t(level ? `level-${level}` : "day-no-level");
    const state = begun.some((game) => game === part) ? "begun" : "new";
    const late = puzzleOutcome(score, puzzle.solved) === "later";
    const mark = late
      ? el("span", { class: "mark" }, icon("done"), el("small", {}, t("puzzle-outcome-later")))
      : score
        ? markOf(score, settings)
        : el("span", { class: "go" }, t(`daily-state-${state}`), icon("next"));
    const open = () =>
      part === "puzzle" ? openPuzzle(session, { day }) : dealing.daily(part, day);
    const label = [el("b", {}, name), " ", el("small", {}, about), " ", mark];
    return button(label, leaving(open), { class: isDone(found, part) && "won" });
  });
  return el(
    "div",
    { class: "day-parts", role: "group", "aria-label": t("daily-title") },
    ...buttons,
  );
}

/** Empty while there is no streak to tell of. @param {Day} found */
export const streakOf = ({ streak, bestStreak }) =>
  el(
    "p",
    { class: "streak" },
    streak > 0 && el("b", {}, t("daily-streak", { count: streak })),
    bestStreak > streak && el("small", {}, t("daily-best-streak", { count: bestStreak })),
  );

/** Offers yesterday's deal, while a win of it would still save the streak. @param {Day} found @param {Needs} needs */
export const saverOf = ({ saver }, { dealing }) =>
  saver !== 0 &&
  el(
    "div",
    { class: "saver" },
    el("p", {}, t("daily-saver", { count: saver.days })),
    button(
      t("daily-saver.play"),
      leaving(() => dealing.daily(saver.game, saver.day)),
    ),
  );
