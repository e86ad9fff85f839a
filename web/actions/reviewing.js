// Opening a replay or a review.

/** @import { Session } from "../session/session.js" */
/** @typedef {ReturnType<typeof reviewsOf>} Reviews */

/** @param {Session} session */
export const reviewsOf = (session) => ({
  /** Replay a stored game. @param {string} key */
  watch: (key) => session.change("analysis.open", { key }),

  /** Review the game that is shown. */
  async review() {
    if (!session.snapshot?.analysis) await session.change("analysis.open");
    if (!session.snapshot?.analysis?.review) await session.ask("analysis.review");
  },
});
