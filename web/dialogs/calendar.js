// One month of daily deals, for the three games together, as the streak counts them.

import { GAMES } from "../engine/games.js";
import { dayOf } from "../session/days.js";
import { button, el, enable } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { firstWeekday, locale, t } from "../words/words.js";

/** @import { Today } from "../engine/protocol/results.d.ts" */

export class Calendar {
  #monthsBack = 0;
  /** @type {Today | null} */
  #found = null;
  #month = el("h3", { "aria-live": "polite" });
  #days = el("div", { class: "days" });
  #earlier = iconButton("previous", t("daily-earlier"), () => this.#turn(1));
  #later = iconButton("next", t("daily-later"), () => this.#turn(-1));
  #choose;

  /** @param {(day: string) => unknown} choose */
  constructor(choose) {
    this.#choose = choose;
    const legend = ["won", "made-up"].map((state) =>
      el("span", { class: state }, t(`daily-key-${state}`)),
    );
    this.rows = [
      el("div", { class: "month" }, this.#earlier, this.#month, this.#later),
      this.#days,
      el("p", { class: "legend day-keys", "aria-hidden": "true" }, ...legend),
    ];
  }

  /** @param {Today} found */
  draw(found) {
    this.#found = found;
    // At noon, which no change of the clocks moves to another day.
    const now = new Date(`${found.today}T12:00`);
    /** @param {number} day */
    const dateOf = (day) => new Date(now.getFullYear(), now.getMonth() - this.#monthsBack, day, 12);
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
    const full = dates.every((date) => dayOf(date) in found.won);
    this.#month.replaceChildren(
      first.toLocaleDateString(locale(), { month: "long", year: "numeric" }),
    );
    if (full)
      this.#month.append(" ", el("span", { class: "label full-month" }, t("daily-full-month")));
    const gaps = Array.from({ length: blanks }, () => el("span"));
    this.#days.replaceChildren(
      ...weekdays,
      ...gaps,
      ...dates.map((date) => this.#cell(date, found)),
    );
    enable(this.#earlier, dayOf(first) > found.firstDay);
    enable(this.#later, this.#monthsBack > 0);
  }

  /** @param {number} months */
  #turn(months) {
    this.#monthsBack += months;
    if (this.#found) this.draw(this.#found);
  }

  /** A day, with a dot for each of its three deals that is won. @param {Date} date @param {Today} found */
  #cell(date, found) {
    const day = dayOf(date);
    const won = found.won[day] ?? {};
    const games = GAMES.filter((game) => game in won).map((game) => t(`game-${game}`));
    const state = Object.values(won).includes(true) ? "won" : games.length ? "made-up" : "open";
    const dots = el("i", { "aria-hidden": "true" }, "•".repeat(games.length));
    const control = button([String(date.getDate()), dots], () => this.#choose(day), {
      class: state,
      "aria-label": t(`daily-day-${state}`, { day, games }),
      "aria-current": day === found.today && "date",
      "aria-pressed": String(day === found.day),
    });
    control.disabled = day > found.today || day < found.firstDay;
    return control;
  }
}
