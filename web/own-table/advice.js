// Hints and verdicts for the player's own table, in words that need no arrow to follow.

import { button, el } from "../ui/dom.js";
import { focusTable } from "../ui/messages.js";
import { shown } from "../ui/shown.js";
import { landing, t } from "../words/words.js";

/** @import { Needs } from "../actions/panel.js" */
/** @import { OwnStep } from "../engine/protocol/own.d.ts" */
/** @import { Child } from "../ui/dom.js" */

/** More than this is hard to keep one's place in, with cards in one hand. */
const MOST_STEPS = 8;

/** @param {Needs} needs @param {HTMLElement} box holds what `tell` says @param {(...text: Child[]) => void} tell */
export function adviceOf({ session, board, playing }, box, tell) {
  /** The steps that are still to be done, and the revision of the table that they start from. */
  let plan = { steps: /** @type {OwnStep[]} */ ([]), why: /** @type {Child} */ (null), at: -1 };
  const hasPlan = () => plan.steps.length > 0 && plan.at === session.snapshot?.revision;
  const list = el("ol");
  window.addEventListener("resize", () => box.contains(list) && hasPlan() && showPlan());

  /** A change of the table cancels the question that follows. */
  async function think() {
    await session.settled();
    tell(t("thinking"));
  }

  /** Only the steps that fit without scrolling are shown, and the button plays no others. */
  function showPlan() {
    const { steps, why } = plan;
    list.replaceChildren(...steps.slice(0, MOST_STEPS).map((step) => el("li", {}, stepText(step))));
    tell(why, list, button(t("own-done"), playShown, { class: "primary" }));
    const scrolls = (/** @type {Element | null} */ area) =>
      area && area.scrollHeight > area.clientHeight + 1;
    while (list.children.length > 1 && (scrolls(box) || scrolls(box.parentElement))) {
      list.lastChild?.remove();
    }
    if (scrolls(box)) list.previousSibling?.remove();
    board.mark({ move: steps[0]?.move });
  }

  async function playShown() {
    const [steps, count] = [plan.steps, list.children.length];
    focusTable();
    tell();
    for (const { move } of steps.slice(0, count)) await playing.play(move);
    plan = { steps: steps.slice(count), why: null, at: session.snapshot?.revision ?? -1 };
    if (hasPlan() && !session.snapshot?.own?.place) showPlan();
  }

  const lost = () => t(session.snapshot?.own?.known ? "verdict-lost" : "own-lost");

  return {
    async hint() {
      await session.settled();
      if (hasPlan()) return showPlan();
      await think();
      const { verdict, reason, steps } = await session.ask("own.hint");
      const move = steps[0]?.move;
      if (!move || !reason) {
        if (session.snapshot?.own?.standing === "stuck") return tell(t("dead-end-stuck"));
        return tell(verdict === "lost" ? lost() : t("advice-none-fair"));
      }
      const why = shown(`hint-${reason.code}`, {
        ...reason,
        move: landing(move, session.snapshot),
      });
      const reasons = el("p", {}, why, " ", verdict === "winnable" && t("advice-wins"));
      plan = { steps, why: reasons, at: session.snapshot?.revision ?? -1 };
      showPlan();
    },

    async canIWin() {
      await think();
      const { verdict } = await session.ask("own.verdict");
      if (verdict === "lost") tell(lost());
      else if (verdict === "winnable") tell(t("verdict-winnable"));
      else tell(t(session.snapshot?.own?.known ? "verdict-unknown" : "own-not-sure"));
    },
  };
}

/** @param {OwnStep} step */
function stepText({ move, from, riders, onto }) {
  const [card, column] = move.split("-");
  const id = column === "F" ? "own-step-home" : onto ? "own-step-onto" : "own-step-empty";
  return shown(id, { card, from, riders, other: onto, column });
}
