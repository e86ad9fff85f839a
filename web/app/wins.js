// Tells the player of a win.

import { isJustWon } from "../board/changes.js";

/** @import { Board } from "../board/board.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */

/** @param {{session: Session, board: Board, dialogs: {win(): unknown}}} needs */
export function announceWins({ session, board, dialogs }) {
  const won = (/** @type {Snapshot | null} */ each) =>
    each?.stage === "game" && each.state === "won" && each.revision !== undefined;
  session.follow(async (snapshot, before) => {
    if (!won(snapshot) || won(before) || (before?.stage ?? "game") !== "game") return;
    if (isJustWon(before, snapshot)) await board.celebrate();
    // An old win does not take the place of what the player opened while Python started.
    else if (!session.ready && document.querySelector("dialog[open]")) return;
    if (won(session.snapshot)) dialogs.win();
  });
}
