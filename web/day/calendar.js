// One month of days, and how far its trophy is.

import { trophy } from "../art/badges.js";
import { dayOf } from "../session/days.js";
import { button, el, enable } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { firstWeekday, locale, t } from "../words/words.js";

/** @import { Day } from "../engine/protocol/day.d.ts" */

export class Calendar {
  /** The first day of the month that is shown, at noon, which no change of the clocks moves. */
  #first = new Date();
  #month = el("h3", { "aria-live": "polite" });
  #days = el("div", { class: "days" });
  #prize = el("p", { class: "prize" });
  #earlier = iconButton("previous", t("daily-earlier"), () => this.#turn(-1));
  #later = iconButton("next", t("daily-later"), () => this.#turn(1));
  #choose;

  /** @param {(choice: {day: string} | {month: string}) => unknown} choose */
  constructor(choose) {
    this.#choose = choose;
    const legend = ["won", "made-up"].map((state) =>
      el("span", { class: state }, t(`daily-key-${state}`)),
    );
    this.rows = [
      el("div", { class: "month" }, this.#earlier, this.#month, this.#later),
      this.#days,
      el("p", { class: "legend day-keys", "aria-hidden": "true" }, ...legend),
      this.#prize,
    ];
  }

  /** @param {Day} found @param {boolean} withTrophy */
  draw(found, withTrophy) {
    const { month, trophy: won, next } = found.month;
    const first = new Date(`${month}-01T12:00`);
    this.#first = first;
    /** @param {number} day */
    const dateOf = (day) => new Date(first.getFullYear(), first.getMonth(), day, 12);
    const blanks = (first.getDay() + 7 - firstWeekday()) % 7;
    const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
    const weekdays = Array.from({ length: 7 }, (_, index) => {
      const initial = dateOf(1 - blanks + index).toLocaleDateString(locale(), {
        weekday: "narrow",
      });
      return el("span", { "aria-hidden": "true" }, initial);
    });
    const dates = Array.from({ length }, (_, index) => dateOf(index + 1));
    this.#month.replaceChildren(t("month-name", { day: dayOf(first) }));
    this.#prize.hidden = !withTrophy;
    this.#prize.classList.toggle("reached", won !== null);
    this.#prize.replaceChildren(
      trophy(won ?? "bronze", month),
      el(
        "span",
        {},
        won && el("b", {}, t(`trophy-${won}`)),
        " ",
        next && t(`trophy-${next.trophy}.next`, { count: next.days }),
      ),
    );
    const gaps = Array.from({ length: blanks }, () => el("span"));
    this.#days.replaceChildren(
      ...weekdays,
      ...gaps,
      ...dates.map((date) => this.#cell(date, found)),
    );
    enable(this.#earlier, dayOf(first) > found.firstDay);
    enable(this.#later, month < found.today.slice(0, 7));
  }

  /** @param {number} months */
  #turn(months) {
    const month = dayOf(new Date(this.#first.getFullYear(), this.#first.getMonth() + months, 1));
    return this.#choose({ month });
  }

  /** A day, with a dot for each of its four parts that is done. @param {Date} date @param {Day} found */
  #cell(date, found) {
    const day = dayOf(date);
    const done = found.month.days[day];
    const games = (done?.games ?? []).map((game) => t(`game-${game}`));
    if (done?.puzzle) games.push(t("day-puzzle"));
    const state = done?.onTime ? "won" : done ? "made-up" : "open";
    const dots = el("i", { "aria-hidden": "true" }, "•".repeat(games.length));
    const control = button([String(date.getDate()), dots], () => this.#choose({ day }), {
      class: state,
      "aria-label": t(`daily-day-${state}`, { day, games }),
      "aria-current": day === found.today && "date",
      "aria-pressed": String(day === found.day),
    });
    control.disabled = day > found.today || day < found.firstDay;
    return control;
  }
}
