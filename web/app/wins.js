// Tells the player of a win.

/** @import { Board } from "../board/board.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */

const WIN_DIALOG_DELAY_MS = 900;

/** @param {{session: Session, board: Board, dialogs: {win(): unknown}}} needs */
export function announceWins({ session, board, dialogs }) {
  let timer = 0;
  const won = (/** @type {Snapshot | null} */ each) =>
    each?.stage === "game" && each.state === "won" && each.revision !== undefined;
  session.follow((snapshot, before) => {
    if (!won(snapshot)) clearTimeout(timer);
    else if (!won(before) && (before?.stage ?? "game") === "game") {
      timer = window.setTimeout(dialogs.win, WIN_DIALOG_DELAY_MS * board.pace);
    }
  });
}
