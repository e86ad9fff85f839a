// Hints, verdicts and dead ends. An answer about an earlier position is never shown.

import { clearNotice, notify } from "../ui/messages.js";
import { landing, shown, t } from "../words/words.js";

/** @import { Session } from "../app/session.js" */
/** @import { Snapshot } from "../app/types.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Answer, Arguments } from "../engine/protocol/index.d.ts" */
/** @import { Reviews } from "../review/index.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Dealing } from "./dealing.js" */
/** @import { Playing } from "./playing.js" */

const PATIENCE_MS = 200;

export class Advice {
  #needs;

  /** @param {{session: Session, settings: Settings, board: Board, playing: Playing, dealing: Dealing, reviews: Reviews}} needs */
  constructor(needs) {
    this.#needs = needs;
  }

  async hint() {
    const { settings, board, session } = this.#needs;
    const peek = settings.values.hints === "peek";
    const answer = await this.#consult("advice.hint", { peek });
    if (!answer || session.snapshot?.state === "won") return;
    const { move, reason, verdict } = answer;
    if (move && reason) {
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
    const answer = await this.#consult("advice.verdict");
    if (answer?.verdict === "lost") this.#showLoss(answer.blockers);
    else if (answer)
      notify(t(answer.verdict === "winnable" ? "verdict-winnable" : "verdict-unknown"));
  }

  async rewind() {
    const answer = await this.#consult("advice.rewind");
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
    const { reviews, dealing } = this.#needs;
    if (snapshot?.state !== "stuck" && snapshot?.state !== "no-move") return false;
    if (dealing.tellOfDeadDeal()) return true;
    notify(t(`dead-end-${snapshot.state}`), {
      [t("rewind")]: () => this.rewind(),

      [t("review")]: () => reviews.review(),
    });
    return true;
  }

  /** @param {string[]} blockers */
  #showLoss(blockers) {
    const { board, reviews } = this.#needs;
    const why =
      blockers.length > 0 && shown("blockers", { cards: blockers, count: blockers.length });
    notify(
      [t("verdict-lost"), " ", why],
      {
        [t("rewind")]: () => this.rewind(),
        [t("review")]: () => reviews.review(),
      },
      () => board.mark({ blockers: [] }),
    );
    board.mark({ blockers });
  }

  /**
   * @template {"advice.hint" | "advice.verdict" | "advice.rewind"} O
   * @param {O} op @param {Arguments<O>} given
   * @returns {Promise<Answer<O> | null>} null if the table has moved on
   */
  async #consult(op, ...given) {
    const { session, playing } = this.#needs;
    playing.stopFinishing();
    let thinking = false;
    const timer = setTimeout(() => {
      thinking = true;
      notify(t("thinking"));
    }, PATIENCE_MS);
    try {
      const answer = /** @type {Answer<O> & {revision: number}} */ (
        await session.ask(op, ...given)
      );
      await session.settled();
      return answer.revision === session.snapshot?.revision ? answer : null;
    } finally {
      clearTimeout(timer);
      if (thinking) clearNotice(t("thinking"));
    }
  }
}
