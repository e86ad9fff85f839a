// Today: the day's three deals and its puzzle, then friends and the calendar.

import { fetchPuzzles } from "../actions/learning.js";
import { shareDay } from "../actions/sharing.js";
import { banner } from "../art/scene.js";
import { leaving, openDialog, redrawAtMidnight } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../words/words.js";
import { Calendar } from "./calendar.js";
import { dayTable, linkField, weekTable } from "./friends.js";
import { partButtons, saverOf, streakOf } from "./parts.js";

/** @import { Needs } from "../actions/panel.js" */

/** From Sunday. The week goes north, as its deals get harder. */
const SCENES = /** @type {const} */ ([
  "lights",
  "coast",
  "forest",
  "tundra",
  "tundra",
  "ice",
  "ice",
]);

/** @param {Needs} needs @param {string} [day] today, if none is given @param {boolean} [answering] a friend's link has led here */
export async function openToday(needs, day, answering) {
  const { session, settings } = needs;
  fetchPuzzles();
  /** @type {{day?: string, month?: string}} */
  let choice = { day };
  const picture = el("div", { "aria-live": "polite" });
  const ofDay = el("div", { class: "stack" });
  const ofWeek = el("div", { class: "stack" });
  const calendar = new Calendar(async (chosen) => {
    choice = "day" in chosen ? chosen : { ...choice, ...chosen };
    await draw();
    if ("day" in chosen) ofDay.querySelector("button")?.focus();
  });

  async function draw() {
    const found = await session.ask("day.show", choice);
    const isToday = found.day === found.today;
    const played = Object.keys(found.scores).length > 0;
    const heading = el("h3", {}, t(isToday ? "daily-today" : "daily-other-day", found));
    const scene = SCENES[new Date(`${found.day}T12:00`).getDay()];
    const replying = answering && found.day === day;
    const share = button(
      [icon("share"), t(replying ? "share-answer" : "share-my-day")],
      () => shareDay(session, settings, found.day),
      { class: (played || replying) && "primary" },
    );
    const retry = leaving(() => session.change("learning.mistake"));
    const due = isToday && found.mistakesDue;
    const rows = [
      saverOf(found, needs),
      partButtons(found, needs),
      el("div", { class: "buttons main" }, share),
      dayTable(found, needs),
      due && button(t("learn-mistakes-due", { count: due }), retry, { class: "waits" }),
    ];
    session.playerName = found.name;
    picture.replaceChildren(banner(scene, el("div", {}, heading, streakOf(found))));
    ofDay.replaceChildren(...rows.filter((row) => row instanceof Node));
    ofWeek.replaceChildren(...weekTable(found, needs, draw));
    calendar.draw(found, settings.showsStars);
  }

  await draw();
  const dialog = openDialog(
    "daily",
    t("bar-daily"),
    picture,
    el(
      "div",
      { class: "halves" },
      el("div", { class: "stack" }, ofDay, ofWeek),
      el(
        "div",
        { class: "stack" },
        ...calendar.rows,
        el("small", {}, t("daily-about")),
        linkField(needs),
      ),
    ),
  );
  redrawAtMidnight(dialog, draw);
}
