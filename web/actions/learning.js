// Opening a lesson, and asking for a nudge in any exercise.

import { say } from "../ui/messages.js";
import { t } from "../words/words.js";

/** @import { Session } from "../session/session.js" */
/** @typedef {ReturnType<typeof learningOf>} Learning */

/** @param {Session} session */
export const learningOf = (session) => ({
  /** @param {string} [lesson] the first, if none is named */
  lesson(lesson) {
    if (!session.ready) say(t("lesson-coming"));
    return session.change("learning.lesson", { lesson });
  },

  nudge: () => session.change("learning.nudge"),
});
