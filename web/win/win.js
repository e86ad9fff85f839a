// The dialog of a win: its stars and figures, what it moved, and where to go on.

import { shareDay, shareDeal } from "../actions/sharing.js";
import { badge } from "../art/badges.js";
import { rivalList } from "../day/marks.js";
import { isDone, PARTS, partButtons, saverOf, streakOf } from "../day/parts.js";
import { openMilestones } from "../dialogs/milestones.js";
import { labels } from "../dialogs/parts.js";
import { isLevel } from "../engine/games.js";
import { openMap } from "../journey/map.js";
import { stretchOf } from "../journey/stops.js";
import { figures, leaving, openDialog, redrawAtMidnight } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { installRoute } from "../ui/installing.js";
import { duration, number, t, titleOf } from "../words/words.js";
import { starsOf } from "./stars.js";

/** @import { Needs as PanelNeeds } from "../actions/panel.js" */
/** @import { Reviews } from "../actions/reviewing.js" */
/** @import { Day } from "../engine/protocol/day.d.ts" */
/** @import { Standing } from "../engine/protocol/results.d.ts" */
/** @import { Score, Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @typedef {PanelNeeds & {reviews: Reviews}} Needs */

/** Until so many wins, little is lost by moving to the installed game. */
const EARLY_WINS = 3;

/** @param {Needs} needs @param {() => unknown} install */
export async function openWin(needs, install) {
  const { session, settings } = needs;
  const standing = await session.ask("results.win");
  const { snapshot } = session;
  if (snapshot?.state !== "won" || !snapshot.win) return;
  const withGoals = settings.showsStars;
  const day = el("div", { class: "stack", hidden: !standing.daily });
  if (standing.daily) day.append(...restOfDay(standing.daily, needs));
  const buttons = waysOn(snapshot, standing, needs, install);
  const dialog = openDialog(
    "win",
    t("win-title"),
    resultOf(snapshot, snapshot.win, standing, needs),
    el(
      "div",
      { class: "stack" },
      ...(withGoals ? gains(snapshot, standing, needs) : []),
      day,
      ...buttons,
    ),
  );
  // The focus must not scroll the stars out of sight.
  buttons[0]?.querySelector("button")?.focus({ preventScroll: true });
  for (const type of ["pointerdown", "keydown"]) {
    dialog.addEventListener(type, () => {
      for (const animation of dialog.getAnimations({ subtree: true })) animation.finish();
    });
  }
  redrawAtMidnight(dialog, async () => {
    day.replaceChildren(...restOfDay(await session.ask("day.show"), needs));
  });
}

/** @param {Snapshot} snapshot @param {Score} win @param {Standing} standing @param {Needs} needs */
function resultOf(snapshot, win, standing, { settings }) {
  const { practice, level, par, anyCard, faceUp } = snapshot;
  /** @type {[string, string][]} */
  const scores = [
    [t("win-time"), duration(win.ms)],
    [t("win-moves"), number(win.moves)],
  ];
  if (standing.first && !practice && !standing.daily)
    scores.push([t("win-streak"), number(standing.streak)]);
  const title = titleOf(snapshot);
  const kind = labels(
    isLevel(level) && t(`level-${level}`),
    anyCard && t("tag-any-card"),
    faceUp && t("tag-face-up"),
  );
  const starred = settings.showsStars && !practice;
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
    starred && starsOf(standing, win.moves, par ?? 0),
    figures(scores),
    rivalList(standing.rivals, settings),
    remark && el("p", { class: "best" }, remark),
  );
}

/** What the win moved: the journey, a felt, milestones. @param {Snapshot} snapshot @param {Standing} standing @param {Needs} needs */
function gains({ deal }, { journey, felt, stars, milestones }, needs) {
  const { session, settings } = needs;
  const gained = stars.filter((star) => star.new).length;
  const earned = milestones.map((id) =>
    button([badge(id), t("milestone-new", { name: t(`milestone-${id}`) })], () =>
      openMilestones(session),
    ),
  );
  if (felt) {
    const label = [icon("map"), t("felt-new", { name: t(`region-${felt}`) })];
    const use = button(label, () => {
      settings.set({ felt });
      use.setAttribute("aria-pressed", "true");
    });
    earned.unshift(use);
  }
  return [
    journey && deal && stretchOf(journey, deal, gained, settings, () => openMap(needs)),
    earned.length > 0 && el("div", { class: "gains" }, ...earned),
  ];
}

/** Two rows of buttons. The first of all is the main one. @param {Snapshot} snapshot @param {Standing} standing @param {Needs} needs @param {() => unknown} install */
function waysOn(snapshot, { journey, rivals, harder, forPar, wins }, needs, install) {
  const { session, settings, dealing, reviews } = needs;
  const withGoals = settings.showsStars;
  const answering = rivals.length > 0 && !snapshot.practice;
  const share = button([icon("share"), t(answering ? "share-answer" : "win-share")], () =>
    shareDeal(session, settings),
  );
  const stop = journey?.next;
  const main = [
    answering && share,
    stop &&
      button(
        t("journey-next"),
        leaving(() => dealing.toStop(snapshot.game, stop.id)),
      ),
    button(
      t(stop ? "bar-newDeal" : "win-next"),
      leaving(() => dealing.newDeal()),
    ),
    withGoals &&
      harder &&
      button(
        t("try-level", { level: t(`level-${harder}`) }),
        leaving(() => dealing.newDealAt(harder)),
      ),
  ].filter((each) => each instanceof Node);
  main[0]?.classList.add("primary");
  const others = [
    !answering && share,
    button([icon("review"), t("review")], leaving(reviews.review)),
    withGoals &&
      forPar &&
      button(
        [icon("restart"), t("win-for-par")],
        leaving(() => dealing.tryForPar(snapshot)),
      ),
    wins <= EARLY_WINS &&
      installRoute() !== null &&
      button([icon("install"), t("install-title")], install),
  ];
  return [
    el("div", { class: "buttons main" }, ...main),
    el("div", { class: "buttons" }, ...others),
  ];
}

/** @param {Day} today @param {Needs} needs */
function restOfDay(today, needs) {
  const left = PARTS.filter((part) => !isDone(today, part));
  return [
    streakOf(today),
    saverOf(today, needs) || "",
    el("h3", {}, t(left.length ? "win-daily-left" : "win-daily-all")),
    left.length
      ? partButtons(today, needs, left)
      : button(t("share-my-day"), () => shareDay(needs.session, needs.settings, today.day)),
  ];
}

/** @param {Score} win @param {Standing} standing */
function amongOwn({ ms, moves }, { first, best, rivals }) {
  if (!first) return rivals.length ? null : t("win-again");
  if (!best) return null;
  if (ms < best.ms) return t(moves < best.moves ? "win-best-both" : "win-best-time");
  if (moves < best.moves) return t("win-best-moves");
  return t("win-best", { time: duration(best.ms), count: best.moves });
}
