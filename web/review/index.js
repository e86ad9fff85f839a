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
  let fetched = false;
  session.follow(async ({ analysis }) => {
    if (!analysis || fetched) return;
    fetched = true;
    new (await import("./panel.js")).Panel(needs);
  });
  return {
    /** Replay a stored game. @param {string} key */
    watch: (key) => session.change("analysis.open", { key }),
    /** Review the game that is shown. */
    async review() {
      if (!session.snapshot?.analysis) await session.change("analysis.open");
      if (!session.snapshot?.analysis?.review) await session.ask("analysis.review");
    },
  };
}
