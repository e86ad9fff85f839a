// The calendar of daily deals.

import { dayOf } from "../app/days.js";
import { button, el, enable } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { daily as text } from "../words/dialogs.js";
import { LOCALE } from "../words/table.js";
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
  const later = iconButton("next", text.later, turn(-1));
  /** @param {Date} date */
  const play = (date) =>
    app.dealing.daily(game, dayOf(date), games[game].daysWon.includes(dayOf(date)));

  function draw() {
    const now = new Date();
    const first = new Date(now.getFullYear(), now.getMonth() - monthsBack, 1, 12);
    /** @param {number} day */
    const dateOf = (day) => new Date(first.getFullYear(), first.getMonth(), day, 12);
    const monday = 1 - ((first.getDay() + 6) % 7);
    const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
    const weekdays = Array.from({ length: 7 }, (_, index) => {
      const initial = dateOf(monday + index).toLocaleDateString(LOCALE, { weekday: "narrow" });
      return el("span", { "aria-hidden": "true" }, initial);
    });
    const cells = Array.from({ length: length + 1 - monday }, (_, index) => {
      const date = dateOf(monday + index);
      if (date < first) return el("span");
      const day = dayOf(date);
      const won = games[game].daysWon.includes(day);
      const cell = button(
        String(date.getDate()),
        leaving(() => play(date)),
        {
          class: won && "won",
          "aria-label": text.day(date.toLocaleDateString(LOCALE, { dateStyle: "long" }), won),
          "aria-current": day === dayOf(now) && "date",
        },
      );
      cell.disabled = day > dayOf(now);
      return cell;
    });
    month.textContent = first.toLocaleDateString(LOCALE, { month: "long", year: "numeric" });
    days.replaceChildren(...weekdays, ...cells);
    enable(later, monthsBack > 0);
  }

  const tabs = gameTabs(game, (chosen) => {
    game = chosen;
    draw();
  });
  const dialog = openDialog(
    "daily",
    text.title,
    tabs,
    button(
      text.today,
      leaving(() => play(new Date())),
      { class: "primary" },
    ),
    el("div", { class: "month" }, iconButton("previous", text.earlier, turn(1)), month, later),
    days,
    el("small", {}, text.about),
  );
  window.addEventListener("newday", draw);
  dialog.addEventListener("close", () => window.removeEventListener("newday", draw));
}
