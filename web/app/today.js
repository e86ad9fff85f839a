// Whether something new waits in Today, which its button then shows.

import { dailyPuzzle } from "../actions/learning.js";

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
    const { deals, mistakesDue } = await session.ask("results.today");
    // One of the three deals keeps the streak, so the other two do not ask to be played.
    // The puzzle is asked about last, so that a first visit does not fetch the list.
    today.waiting =
      !Object.values(deals).includes("won") ||
      mistakesDue > 0 ||
      (await dailyPuzzle(session))?.outcome === null;
    for (const listener of listeners) listener();
  }

  session.follow(({ stage, state, exercise }, before) => {
    const won = state === "won" && before?.state !== "won";
    const tried = exercise?.outcome && !before?.exercise?.outcome;
    if (!before || won || tried || (stage === "game" && before.stage !== "game")) look();
  });
  for (const type of ["newday", "imported"]) window.addEventListener(type, look);
  return today;
}
