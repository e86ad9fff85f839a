// The list of puzzles, which is no part of the first download.

import { Refusal } from "../engine/requests.js";

/** @import { Session } from "../session/session.js" */
/** @import { Variant } from "../engine/protocol/shapes.d.ts" */

/** @type {Promise<string | null> | null} */
let fetching = null;

/** Null if it could not be had; the next call tries again. */
export function fetchList() {
  fetching ??= fetch(new URL("../puzzles.txt", import.meta.url))
    .then((response) => (response.ok ? response.text() : Promise.reject()))
    .catch(() => (fetching = null));
  return fetching;
}

/** The list goes with every request, since the worker may have been replaced. @param {Session} session @param {Variant} game */
export async function nextPuzzle(session, game) {
  const list = await fetchList();
  if (list === null) throw new Refusal({ code: "no-puzzles", details: {}, message: "not fetched" });
  await session.change("learning.puzzle", { game, list });
}
