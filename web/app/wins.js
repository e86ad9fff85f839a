// Tells the player of a win.

import { isJustWon } from "../board/changes.js";
import { closeDialogs } from "../ui/dialog.js";
import { leadsElsewhere } from "./address.js";

/** @import { Board } from "../board/board.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */

/** @param {{session: Session, board: Board, dialogs: {win(): unknown}}} needs */
export function announceWins({ session, board, dialogs }) {
  const won = (/** @type {Snapshot | null} */ each) =>
    each?.stage === "game" && each.state === "won" && each.revision !== undefined;
  session.follow(async (snapshot, before) => {
    if (!won(snapshot) || won(before) || (before?.stage ?? "game") !== "game") return;
    // A win may have come with an import, whose report must stay to be read.
    const report = document.querySelector("dialog.settings[open]");
    if (report) await new Promise((closed) => report.addEventListener("close", closed));
    else if (isJustWon(before, snapshot)) {
      closeDialogs();
      await board.celebrate();
    } else if (!session.ready) {
      // An old win does not replace what a link asks for, or what was opened while Python started.
      if (leadsElsewhere(location.href) || document.querySelector("dialog[open]")) return;
    }
    if (won(session.snapshot)) dialogs.win();
  });
}
