// Whether something new waits in Today, which its button then shows.

import { newDay, newRecords } from "../ui/news.js";

/** @import { Session } from "../session/session.js" */

/** @param {Session} session */
export function watchToday(session) {
  /** @type {(() => void)[]} */
  const listeners = [];
  const today = {
    waiting: false,
    follow: (/** @type {() => void} */ listener) => void listeners.push(listener),
  };

  async function look() {
    ({ waiting: today.waiting, name: session.playerName } = await session.ask("day.show"));
    for (const listener of listeners) listener();
  }

  session.follow(({ stage, state, exercise }, before) => {
    const won = state === "won" && before?.state !== "won";
    const solved = exercise?.standing === "done" && before?.exercise?.standing !== "done";
    if (!before || won || solved || (stage === "game" && before.stage !== "game")) look();
  });
  for (const news of [newDay, newRecords]) news.follow(look);
  return today;
}
