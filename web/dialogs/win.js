import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { duration, number, t, titleOf } from "../words/words.js";
import { figures, leaving, openDialog } from "./dialog.js";

/** @import { App } from "../app/app.js" */

/** Until so many wins, little is lost by moving to the installed game. */
const EARLY_WINS = 3;

/** @param {App} app @param {boolean} again after the win was undone */
export async function openWin(app, again) {
  const { session, dealing, dialogs, invitations } = app;
  const { snapshot } = session;
  if (snapshot?.state !== "won" || !snapshot.win) return;
  const { ms, moves, helped } = snapshot.win;
  /** @type {[string, string][]} */
  const result = [
    [t("win-time"), duration(ms)],
    [t("win-moves"), number(moves)],
  ];
  const scores = figures([...result, [t("win-streak"), "–"]]);
  const best = el("p", { class: "best", role: "status" });
  const next = button(
    t("win-next"),
    leaving(() => dealing.newDeal()),
    { class: "primary" },
  );
  const others = el(
    "div",
    { class: "buttons" },
    button([icon("share"), t("win-share")], () => dialogs.share(true)),
    button(
      [icon("review"), t("review")],
      leaving(() => dialogs.review()),
    ),
  );
  const about = el(
    "small",
    {},
    t(helped ? "win-aided" : "win-unaided", { title: titleOf(snapshot) }),
  );
  openDialog("win", t("win-title"), about, scores, best, next, others);
  next.focus();

  const summary = (await app.statistics()).games[snapshot.game];
  scores.replaceWith(figures([...result, [t("win-streak"), number(summary.streak)]]));
  // A win without help is measured against its own kind.
  const { fastest, shortest } = helped ? summary.wins : summary.unaided;
  if (snapshot.practice) best.textContent = t("win-practice");
  else if (again) best.textContent = t("win-again");
  else if (fastest && shortest) {
    const [isFastest, isShortest] = [fastest.id === snapshot.id, shortest.id === snapshot.id];
    best.textContent =
      isFastest || isShortest
        ? t(
            isFastest && isShortest
              ? "win-best-both"
              : isFastest
                ? "win-best-time"
                : "win-best-moves",
          )
        : t("win-best", { time: duration(fastest.ms), count: shortest.moves });
  }
  if (summary.wins.count <= EARLY_WINS && !invitations.installed) {
    others.append(button([icon("install"), t("install-title")], dialogs.install));
  }
}
