// Today's three deals and the streak, as the calendar and a daily win show them.

import { GAMES } from "../engine/games.js";
import { figures, leaving } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { number, t } from "../words/words.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Variant } from "../engine/protocol/shapes.d.ts" */
/** @import { Today } from "../engine/protocol/records.d.ts" */

/** @param {Today} today @param {Dealing} dealing @param {readonly Variant[]} games */
export function todaysDeals({ deals }, dealing, games = GAMES) {
  const buttons = games.map((game) => {
    const state = deals[game];
    const label = [el("b", {}, t(`game-${game}`)), " ", el("small", {}, t(`daily-state-${state}`))];
    return button(
      [...label, " ", el("span", { class: "unseen" }, t("daily-of-today"))],
      leaving(() => dealing.daily(game)),
      { class: state },
    );
  });
  return el("div", { class: "todays-deals" }, ...buttons);
}

/** @param {Today} today */
export const dailyStreak = ({ streak }) =>
  figures([
    [t("daily-streak"), number(streak.current)],
    [t("daily-best-streak"), number(streak.best)],
  ]);
