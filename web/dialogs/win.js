import { shareLink } from "../actions/sharing.js";
import { GAMES } from "../engine/games.js";
import { LEVELS } from "../store/settings.js";
import { figures, leaving, openDialog, redrawAtMidnight } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { installRoute } from "../ui/installing.js";
import { duration, number, t, titleOf } from "../words/words.js";
import { openMilestones } from "./milestones.js";
import { labels, starsOf } from "./parts.js";
import { dailyDeals, streak } from "./today.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Reviews } from "../actions/reviewing.js" */
/** @import { Standing, Today } from "../engine/protocol/results.d.ts" */
/** @import { Score, Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../store/settings.js" */
/** @typedef {{session: Session, settings: Settings, dealing: Dealing, reviews: Reviews}} Needs */

/** Until so many wins, little is lost by moving to the installed game. */
const EARLY_WINS = 3;

/** @param {Needs} needs @param {() => unknown} install */
export async function openWin({ session, settings, dealing, reviews }, install) {
  const standing = await session.ask("results.win");
  const { snapshot } = session;
  if (snapshot?.state !== "won" || !snapshot.win) return;
  const { win, par, practice } = snapshot;
  const withGoals = settings.values.goals !== "off";

  const result = resultOf(snapshot, win, standing, withGoals);
  for (const id of withGoals ? standing.milestones.slice(-2) : []) {
    const label = [icon("medal"), t("milestone-new", { name: t(`milestone-${id}`) })];
    result.append(button(label, () => openMilestones(session), { class: "earned" }));
  }

  const daily = el("div", { class: "stack", hidden: !standing.daily });
  if (standing.daily) daily.append(...stillToWin(standing.daily, dealing));
  const next = button(
    t("win-next"),
    leaving(() => dealing.newDeal()),
    { class: "primary" },
  );
  const harder = withGoals && standing.harder;
  const missedPar = withGoals && !practice && par && win.moves > par;
  const early = standing.wins <= EARLY_WINS && installRoute() !== null;
  const onward = el(
    "div",
    { class: "stack" },
    daily,
    el(
      "div",
      { class: "buttons main" },
      next,
      harder &&
        button(
          t("try-level", { level: t(`level-${harder}`) }),
          leaving(() => dealing.newDealAt(harder)),
        ),
    ),
    el(
      "div",
      { class: "buttons" },
      button([icon("share"), t("win-share")], () => shareLink(session, "deal")),
      button([icon("review"), t("review")], leaving(reviews.review)),
      Boolean(missedPar) &&
        button(
          [icon("restart"), t("win-for-par")],
          leaving(() => dealing.again(snapshot)),
        ),
      early && button([icon("install"), t("install-title")], install),
    ),
  );

  const dialog = openDialog("win", t("win-title"), result, onward);
  next.focus();
  redrawAtMidnight(dialog, async () => {
    daily.replaceChildren(...stillToWin(await session.ask("results.today"), dealing));
  });
}

/** @param {Snapshot} snapshot @param {Score} win @param {Standing} standing @param {boolean} withStars */
function resultOf(snapshot, win, standing, withStars) {
  const { challenge, practice, level, par, anyCard, faceUp } = snapshot;
  /** @type {[string, string][]} */
  const scores = [
    [t("win-time"), duration(win.ms)],
    [t("win-moves"), number(win.moves)],
  ];
  if (!practice && !standing.daily) scores.push([t("win-streak"), number(standing.streak)]);
  const stars = starsOf({ ...win, par }).map(([name, earned]) =>
    el(
      "li",
      { class: earned && "earned" },
      icon("star"),
      name,
      el("span", { class: "unseen" }, ": ", t("star-earned", { earned })),
    ),
  );
  const title = titleOf(snapshot);
  const kind = labels(
    LEVELS.some((each) => each === level) && t(`level-${level}`),
    anyCard && t("tag-any-card"),
    faceUp && t("tag-face-up"),
  );
  const starred = withStars && !practice;
  const remark = practice ? t("win-practice") : amongOwn(win, standing);
  return el(
    "div",
    { class: "stack" },
    el(
      "p",
      { class: "won-game" },
      starred ? title : t(win.helped ? "win-aided" : "win-unaided", { title }),
      ...kind,
    ),
    starred && el("ul", { class: "stars" }, ...stars),
    figures(scores),
    challenge && el("p", { class: "best" }, againstFriend(win, challenge)),
    remark && !(challenge && !standing.first) && el("p", { class: "best" }, remark),
  );
}

/** @param {Today} today @param {Dealing} dealing */
function stillToWin(today, dealing) {
  const left = GAMES.filter((game) => today.deals[game] !== "won");
  const heading = el("h3", {}, t(left.length ? "win-daily-left" : "win-daily-all"));
  return [streak(today), heading, left.length ? dailyDeals(today, dealing, left) : ""];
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
