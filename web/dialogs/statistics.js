import { el, svg } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { say } from "../ui/messages.js";
import { duration, number, t, titleOf } from "../words/words.js";
import { figures, gameTabs, leaving, openDialog, when } from "./dialog.js";

/** @import { App } from "../app/app.js" */
/** @import { Bests, Result, Summary } from "../app/types.js" */

const CHART = { width: 300, height: 56, bar: 10 };

/** @param {Result} result */
const outcomeOf = ({ won, helped }) => (won ? (helped ? "aided" : "unaided") : "lost");

/** @param {App} app */
export async function openStatistics(app) {
  const { games, unreadable } = await app.statistics();
  const page = el("div", { class: "stack" });
  const tabs = gameTabs(app.session.snapshot?.game ?? "alaska", (game) => {
    const summary = games[game];
    const recent = summary.recent.map((result) => row(app, result));
    page.replaceChildren(
      figures([
        [t("statistics-played"), number(summary.played)],
        [
          t("statistics-won"),
          summary.played
            ? t("statistics-win-rate", {
                wins: summary.wins.count,
                rate: summary.wins.count / summary.played,
              })
            : "0",
        ],
        [t("statistics-streak"), number(summary.streak)],
        [t("statistics-best-streak"), number(summary.bestStreak)],
      ]),
      bestsTable(summary),
      el("small", {}, t("statistics-help")),
      ...(recent.length
        ? [
            chart(summary.recent),
            el("h3", {}, t("statistics-recent")),
            el("ul", { class: "rows" }, ...recent),
          ]
        : [el("p", {}, t("statistics-none"))]),
    );
  });
  openDialog("statistics", t("statistics-title"), tabs, page);
  if (unreadable) say(t("statistics-unreadable", { count: unreadable }));
}

/** @param {Summary} summary */
function bestsTable({ unaided, wins }) {
  /** @param {string} name @param {(bests: Bests) => string | null} value */
  const line = (name, value) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name),
      ...[unaided, wins].map((bests) => el("td", {}, value(bests) ?? "–")),
    );
  const heads = [
    el("span", { class: "unseen" }, t("statistics-bests")),
    t("statistics-unaided"),
    t("statistics-all"),
  ];
  return el(
    "table",
    {},
    el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head))),
    line(t("statistics-wins"), ({ count }) => number(count)),
    line(t("statistics-time"), ({ fastest }) => fastest && duration(fastest.ms)),
    line(t("statistics-moves"), ({ shortest }) => shortest && number(shortest.moves)),
  );
}

/** A bar for each game, oldest first. The list below it says the same in words. @param {Result[]} recent */
function chart(recent) {
  const longest = Math.max(1, ...recent.map(({ ms }) => ms));
  const bars = [...recent].reverse().map((result, index) => {
    const height = 4 + ((CHART.height - 6) * result.ms) / longest;
    const box = { x: index * CHART.bar + 1, y: CHART.height - 1 - height, width: CHART.bar - 3 };
    return svg("rect", { ...box, height, rx: 1.5, class: outcomeOf(result) });
  });
  const keys = ["unaided", "aided", "lost"].map((kind) =>
    el("span", { class: kind }, t(`outcome-${kind}`)),
  );
  const viewBox = `0 0 ${CHART.width} ${CHART.height}`;
  return el(
    "figure",
    { class: "chart" },
    el("h3", {}, t("statistics-chart")),
    svg("svg", { viewBox, "aria-hidden": "true" }, ...bars),
    el("figcaption", { class: "legend" }, ...keys),
  );
}

/** @param {App} app @param {Result} result */
function row({ archive, dialogs, dealing }, result) {
  const [title, date] = [titleOf(result), when(result.at)];
  const outcome = t(`outcome-${outcomeOf(result)}`);
  const replay = async () => {
    const entry = await archive.game(result.id);
    if (entry) await leaving(() => dialogs.watch(entry))();
    else say(t("statistics-moves-gone"));
  };
  return el(
    "li",
    {},
    el(
      "div",
      { class: "row" },
      el("b", {}, title),
      el(
        "small",
        {},
        t("statistics-result", {
          outcome,
          count: result.moves,
          time: duration(result.ms),
          when: date,
        }),
      ),
    ),
    iconButton("review", t("statistics-replay", { title, when: date }), replay),
    iconButton(
      "restart",
      t("statistics-again", { title, when: date }),
      leaving(() => dealing.typed(result.deal, result.game)),
    ),
  );
}
