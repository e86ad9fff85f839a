// Hints and verdicts for the player's own table, in words that need no arrow to follow.

import { button, el } from "../ui/dom.js";
import { focusTable } from "../ui/messages.js";
import { shown } from "../ui/shown.js";
import { landing, t } from "../words/words.js";

/** @import { Needs } from "../actions/panel.js" */
/** @import { OwnStep } from "../engine/protocol/own.d.ts" */
/** @import { Child } from "../ui/dom.js" */

/** @param {Needs} needs @param {(...text: Child[]) => void} tell */
export function adviceOf({ session, board, playing }, tell) {
  /** A change of the table cancels the question that follows. */
  async function think() {
    await session.settled();
    tell(t("thinking"));
  }

  /** @param {OwnStep[]} steps */
  async function playAll(steps) {
    focusTable();
    tell();
    for (const { move } of steps) await playing.play(move);
  }

  const lost = () => t(session.snapshot?.own?.known ? "verdict-lost" : "own-lost");

  return {
    async hint() {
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
      const plan = steps.map((step) => el("li", {}, stepText(step)));
      tell(
        el("p", {}, why, " ", verdict === "winnable" && t("advice-wins")),
        el("ol", {}, ...plan),
        button(t("own-done"), () => playAll(steps), { class: "primary" }),
      );
      board.mark({ move });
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
