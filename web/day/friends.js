// Friends in Today: their day beside the player's, the last seven days, and the score against each.

import { Refusal } from "../engine/requests.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../ui/messages.js";
import { askForName, nameOf } from "../ui/names.js";
import { shown } from "../ui/shown.js";
import { locale, number, refusalOf, t } from "../words/words.js";
import { leadOf, markOf } from "./marks.js";
import { PARTS, partName } from "./parts.js";

/** @import { Needs } from "../actions/panel.js" */
/** @import { Day, Friend, Scores } from "../engine/protocol/day.d.ts" */
/** @import { Child } from "../ui/dom.js" */

/** The results of the day that is shown, of all who have sent any. @param {Day} found @param {Needs} needs */
export function dayTable({ scores, friends }, { settings }) {
  const played = friends.filter((friend) => Object.keys(friend.scores).length);
  if (!played.length) return null;
  /** @param {Scores} marks */
  const cells = (marks) =>
    PARTS.map((part) => {
      const mark = marks[part];
      return mark ? [markOf(mark, settings), leadOf(mark.lead)] : ["–"];
    });
  return table("of-day", t("friends-day"), PARTS.map(partName), [
    [t("friends-you"), cells(scores)],
    ...played.map((friend) => /** @type {Row} */ ([nameOf(friend.name), cells(friend.scores)])),
  ]);
}

/** @param {Day} found @param {Needs} needs @param {() => unknown} redraw */
export function weekTable({ week, friends }, { session, settings }, redraw) {
  if (!friends.length) return [];
  /** Its stars, or with stars hidden its wins; and a tick for the puzzle. @param {Scores} scores */
  function cell({ puzzle, ...deals }) {
    const wins = Object.values(deals).flatMap((mark) => ("stars" in mark ? [mark.stars] : []));
    const hidden = !settings.showsStars;
    const count = hidden ? wins.length : wins.flat().length;
    const solved = puzzle && "outcome" in puzzle && puzzle.outcome !== "failed";
    const said = [t(hidden ? "wins-count" : "stars-count", { count }), solved && t("puzzle-daily")];
    const seen = count ? `${number(count)}${hidden ? "✓" : "★"}` : solved ? "" : "–";
    const attributes = { role: "img", "aria-label": said.filter(Boolean).join(", ") };
    return [el("span", attributes, seen, solved && icon("puzzle"))];
  }

  /** @param {Friend} friend */
  function edit({ id: friend, name }) {
    const remove = button(t("friend-remove"), async () => {
      await session.ask("friends.remove", { friend });
      remove.closest("dialog")?.close();
      await redraw();
    });
    const words = { title: t("friend-edit"), label: t("friend-name"), done: t("friend-rename") };
    const rename = (/** @type {string} */ name) =>
      session.ask("friends.name", { friend, name }).then(redraw);
    askForName({ ...words, value: name }, rename, remove);
  }

  const weekdays = week.map(({ day }) =>
    new Date(`${day}T12:00`).toLocaleDateString(locale(), { weekday: "short" }),
  );
  const scoreboard = friends.map((friend) =>
    el(
      "li",
      {},
      button(
        [nameOf(friend.name), " ", el("span", {}, t("friend-score", { ...friend })), icon("edit")],
        () => edit(friend),
        { title: t("friend-edit") },
      ),
    ),
  );
  return [
    table("of-week", t("friends-week"), weekdays, [
      [t("friends-you"), week.map(({ scores }) => cell(scores))],
      ...friends.map((friend) => /** @type {Row} */ ([nameOf(friend.name), friend.week.map(cell)])),
    ]),
    el("ul", { class: "scoreboard", "aria-label": t("friends-title") }, ...scoreboard),
  ];
}

/** An installed iPhone app is handed no links, so they can be pasted. @param {Needs} needs */
export function linkField({ dealing }) {
  const label = t("friends-paste");
  const field = el("input", {
    type: "text",
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    enterkeyhint: "go",
  });
  const form = el("form", { class: "stack" }, field);
  /** @param {Event} event @param {string} text */
  async function follow(event, text) {
    event.preventDefault();
    try {
      await dealing.typed(text);
      form.closest("dialog")?.close();
    } catch (error) {
      field.value = text;
      if (!(error instanceof Refusal)) throw error;
      say(text.includes("=") ? shown("bad-link", { why: refusalOf(error) }) : t("friends-no-link"));
    }
  }
  field.addEventListener("paste", (event) =>
    follow(event, event.clipboardData?.getData("text") ?? ""),
  );
  form.addEventListener("submit", (event) => follow(event, field.value));
  return form;
}

/** @typedef {[name: Child, cells: Child[][]]} Row */

/** @param {string} kind @param {string} caption @param {string[]} heads @param {Row[]} rows */
const table = (kind, caption, heads, rows) =>
  el(
    "table",
    { class: `friends ${kind}` },
    el("caption", {}, caption),
    el("tr", {}, el("td"), ...heads.map((head) => el("th", { scope: "col" }, head))),
    ...rows.map(([name, cells]) =>
      el("tr", {}, el("th", { scope: "row" }, name), ...cells.map((cell) => el("td", {}, ...cell))),
    ),
  );
