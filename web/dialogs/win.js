import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { menu, win as text } from "../words/dialogs.js";
import { duration, number, words } from "../words/table.js";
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
    [text.time, duration(ms)],
    [text.moves, number(moves)],
  ];
  const scores = figures([...result, [text.streak, "–"]]);
  const best = el("p", { class: "best", role: "status" });
  const next = button(
    text.next,
    leaving(() => dealing.newDeal()),
    { class: "primary" },
  );
  const others = el(
    "div",
    { class: "buttons" },
    button([icon("share"), text.share], () => dialogs.share(true)),
    button(
      [icon("review"), text.review],
      leaving(() => dialogs.review()),
    ),
  );
  const about = el("small", {}, `${words.title(snapshot)}, ${helped ? text.aided : text.unaided}`);
  openDialog("win", text.title, about, scores, best, next, others);
  next.focus();

  const summary = (await app.statistics()).games[snapshot.game];
  scores.replaceWith(figures([...result, [text.streak, number(summary.streak)]]));
  // A win without help is measured against its own kind.
  const { fastest, shortest } = helped ? summary.wins : summary.unaided;
  if (snapshot.practice) best.textContent = text.practice;
  else if (again) best.textContent = text.again;
  else if (fastest && shortest) {
    const [isFastest, isShortest] = [fastest.id === snapshot.id, shortest.id === snapshot.id];
    best.textContent =
      isFastest || isShortest
        ? text.newBest(isFastest, isShortest)
        : text.best(fastest.ms, shortest.moves);
  }
  if (summary.wins.count <= EARLY_WINS && !invitations.installed) {
    others.append(button([icon("install"), menu.install], dialogs.install));
  }
}
