import { shareLink } from "../actions/sharing.js";
import { GAMES } from "../engine/games.js";
import { figures, leaving, openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { installRoute } from "../ui/installing.js";
import { duration, number, t, titleOf } from "../words/words.js";
import { dailyStreak, todaysDeals } from "./today.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Score } from "../engine/protocol/shapes.d.ts" */
/** @import { Standing, Today } from "../engine/protocol/records.d.ts" */
/** @import { Reviews } from "../actions/reviewing.js" */

/** Until so many wins, little is lost by moving to the installed game. */
const EARLY_WINS = 3;

/** @param {{session: Session, dealing: Dealing, reviews: Reviews, install(): unknown}} needs */
export async function openWin({ session, dealing, reviews, install }) {
  const standing = await session.ask("records.win");
  const { snapshot } = session;
  if (snapshot?.state !== "won" || !snapshot.win) return;
  const { win, challenge, practice } = snapshot;
  /** @type {[string, string][]} */
  const scores = [
    [t("win-time"), duration(win.ms)],
    [t("win-moves"), number(win.moves)],
  ];
  if (!practice && !standing.daily) scores.push([t("win-streak"), number(standing.streak)]);
  const remark = practice ? t("win-practice") : amongOwn(win, standing);
  const next = button(
    t("win-next"),
    leaving(() => dealing.newDeal()),
    { class: "primary" },
  );
  const early = standing.wins <= EARLY_WINS && installRoute() !== null;
  const result = el(
    "div",
    { class: "stack" },
    el("small", {}, t(win.helped ? "win-aided" : "win-unaided", { title: titleOf(snapshot) })),
    figures(scores),
    challenge && el("p", { class: "best" }, againstFriend(win, challenge)),
    remark && el("p", { class: "best" }, remark),
    standing.daily && dailyStreak(standing.daily),
  );
  const onward = el(
    "div",
    { class: "stack" },
    ...(standing.daily ? stillToWin(standing.daily, dealing) : []),
    next,
    el(
      "div",
      { class: "buttons" },
      button([icon("share"), t("win-share")], () => shareLink(session, "deal")),
      button([icon("review"), t("review")], leaving(reviews.review)),
      early && button([icon("install"), t("install-title")], install),
    ),
  );
  openDialog("win", t("win-title"), result, onward);
  next.focus();
}

/** @param {Today} today @param {Dealing} dealing */
function stillToWin(today, dealing) {
  const left = GAMES.filter((game) => today.deals[game] !== "won");
  const heading = el("h3", {}, t(left.length ? "win-daily-left" : "win-daily-all"));
  return [heading, left.length > 0 && todaysDeals(today, dealing, left)];
}

/** @param {Score} win @param {Standing} standing */
function amongOwn({ ms, moves }, { first, best }) {
  if (!first) return t("win-again");
  if (!best) return null;
  if (ms < best.ms) return t(moves < best.moves ? "win-best-both" : "win-best-time");
  if (moves < best.moves) return t("win-best-moves");
  return t("win-best", { time: duration(best.ms), count: best.moves });
}

/** Times are compared as they are shown, in whole seconds. @param {Score} win @param {Score} friend */
function againstFriend(win, friend) {
  const seconds = Math.floor(win.ms / 1000) - Math.floor(friend.ms / 1000);
  const moves = win.moves - friend.moves;
  /** @param {number} by */
  const way = (by) => (by < 0 ? "less" : by > 0 ? "more" : "same");
  return [
    t("win-friend", { time: duration(friend.ms), count: friend.moves, helped: friend.helped }),
    t(`win-friend-time-${way(seconds)}`, { time: duration(Math.abs(seconds) * 1000) }),
    t(`win-friend-moves-${way(moves)}`, { count: Math.abs(moves) }),
  ].join(" ");
}
