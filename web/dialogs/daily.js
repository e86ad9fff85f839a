// The calendar of daily deals.

import { dayOf } from "../app/days.js";
import { button, el, enable } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { firstWeekday, locale, t } from "../words/words.js";
import { gameTabs, leaving, openDialog } from "./dialog.js";

/** @import { App } from "../app/app.js" */

/** @param {App} app */
export async function openDaily(app) {
  const { games } = await app.statistics();
  let game = app.session.snapshot?.game ?? "alaska";
  let monthsBack = 0;
  const month = el("h3", { "aria-live": "polite" });
  const days = el("div", { class: "days" });
  /** @param {number} months */
  const turn = (months) => () => {
    monthsBack += months;
    draw();
  };
  const later = iconButton("next", t("daily-later"), turn(-1));
  /** @param {Date} date */
  const play = (date) =>
    app.dealing.daily(game, dayOf(date), games[game].daysWon.includes(dayOf(date)));

  function draw() {
    const now = new Date();
    const first = new Date(now.getFullYear(), now.getMonth() - monthsBack, 1, 12);
    /** @param {number} day */
    const dateOf = (day) => new Date(first.getFullYear(), first.getMonth(), day, 12);
    const weekStart = 1 - ((first.getDay() + 7 - firstWeekday()) % 7);
    const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
    const weekdays = Array.from({ length: 7 }, (_, index) => {
      const initial = dateOf(weekStart + index).toLocaleDateString(locale(), { weekday: "narrow" });
      return el("span", { "aria-hidden": "true" }, initial);
    });
    const cells = Array.from({ length: length + 1 - weekStart }, (_, index) => {
      const date = dateOf(weekStart + index);
      if (date < first) return el("span");
      const day = dayOf(date);
      const won = games[game].daysWon.includes(day);
      const cell = button(
        String(date.getDate()),
        leaving(() => play(date)),
        {
          class: won && "won",
          "aria-label": t(won ? "daily-day-won" : "daily-day", { day }),
          "aria-current": day === dayOf(now) && "date",
        },
      );
      cell.disabled = day > dayOf(now);
      return cell;
    });
    month.textContent = first.toLocaleDateString(locale(), { month: "long", year: "numeric" });
    days.replaceChildren(...weekdays, ...cells);
    enable(later, monthsBack > 0);
  }

  const tabs = gameTabs(game, (chosen) => {
    game = chosen;
    draw();
  });
  const dialog = openDialog(
    "daily",
    t("daily-title"),
    tabs,
    button(
      t("daily-today"),
      leaving(() => play(new Date())),
      { class: "primary" },
    ),
    el(
      "div",
      { class: "month" },
      iconButton("previous", t("daily-earlier"), turn(1)),
      month,
      later,
    ),
    days,
    el("small", {}, t("daily-about")),
  );
  window.addEventListener("newday", draw);
  dialog.addEventListener("close", () => window.removeEventListener("newday", draw));
}
