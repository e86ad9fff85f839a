// Today: the three daily deals, the puzzle of the day, any mistake that is due, and the calendar with the streak.

import { dailyPuzzle, openPuzzle } from "../actions/learning.js";
import { GAMES } from "../engine/games.js";
import { leaving, openDialog, redrawAtMidnight } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { t } from "../words/words.js";
import { Calendar } from "./calendar.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Today } from "../engine/protocol/results.d.ts" */
/** @import { Variant } from "../engine/protocol/shapes.d.ts" */
/** @import { Session } from "../session/session.js" */

/** @param {{session: Session, dealing: Dealing}} needs */
export async function openToday({ session, dealing }) {
  const heading = el("h3", { "aria-live": "polite" });
  const waiting = el("div", { class: "stack" });
  const calendar = new Calendar(async (day) => {
    await draw(day);
    waiting.querySelector("button")?.focus();
  });

  /** @param {string} [day] today, if none is given */
  async function draw(day) {
    const found = await session.ask("results.today", { day });
    const level = found.level ? ` · ${t(`level-${found.level}`)}` : "";
    heading.textContent =
      t(found.day === found.today ? "daily-today" : "daily-other-day", found) + level;
    waiting.replaceChildren(
      dailyDeals(found, dealing),
      ...(found.day === found.today ? fromLearn(found, session) : []),
      streak(found),
    );
    calendar.draw(found);
  }

  await draw();
  const dialog = openDialog(
    "daily",
    t("bar-daily"),
    el("div", { class: "stack" }, heading, waiting),
    el("div", { class: "stack" }, ...calendar.rows, el("small", {}, t("daily-about"))),
  );
  redrawAtMidnight(dialog, () => draw());
}

/** Each button deals the day that it was drawn for. @param {Today} today @param {Dealing} dealing @param {readonly Variant[]} games */
export function dailyDeals({ deals, day }, dealing, games = GAMES) {
  const buttons = games.map((game) => {
    const state = deals[game];
    const label = [el("b", {}, t(`game-${game}`)), " ", el("small", {}, t(`daily-state-${state}`))];
    return button(
      label,
      leaving(() => dealing.daily(game, day)),
      { class: state },
    );
  });
  const attributes = { class: "todays-deals", role: "group", "aria-label": t("daily-title") };
  return el("div", attributes, ...buttons);
}

/** @param {Today} today */
export const streak = (today) =>
  el(
    "p",
    { class: "streak" },
    today.streak > 0 && el("b", {}, t("daily-streak", { count: today.streak })),
    " ",
    today.bestStreak > today.streak &&
      el("small", {}, t("daily-best-streak", { count: today.bestStreak })),
  );

/** @param {Today} today @param {Session} session */
function fromLearn({ mistakesDue }, session) {
  const state = el("small");
  const puzzle = button(
    [el("b", {}, t("puzzle-daily")), " ", state],
    leaving(() => openPuzzle(session)),
  );
  // The dialog does not wait for the list of puzzles, which may have to be fetched.
  dailyPuzzle(session).then((found) => {
    if (!found) return;
    const { game, outcome } = found;
    const how = outcome === "solved" ? "solved" : outcome ? "tried" : "new";
    state.textContent = `${t(`game-${game}`)} · ${t(`puzzle-daily-${how}`)}`;
    puzzle.classList.toggle("won", how === "solved");
  });
  const retry = leaving(() => session.change("learning.mistake"));
  return [
    el("div", { class: "todays-deals todays-puzzle" }, puzzle),
    mistakesDue > 0 &&
      button(t("learn-mistakes-due", { count: mistakesDue }), retry, { class: "waits" }),
  ].filter((each) => each !== false);
}
