// What each snapshot brings about on the screen.

import { clearNotice, tip } from "../ui/messages.js";

/** @import { Advice } from "../actions/advice.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */

/** @param {{session: Session, settings: Settings, board: Board, advice: Advice}} needs */
export function showOnBoard({ session, settings, board, advice }) {
  /** @param {Snapshot | null} snapshot */
  const lightMoves = (snapshot) => {
    board.mark({ lit: snapshot && settings.values.showMoves ? Object.keys(snapshot.legal) : [] });
  };
  const cards = (/** @type {Snapshot} */ { game, columns, stage }) =>
    JSON.stringify([game, columns, stage]);
  session.follow((snapshot, before) => {
    const moved = !before || cards(snapshot) !== cards(before);
    if (moved) {
      clearNotice();
      tip();
    }
    board.show(snapshot);
    lightMoves(snapshot);
    advice.follow(snapshot, before, moved);
  });
  settings.follow(() => lightMoves(session.snapshot));
}
