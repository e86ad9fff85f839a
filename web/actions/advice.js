// Hints, verdicts and dead ends. An answer about an earlier position is never shown.

import { clearNotice, notify } from "../ui/messages.js";
import { landing, shown, t } from "../words/words.js";

/** @import { App } from "../app/app.js" */
/** @import { Snapshot } from "../app/types.js" */

const PATIENCE_MS = 200;

export class Advice {
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  async hint() {
    const { settings, board, session } = this.#app;
    const peek = settings.values.hints === "peek";
    const answer = await this.#consult("hint", { peek });
    if (!answer || session.snapshot?.state === "won") return;
    const { move, reason, verdict } = answer;
    if (move) {
      const proven = verdict === "winnable" ? "advice-wins" : "advice-unsure";
      const text = shown(`hint-${reason.code}`, {
        ...reason,
        move: landing(move, session.snapshot),
      });
      notify([text, " ", t(peek ? proven : "advice-fair")], {}, () => board.mark({ move: null }));
      board.mark({ move });
    } else if (!this.#showDeadEnd(session.snapshot)) {
      if (verdict === "lost") this.#showLoss(answer.blockers);
      else notify(peek ? t("advice-none-unsure") : t("advice-none-fair"));
    }
  }

  async canIWin() {
    const answer = await this.#consult("verdict");
    if (answer?.verdict === "lost") this.#showLoss(answer.blockers);
    else if (answer)
      notify(t(answer.verdict === "winnable" ? "verdict-winnable" : "verdict-unknown"));
  }

  async rewind() {
    const answer = await this.#consult("rewind");
    if (!answer) return;
    const { back, unknown } = answer;
    if (back !== null) notify(t(back ? "rewound" : "rewound-nothing", { count: back, unknown }));
    else notify(unknown ? t("no-win-found") : t("never-winnable"));
  }

  /** What is said unasked. @param {Snapshot} snapshot @param {Snapshot | null} before @param {boolean} moved */
  follow(snapshot, before, moved) {
    if (!moved && snapshot.state === before?.state && snapshot.verdict === before.verdict) return;
    if (!this.#showDeadEnd(snapshot) && snapshot.verdict === "lost") this.#showLoss([]);
  }

  /** @param {Snapshot | null} snapshot */
  #showDeadEnd(snapshot) {
    const { dialogs } = this.#app;
    if (snapshot?.state !== "stuck" && snapshot?.state !== "no-move") return false;
    notify(t(`dead-end-${snapshot.state}`), {
      [t("rewind")]: () => this.rewind(),

      [t("review")]: () => dialogs.review(),
    });
    return true;
  }

  /** @param {string[]} blockers */
  #showLoss(blockers) {
    const { board, dialogs } = this.#app;
    const why =
      blockers.length > 0 && shown("blockers", { cards: blockers, count: blockers.length });
    notify(
      [t("verdict-lost"), " ", why],
      {
        [t("rewind")]: () => this.rewind(),
        [t("review")]: () => dialogs.review(),
      },
      () => board.mark({ blockers: [] }),
    );
    board.mark({ blockers });
  }

  /** @param {string} op @param {object} details @returns {Promise<any>} null if the table has moved on */
  async #consult(op, details = {}) {
    const { session, playing } = this.#app;
    playing.stopFinishing();
    let thinking = false;
    const timer = setTimeout(() => {
      thinking = true;
      notify(t("thinking"));
    }, PATIENCE_MS);
    try {
      const answer = await session.ask(op, details);
      await session.settled();
      return (answer.snapshot ?? answer).revision === session.snapshot?.revision ? answer : null;
    } finally {
      clearTimeout(timer);
      if (thinking) clearNotice(t("thinking"));
    }
  }
}
