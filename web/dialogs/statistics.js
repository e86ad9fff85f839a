import { el, svg } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { say } from "../ui/messages.js";
import { statistics as text } from "../words/dialogs.js";
import { duration, number, words } from "../words/table.js";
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
        [text.played, number(summary.played)],
        [text.won, text.winRate(summary.wins.count, summary.played)],
        [text.streak, number(summary.streak)],
        [text.bestStreak, number(summary.bestStreak)],
      ]),
      bestsTable(summary),
      el("small", {}, text.help),
      ...(recent.length
        ? [chart(summary.recent), el("h3", {}, text.recent), el("ul", { class: "rows" }, ...recent)]
        : [el("p", {}, text.none)]),
    );
  });
  openDialog("statistics", text.title, tabs, page);
  if (unreadable) say(text.unreadable(unreadable));
}

/** @param {Summary} summary */
function bestsTable({ unaided, wins }) {
  /** @param {string} name @param {(bests: Bests) => string | null} value */
  const line = (name, value) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name),
      ...[unaided, wins].map((bests) => el("td", {}, value(bests) ?? text.nothing)),
    );
  const heads = [el("span", { class: "unseen" }, text.bests), text.unaided, text.all];
  return el(
    "table",
    {},
    el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head))),
    line(text.wins, ({ count }) => number(count)),
    line(text.time, ({ fastest }) => fastest && duration(fastest.ms)),
    line(text.moves, ({ shortest }) => shortest && number(shortest.moves)),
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
  const keys = Object.entries(text.outcomes).map(([kind, name]) =>
    el("span", { class: kind }, name),
  );
  const viewBox = `0 0 ${CHART.width} ${CHART.height}`;
  return el(
    "figure",
    { class: "chart" },
    el("h3", {}, text.chart),
    svg("svg", { viewBox, "aria-hidden": "true" }, ...bars),
    el("figcaption", { class: "legend" }, ...keys),
  );
}

/** @param {App} app @param {Result} result */
function row({ archive, dialogs, dealing }, result) {
  const [title, date] = [words.title(result), when(result.at)];
  const outcome = text.outcomes[outcomeOf(result)];
  const replay = async () => {
    const entry = await archive.game(result.id);
    if (entry) await leaving(() => dialogs.watch(entry))();
    else say(text.movesGone);
  };
  return el(
    "li",
    {},
    el(
      "div",
      { class: "row" },
      el("b", {}, title),
      el("small", {}, text.result(outcome, result.moves, result.ms, date)),
    ),
    iconButton("review", text.replay(title, date), replay),
    iconButton(
      "restart",
      text.again(title, date),
      leaving(() => dealing.typed(result.deal, result.game)),
    ),
  );
}
