// The way into Learn, which is fetched when it is first needed.

import { say } from "../ui/messages.js";
import { t } from "../words/words.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Playing } from "../actions/playing.js" */
/** @import { Session } from "../app/session.js" */
/** @import { Board } from "../board/board.js" */

/** @typedef {{session: Session, board: Board, playing: Playing, dealing: Dealing}} Needs */
/** @typedef {ReturnType<typeof learningOf>} Learning */

/** @param {Needs} needs */
export function learningOf(needs) {
  const { session } = needs;
  /** @type {object | undefined} */
  let panel;
  session.follow(async ({ exercise }) => {
    if (!exercise || panel) return;
    const { Panel } = await import("./panel.js");
    panel ??= new Panel(needs);
  });
  return {
    open: async () => (await import("./contents.js")).openContents(session),
    /** @param {string} [lesson] the first, if none is named */
    lesson(lesson) {
      if (!session.ready) say(t("lesson-coming"));
      return session.change("learning.lesson", { lesson });
    },
    nudge: () => session.change("learning.nudge"),
  };
}
