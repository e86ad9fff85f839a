// The way into Review, which is fetched when it is first needed.

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Appearance } from "../app/appearance.js" */
/** @import { Session } from "../app/session.js" */
/** @import { Board } from "../board/board.js" */

/** @typedef {{session: Session, dealing: Dealing, board: Board, appearance: Appearance}} Needs */
/** @typedef {ReturnType<typeof reviewsOf>} Reviews */

/** @param {Needs} needs */
export function reviewsOf(needs) {
  const { session } = needs;
  const panel = async () => (await import("./replay.js")).replayPanel(needs);
  session.follow(({ stage }, before) => stage === "analysis" && before?.stage !== stage && panel());
  return {
    /** Replay a stored game. @param {string} key */
    watch: (key) => session.change("analysis.open", { key }),
    /** Review the game that is shown. */
    async review() {
      if (session.snapshot?.stage !== "analysis") await session.change("analysis.open");
      await (await panel()).review();
    },
  };
}
