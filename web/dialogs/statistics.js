import { shareWin } from "../actions/sharing.js";
import { banner } from "../art/scene.js";
import { GAMES } from "../engine/games.js";
import { figures, gameTabs, leaving, openDialog, when } from "../ui/dialog.js";
import { button, el, svg } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { say } from "../ui/messages.js";
import { duration, number, t, titleOf } from "../words/words.js";
import { openMilestones } from "./milestones.js";
import { labels, starRow } from "./parts.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Ask } from "../engine/protocol/index.d.ts" */
/** @import { Bests, Run, GameResult, LevelOrNone, Statistics } from "../engine/protocol/results.d.ts" */
/** @import { Reviews } from "../actions/reviewing.js" */

/** @import { Settings } from "../store/settings.js" */
/** @typedef {{session: Session, settings: Settings, dealing: Dealing, reviews: Reviews}} Needs */
/** @typedef {Ask<"results.statistics">} Choice */

const SCENES = /** @type {const} */ ({ alaska: "coast", russian: "tundra", yukon: "forest" });
const CHART = { width: 300, height: 56, bar: 10 };

/** @param {GameResult} result */
const outcomeOf = ({ won, helped }) => (won ? (helped ? "aided" : "unaided") : "lost");

/** @param {number} wins @param {number} played */
const winRate = (wins, played) =>
  played ? t("statistics-win-rate", { wins, rate: wins / played }) : "–";

/** @param {Needs} needs */
export async function openStatistics(needs) {
  const { session } = needs;
  const { game = GAMES[0], faceUp = false, anyCard = false } = session.snapshot ?? {};
  /** @type {Choice} */
  let choice = { game, faceUp, anyCard, level: "all" };
  const tabs = gameTabs((chosen) => choose({ game: chosen }));
  const page = el("div", { class: "halves" });
  const picture = el("div");

  /** @param {Partial<Choice>} change */
  async function choose(change) {
    const asked = { ...choice, ...change };
    choice = asked;
    const found = await session.ask("results.statistics", asked);
    const focused = document.activeElement?.getAttribute("data-choice");
    tabs.mark(asked.game);
    const [summary, games] = contents(found, needs);
    picture.replaceChildren(banner(SCENES[asked.game], shelf));
    page.replaceChildren(
      el("div", { class: "stack" }, ...filters(found, asked, choose), ...summary),
      el("div", { class: "stack" }, ...games),
    );
    const again = page.querySelector(`[data-choice="${focused}"]`);
    if (again instanceof HTMLElement) again.focus();
    return found;
  }

  const shelf =
    needs.settings.showsStars &&
    button([icon("medal"), t("milestones-title")], () => openMilestones(session), {
      class: "earned",
    });
  const { unreadable } = await choose({});
  openDialog("statistics", t("statistics-title"), picture, tabs.row, page);
  if (unreadable) say(t("statistics-unreadable", { count: unreadable }));
}

/** Each level shows its wins, and opens its own figures. @param {Statistics} found @param {Choice} choice @param {(change: Partial<Choice>) => unknown} choose */
function filters({ levels, someFaceUp, someAnyCard }, { level, faceUp, anyCard }, choose) {
  const tiles = Object.entries(levels).map(([name, { played, wins }]) =>
    button(
      [
        el("b", {}, t(name === "other" ? "statistics-other" : `level-${name}`)),
        el("small", {}, played ? t("statistics-wins-of", { wins, played }) : "–"),
      ],
      () => choose({ level: name === level ? "all" : /** @type {LevelOrNone} */ (name) }),
      { "aria-pressed": String(name === level), "data-choice": name },
    ),
  );
  const row = el(
    "div",
    { class: "levels", role: "group", "aria-label": t("deal-level") },
    ...tiles,
  );
  /** @param {"faceUp" | "anyCard"} name @param {boolean} on */
  const apart = (name, on) =>
    button(t(`setting-${name}`), () => choose({ [name]: !on }), {
      "aria-pressed": String(on),
      "data-choice": name,
    });
  const kinds = [
    (someFaceUp || faceUp) && apart("faceUp", faceUp),
    (someAnyCard || anyCard) && apart("anyCard", anyCard),
  ];
  return kinds.some(Boolean) ? [el("div", { class: "buttons" }, ...kinds), row] : [row];
}

/** @param {Statistics} found @param {Needs} needs */
function contents(found, needs) {
  const { played, won, streak, bestStreak, trend, recent } = found;
  const help = el("small", {}, t("statistics-help"));
  if (!played) return [[el("p", {}, t("statistics-none"))], [help]];
  const summary = [
    figures([
      [t("statistics-played"), number(played)],
      [t("statistics-won"), winRate(won.wins, played)],
      [t("statistics-streak"), number(streak)],
      [t("statistics-best-streak"), number(bestStreak)],
    ]),
    ...(trend ? [trendTable(...trend)] : []),
    bestsTable(found),
    help,
  ];
  const games = [
    chart(recent),
    el("h3", {}, t("statistics-recent")),
    el("ul", { class: "rows" }, ...recent.map((result) => row(result, needs))),
  ];
  return [summary, games];
}

/** @param {string} name @param {string[]} heads @param {[string, ...(string | Node)[]][]} lines */
function table(name, heads, lines) {
  return el(
    "table",
    {},
    el("tr", {}, ...[name, ...heads].map((head) => el("th", { scope: "col" }, head))),
    ...lines.map(([label, ...cells]) =>
      el("tr", {}, el("th", { scope: "row" }, label), ...cells.map((cell) => el("td", {}, cell))),
    ),
  );
}

/** @param {Statistics} found */
function bestsTable({ unaided, won }) {
  /** @param {(bests: Bests) => string} value */
  const both = (value) => [unaided, won].map((bests) => (bests.wins ? value(bests) : "–"));
  return table(
    t("statistics-bests"),
    [t("statistics-unaided"), t("statistics-all")],
    [
      [t("statistics-wins"), ...both(({ wins }) => number(wins))],
      [t("statistics-time"), ...both(({ ms }) => duration(ms))],
      [t("statistics-moves"), ...both(({ moves }) => number(moves))],
    ],
  );
}

/** The latest games beside as many before them. @param {Run} earlier @param {Run} later */
function trendTable(earlier, later) {
  /** @param {string} text @param {number} gain */
  const marked = (text, gain) => {
    if (!gain) return text;
    const way = gain > 0 ? "better" : "worse";
    return el(
      "span",
      { class: way },
      text,
      el("span", { class: "unseen" }, " ", t(`trend-${way}`)),
    );
  };
  const [before, now] = [earlier, later].map(({ ms }) => (ms === null ? "–" : duration(ms)));
  const comparable = earlier.ms !== null && later.ms !== null && before !== now;
  const count = later.played;
  return table(
    t("trend-title"),
    [t("trend-earlier", { count }), t("trend-later", { count })],
    [
      [
        t("statistics-won"),
        winRate(earlier.wins, count),
        marked(winRate(later.wins, count), later.wins - earlier.wins),
      ],
      [
        t("trend-time"),
        String(before),
        marked(String(now), comparable ? Number(earlier.ms) - Number(later.ms) : 0),
      ],
    ],
  );
}

/** A bar for each game, oldest first. The list below it says the same in words. @param {GameResult[]} recent */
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

/** @param {GameResult} result @param {Needs} needs */
function row(result, { session, settings, dealing, reviews }) {
  const { id, won, level, moves, ms } = result;
  const names = { title: titleOf(result), when: when(result.at) };
  const outcome = t(`outcome-${outcomeOf(result)}`);
  const summary = t("statistics-result", { ...names, outcome, count: moves, time: duration(ms) });
  const title = el(
    "b",
    {},
    names.title,
    ...labels(level && t(`level-${level}`)),
    won && starRow(result.stars, settings),
  );
  return el(
    "li",
    {},
    el("div", { class: "row" }, title, el("small", {}, summary)),
    won &&
      iconButton("share", t("statistics-share", names), () => shareWin(session, settings, result)),
    // The dialog stays, to say so, if the game's moves are gone.
    iconButton("review", t("statistics-replay", names), () =>
      reviews.watch(id).then(leaving(() => {})),
    ),
    iconButton(
      "restart",
      t("statistics-again", names),
      leaving(() => dealing.again(result)),
    ),
  );
}
