// Hints, verdicts and dead ends. An answer about an earlier position is never shown.

import { clearNotice, notify } from "../ui/messages.js";
import { words } from "../words/table.js";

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
      const proven = verdict === "winnable" ? words.hintWins : words.hintUnsure;
      notify(`${words.hint(move, reason)} ${peek ? proven : words.hintFair}`, {}, () =>
        board.mark({ move: null }),
      );
      board.mark({ move });
    } else if (!this.#showDeadEnd(session.snapshot)) {
      if (verdict === "lost") this.#showLoss(answer.blockers);
      else notify(peek ? words.noHintUnsure : words.noHintFair);
    }
  }

  async canIWin() {
    const answer = await this.#consult("verdict");
    if (answer?.verdict === "lost") this.#showLoss(answer.blockers);
    else if (answer) notify(words.verdicts[answer.verdict === "winnable" ? "winnable" : "unknown"]);
  }

  async rewind() {
    const answer = await this.#consult("rewind");
    if (!answer) return;
    const { back, unknown } = answer;
    if (back !== null) notify(words.rewound(back, unknown));
    else notify(unknown ? words.noWinFound : words.neverWinnable);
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
    notify(snapshot.state === "stuck" ? words.stuck : words.noMove, {
      [words.rewind]: () => this.rewind(),

      [words.review]: () => dialogs.review(),
    });
    return true;
  }

  /** @param {string[]} blockers */
  #showLoss(blockers) {
    const { board, dialogs } = this.#app;
    const why = blockers.length ? ` ${words.blockers(blockers)}` : "";
    notify(
      words.verdicts.lost + why,
      {
        [words.rewind]: () => this.rewind(),
        [words.review]: () => dialogs.review(),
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
      notify(words.thinking);
    }, PATIENCE_MS);
    try {
      const answer = await session.ask(op, details);
      await session.settled();
      return (answer.snapshot ?? answer).revision === session.snapshot?.revision ? answer : null;
    } finally {
      clearTimeout(timer);
      if (thinking) clearNotice(words.thinking);
    }
  }
}
