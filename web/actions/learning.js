// Opening a lesson or a puzzle, and asking for a nudge in any exercise.

import { Refusal } from "../engine/requests.js";
import { say } from "../ui/messages.js";
import { t } from "../words/words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Variant } from "../engine/protocol/shapes.d.ts" */
/** @typedef {ReturnType<typeof learningOf>} Learning */

/** @param {Session} session */
export function learningOf(session) {
  /** @param {{lesson?: string, game?: Variant}} which */
  function open(which) {
    if (!session.ready) say(t("lesson-coming"));
    return session.change("learning.lesson", which);
  }
  return {
    lesson: (/** @type {string} */ lesson) => open({ lesson }),
    /** A game's first lesson. */
    course: (/** @type {Variant} */ game) => open({ game }),
    nudge: () => session.change("learning.nudge"),
  };
}

/** @type {Promise<string | null> | null} */
let fetching = null;

/**
 * The list of puzzles is no part of the first download. It goes with every request that needs it,
 * since the worker may have been replaced. Null if it could not be had; the next call tries again.
 */
export function fetchPuzzles() {
  fetching ??= fetch(new URL("../puzzles.txt", import.meta.url))
    .then((response) => (response.ok ? response.text() : Promise.reject()))
    .catch(() => (fetching = null));
  return fetching;
}

/** @param {Session} session @param {{game: Variant} | {day: string}} which the next of a game, or a day's */
export async function openPuzzle(session, which) {
  const list = await fetchPuzzles();
  if (list === null) throw new Refusal({ code: "no-puzzles", details: {}, message: "not fetched" });
  await session.change("learning.puzzle", { ...which, list });
}
