// Keys that work anywhere on the table. dialogs/keys.js lists them for the player.

import { byId } from "./dom.js";
import { clearNotice, focusTable, notify } from "./messages.js";

/** @import { App } from "../app/app.js" */

/** @param {App} app */
export function listenForKeys({ board, playing, dealing, advice, dialogs, session }) {
  const undo = () => playing.step("undo");
  const redo = () => playing.step("redo");
  /** @type {Record<string, () => unknown>} */
  const plain = {
    u: undo,
    r: redo,
    h: () => advice.hint(),
    a: () => playing.finish(),
    n: () => dealing.newDeal(),
    c: () => advice.canIWin(),
    m: () => notify(playing.listMoves()),
    i: () => playing.inspect(board.focusedCard),
    w: () => dialogs.find(),
    b: () => playing.mark(),
    g: () => playing.returnToMark(),
    p: () => dialogs.pause(),
    "?": () => dialogs.keys(),
    escape: () => (session.snapshot?.replay ? dealing.stopWatching() : clearNotice()),
  };

  /** @param {KeyboardEvent} event @returns {unknown} true if it meant something */
  function handle(event) {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      const action = { z: event.shiftKey ? redo : undo, y: redo }[key];
      return action?.();
    }
    const onTable = byId("board").contains(document.activeElement);
    if (event.key.startsWith("Arrow") && !onTable) {
      if (!session.snapshot?.replay) focusTable();
      else if (key === "arrowleft") undo();
      else if (key === "arrowright") redo();
      return true;
    }
    if (key !== "i") playing.inspect(null);
    if (board.press(event.key)) return true;
    if (event.repeat && key !== "u" && key !== "r") return false;
    plain[key]?.();
    return key in plain;
  }

  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input, select");
    if (typing || event.altKey || !event.key || document.querySelector("dialog[open]")) return;
    if (handle(event)) event.preventDefault();
  });
}
