// The calendar of daily deals.

import { dayOf } from "../session/days.js";
import { gameTabs, leaving, openDialog } from "../ui/dialog.js";
import { button, el, enable } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { firstWeekday, locale, t } from "../words/words.js";
import { dailyStreak, todaysDeals } from "./today.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Session } from "../session/session.js" */

/** @param {{session: Session, dealing: Dealing}} needs */
export async function openDaily({ session, dealing }) {
  let calendar = await session.ask("records.calendar");
  let game = session.snapshot?.game ?? "alaska";
  let monthsBack = 0;
  const today = el("div", { class: "stack" });
  const tabs = gameTabs((chosen) => {
    game = chosen;
    drawMonth();
  });
  const month = el("h3", { "aria-live": "polite" });
  const days = el("div", { class: "days" });
  /** @param {number} months */
  const turn = (months) => () => {
    monthsBack += months;
    drawMonth();
  };
  const earlier = iconButton("previous", t("daily-earlier"), turn(1));
  const later = iconButton("next", t("daily-later"), turn(-1));

  function drawToday() {
    const { day, level } = calendar;
    const heading = el("h3", {}, t("daily-today", { day, level: level ?? "none" }));
    today.replaceChildren(heading, todaysDeals(calendar, dealing), dailyStreak(calendar));
  }

  /** @param {Date} date */
  function cell(date) {
    const day = dayOf(date);
    const onTime = calendar.days[game]?.[day];
    const state = onTime === undefined ? "open" : onTime ? "won" : "made-up";
    const control = button(
      String(date.getDate()),
      leaving(() => dealing.daily(game, day)),
      {
        class: state,
        "aria-label": t(`daily-day-${state}`, { day }),
        "aria-current": day === calendar.day && "date",
      },
    );
    control.disabled = day > calendar.day;
    return control;
  }

  function drawMonth() {
    // At noon, which no change of the clocks moves to another day.
    const now = new Date(`${calendar.day}T12:00`);
    /** @param {number} day */
    const dateOf = (day) => new Date(now.getFullYear(), now.getMonth() - monthsBack, day, 12);
    const first = dateOf(1);
    const blanks = (first.getDay() + 7 - firstWeekday()) % 7;
    const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
    const weekdays = Array.from({ length: 7 }, (_, index) => {
      const initial = dateOf(1 - blanks + index).toLocaleDateString(locale(), {
        weekday: "narrow",
      });
      return el("span", { "aria-hidden": "true" }, initial);
    });
    const dates = Array.from({ length }, (_, index) => dateOf(index + 1));
    const full = dates.every((date) => dayOf(date) in (calendar.days[game] ?? {}));
    month.replaceChildren(first.toLocaleDateString(locale(), { month: "long", year: "numeric" }));
    if (full) month.append(" ", el("span", { class: "label full-month" }, t("daily-full-month")));
    const gaps = Array.from({ length: blanks }, () => el("span"));
    days.replaceChildren(...weekdays, ...gaps, ...dates.map(cell));
    tabs.mark(game);
    enable(later, monthsBack > 0);
  }

  async function turnDay() {
    calendar = await session.ask("records.calendar");
    drawToday();
    drawMonth();
  }

  drawToday();
  drawMonth();
  const legend = ["won", "made-up"].map((state) =>
    el("span", { class: state }, t(`daily-key-${state}`)),
  );
  const dialog = openDialog(
    "daily",
    t("daily-title"),
    today,
    el(
      "div",
      { class: "stack" },
      tabs.row,
      el("div", { class: "month" }, earlier, month, later),
      days,
      el("p", { class: "legend day-keys", "aria-hidden": "true" }, ...legend),
      el("small", {}, t("daily-about")),
    ),
  );
  window.addEventListener("newday", turnDay);
  dialog.addEventListener("close", () => window.removeEventListener("newday", turnDay));
}
