// What is shared, and in which words. Nothing here awaits: see ui/clipboard.js.

import { copy, share } from "../ui/clipboard.js";
import { duration, t, titleOf } from "../words/words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */

/** @param {Session} session */
export const copyNumber = (session) => copy(session.snapshot?.deal ?? "", t("share-number-copied"));

/**
 * @param {Session} session
 * @param {"deal" | "moves"} what a deal that lies won on the table goes with its result
 */
export function shareLink(session, what) {
  const { snapshot } = session;
  if (!snapshot) return;
  const withMoves = what === "moves";
  const result = !withMoves && resultOf(snapshot);
  const carrying = withMoves ? "moves" : result ? "result" : "nothing";
  const text = result || t(withMoves ? "share-game" : "share-deal", { title: titleOf(snapshot) });
  const link = session
    .ask("play.link", { with: carrying })
    .then(({ link }) => ({ text, url: new URL(link, location.href).href }));
  // A result is its words as much as its link.
  return share(link, t(result ? "share-result-copied" : "share-link-copied"), Boolean(result));
}

/** A few lines that spoil nothing. @param {Snapshot} snapshot */
function resultOf(snapshot) {
  const { win, daily: day, game, faceUp, anyCard, stage, state, practice } = snapshot;
  // A practice game may have begun a move from the end, so its score is nothing to beat.
  if (!win || stage !== "game" || state !== "won" || practice) return null;
  const name = t(`game-${game}`);
  const title = titleOf(snapshot);
  const lines = [
    day ? t("share-daily", { game: name, day }) : t("share-numbered", { title, faceUp }),
    anyCard && t("setting-anyCard"),
    t("share-score", { time: duration(win.ms), count: win.moves, helped: win.helped }),
    t("share-dare"),
  ];
  return lines.filter(Boolean).join("\n");
}
