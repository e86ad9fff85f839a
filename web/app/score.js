// The lines that say which game is on the table, and how it stands.

import { isLevel } from "../engine/games.js";
import { button, el, setText } from "../ui/dom.js";
import { duration, t } from "../words/words.js";

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../store/settings.js" */

/** @param {Session} session @param {Settings} settings @param {() => unknown} choose */
export function scoreLines(session, settings, choose) {
  const game = el("b");
  const deal = el("span");
  const moves = el("span");
  const time = el("span");
  const kind = el("span", { class: "kind" });
  const goal = el("p", { class: "goal" });
  const verdict = el("p", { class: "verdict", "aria-live": "polite" });
  const clock = el(
    "span",
    { class: "clock" },
    el("span", { class: "unseen" }, t("score-time"), " "),
    time,
  );
  const title = el("span", { class: "title" }, game, " ", deal);
  const tally = el("p", { class: "tally" }, moves, " ", clock);
  const name = button(el("span", {}, title, " ", kind), choose, { title: t("choose-title") });

  session.clock.onTick = () => {
    const { snapshot } = session;
    setText(time, duration(snapshot?.analysis ? snapshot.ms : session.clock.ms));
  };
  /** @param {Snapshot | null} snapshot */
  const drawGoal = (snapshot) =>
    setText(goal, snapshot ? goalOf(snapshot, settings.values.goals) : "");
  session.follow((snapshot) => {
    setText(game, t(`game-${snapshot.game}`));
    setText(deal, snapshot.deal ? t("deal-numbered", { deal: snapshot.deal }) : "");
    setText(moves, t("moves", { count: snapshot.moves }));
    setText(kind, kindOf(snapshot));
    name.classList.toggle("no-kind", !kind.textContent);
    drawGoal(snapshot);
    setText(verdict, snapshot.verdict ? t(`tag-${snapshot.verdict}`) : "");
    verdict.dataset.verdict = snapshot.verdict ?? "";
  });
  settings.follow(() => drawGoal(session.snapshot));

  return el("div", { id: "score" }, name, tally, el("div", { class: "tags" }, verdict, goal));
}

/** @param {Snapshot} snapshot */
function kindOf({ level, daily, practice, faceUp, anyCard, stop }) {
  const tags = [
    isLevel(level) && t(`level-${level}`),
    stop && t("tag-stop", { stop }),
    anyCard && t("tag-any-card"),
    practice ? t("tag-practice") : daily && t("tag-daily", { day: daily }),
    faceUp && t("tag-face-up"),
  ];
  return tags.filter(Boolean).join(" · ");
}

/** A friend's result to beat, or else par if the player wants it or plays for it. @param {Snapshot} snapshot @param {string} goals */
function goalOf({ challenge, par, chasingPar }, goals) {
  if (challenge) return t("tag-beat", { time: duration(challenge.ms), count: challenge.moves });
  const withPar = goals === "play" || (goals === "win" && chasingPar);
  return withPar && par ? t("tag-par", { par }) : "";
}
