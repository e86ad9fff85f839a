// Hints, verdicts and dead ends. An answer about an earlier position is never shown.

import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { clearNotice, notify } from "../ui/messages.js";
import { shown } from "../ui/shown.js";
import { landing, t } from "../words/words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Board } from "../board/board.js" */
/** @import { Marks } from "../board/emphasis.js" */
/** @import { Answer, Arguments } from "../engine/protocol/index.d.ts" */
/** @import { Reviews } from "./reviewing.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Actions } from "../ui/messages.js" */
/** @import { Dealing } from "./dealing.js" */
/** @import { Playing } from "./playing.js" */

/** @typedef {Answer<"advice.hint">} Hint */

const PATIENCE_MS = 200;

/** The card that a hint is for: the one that its reason names, or that its plan lifts off a face-down one. @param {Hint} hint */
function goalOf({ plan, reason }) {
  const last = reason?.code === "prepares-turn" ? plan.at(-1)?.move.slice(0, 2) : undefined;
  return plan.length > 1 ? [reason?.card ?? last ?? []].flat() : [];
}

/** @param {Snapshot | null} snapshot */
const hidesCards = (snapshot) => Boolean(snapshot?.columns.some(({ hidden }) => hidden));

export class Advice {
  /** What the next press of Hint does, while a hint is shown. @type {(() => unknown) | null} */
  #more = null;
  #needs;

  /** @param {{session: Session, settings: Settings, board: Board, playing: Playing, dealing: Dealing, reviews: Reviews}} needs */
  constructor(needs) {
    this.#needs = needs;
    // A hint of one kind must not be carried on as the other.
    let { hints } = needs.settings.values;
    needs.settings.follow(() => {
      if (this.#more && hints !== needs.settings.values.hints) clearNotice();
      hints = needs.settings.values.hints;
    });
  }

  /** Each press says more: the card if a nudge is wanted, then the move, then the whole plan. */
  async hint() {
    const { settings, session } = this.#needs;
    if (this.#more) return this.#more();
    const peek = settings.values.hints === "peek";
    const hint = await this.#consult("advice.hint", { peek });
    if (!hint || session.snapshot?.state === "won") return;
    if (hint.move) (settings.values.nudge ? this.#nudge : this.#showMove).call(this, hint, peek);
    else if (!this.#showDeadEnd(session.snapshot)) {
      if (hint.verdict === "lost") this.#showLoss(hint.blockers);
      else notify(peek ? t("advice-none-unsure") : t("advice-none-fair"));
    }
  }

  /** @param {Hint} hint @param {boolean} peek */
  #nudge(hint, peek) {
    const card = hint.move?.slice(0, 2) ?? "";
    const more = () => this.#showMove(hint, peek);
    const text = [shown("hint-nudge", { card }), " ", ...this.#source(peek)];
    this.#offer(text, { [t("hint-show-move")]: more }, { nudge: [card] }, more);
  }

  /** @param {Hint} hint @param {boolean} peek */
  #showMove(hint, peek) {
    const { move, reason, verdict, plan } = hint;
    if (!move || !reason) return;
    const values = { ...reason, move: landing(move, this.#needs.session.snapshot) };
    const outlook = peek && `${t(verdict === "winnable" ? "advice-wins" : "advice-unsure")} `;
    const text = [shown(`hint-${reason.code}`, values), " ", outlook, ...this.#source(peek)];
    const more = () => this.#showPlan(hint, peek);
    const actions = plan.length > 1 ? { [t("hint-show-plan")]: more } : {};
    this.#offer(text, actions, { move, goal: goalOf(hint) }, more);
  }

  /** @param {Hint} hint @param {boolean} peek */
  async #showPlan(hint, peek) {
    const { board, session } = this.#needs;
    const { plan } = hint;
    const moves = plan.map(({ move }, index) =>
      landing(move, plan[index - 1]?.snapshot ?? session.snapshot),
    );
    const more = () => this.#showPlan(hint, peek);
    const marks = { move: hint.move, goal: goalOf(hint) };
    this.#offer([shown("hint-plan", { moves })], {}, marks, more);
    await board.demonstrate(plan);
  }

  /**
   * The marks, and what another press of Hint does, last as long as the notice.
   * @param {Child[]} text @param {Actions} actions @param {Marks} marks @param {() => unknown} more
   */
  #offer(text, actions, marks, more) {
    const { board } = this.#needs;
    notify(text, actions, () => {
      this.#more = null;
      board.endDemonstration();
      board.mark({ move: null, goal: [], nudge: [] });
    });
    this.#more = more;
    board.mark(marks);
  }

  /** That hints peek is said once; after that, a mark says it. @param {boolean} peek */
  #source(peek) {
    const { settings, session } = this.#needs;
    if (!hidesCards(session.snapshot)) return [];
    if (!peek) return [t("advice-fair")];
    const label = t("hint-peeked");
    const attributes = { class: "peeked", role: "img", "aria-label": label, title: label };
    const news = !settings.values.peekingTold && ` ${t("hint-peeks")}`;
    if (news) settings.set({ peekingTold: true });
    return [el("span", attributes, icon("eye")), news];
  }

  async canIWin() {
    const answer = await this.#consult("advice.verdict");
    if (answer?.verdict === "lost") this.#showLoss(answer.blockers);
    else if (answer?.verdict === "winnable") notify(this.#admitting(t("verdict-winnable")));
    else if (answer) notify(t("verdict-unknown"));
  }

  /** @param {string} verdict */
  #admitting(verdict) {
    return hidesCards(this.#needs.session.snapshot) ? `${verdict} ${t("verdict-peeked")}` : verdict;
  }

  async rewind() {
    const answer = await this.#consult("advice.rewind");
    if (!answer) return;
    const { back, unknown, losing: move } = answer;
    const { board } = this.#needs;
    if (back !== null) {
      const text = t(back ? "rewound" : "rewound-nothing", { count: back, unknown });
      notify(text, {}, () => board.mark({ arrows: [] }));
      if (move) board.mark({ arrows: [{ move, tone: "bad" }] });
    } else if (unknown) notify(t("no-win-found"));
    else
      notify(t(this.#needs.session.snapshot?.deal ? "never-winnable" : "never-winnable-position"));
  }

  /** What is said unasked. @param {Snapshot} snapshot @param {Snapshot | null} before @param {boolean} moved */
  follow(snapshot, before, moved) {
    if (!moved && snapshot.state === before?.state && snapshot.verdict === before.verdict) return;
    if (!this.#showDeadEnd(snapshot) && snapshot.verdict === "lost") this.#showLoss([]);
  }

  /** @param {Snapshot | null} snapshot */
  #showDeadEnd(snapshot) {
    const { dealing } = this.#needs;
    if (snapshot?.state !== "stuck" && snapshot?.state !== "no-move") return false;
    if (dealing.tellOfDeadDeal()) return true;
    notify([t(`dead-end-${snapshot.state}`), dealing.costOfSecondTry()], this.#afterLoss());
    return true;
  }

  /** @returns {Actions} */
  #afterLoss() {
    const { reviews, dealing } = this.#needs;
    return {
      [t("lost-why")]: () => reviews.review(),
      [t("lost-rewind")]: () => this.rewind(),
      ...dealing.afterLoss(),
    };
  }

  /** @param {string[]} blockers */
  #showLoss(blockers) {
    const { board, dealing } = this.#needs;
    const why =
      blockers.length > 0 && shown("blockers", { cards: blockers, count: blockers.length });
    notify(
      [this.#admitting(t("verdict-lost")), " ", why, dealing.costOfSecondTry()],
      this.#afterLoss(),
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
