// Today's three deals and the streak, as the calendar and a daily win show them.

import { VARIANTS } from "../actions/dealing.js";
import { button, el } from "../ui/dom.js";
import { number, t } from "../words/words.js";
import { figures, leaving } from "./dialog.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Variant } from "../app/types.js" */
/** @import { Today } from "../engine/protocol/records.d.ts" */

/** @param {Today} today @param {Dealing} dealing @param {readonly Variant[]} games */
export function todaysDeals({ deals }, dealing, games = VARIANTS) {
  const buttons = games.map((game) => {
    const [name, state] = [t(`game-${game}`), deals[game]];
    return button(
      [el("b", {}, name), el("small", {}, t(`daily-state-${state}`))],
      leaving(() => dealing.daily(game)),
      { class: state, "aria-label": t("daily-play", { game: name, state }) },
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
