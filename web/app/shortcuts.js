// The keys that work anywhere on the table.

import { perform } from "../actions/command.js";
import { byId } from "../ui/dom.js";
import { keyName } from "../ui/key-names.js";
import { closeTopLayer } from "../ui/layers.js";
import { clearNotice, focusTable, notify } from "../ui/messages.js";
import { commandsOf } from "./commands.js";

/** @import { Board } from "../board/board.js" */
/** @import { Parts } from "./commands.js" */

/** @param {Parts & {board: Board}} parts */
export function listenForKeys(parts) {
  const { board, playing, session, settings } = parts;
  const commands = commandsOf(parts);

  /** @param {string} key @param {boolean} held @returns {boolean} true if it meant something */
  function handle(key, held) {
    if (key.startsWith("Arrow") && !byId("board").contains(document.activeElement)) {
      if (!session.snapshot?.analysis) focusTable();
      else if (key === "ArrowLeft") playing.step("undo");
      else if (key === "ArrowRight") playing.step("redo");
      else return false;
      return true;
    }
    if (key !== "I") playing.inspect(null);
    if (board.press(key)) return true;
    const command = Object.values(commands).find(
      ({ keys, offered }) => keys?.includes(key) && offered?.() !== false,
    );
    if (held && !command?.repeats) return false;
    if (command) perform(command, session);
    else if (key === "Escape") closeTopLayer() || clearNotice();
    else if (key === "M") notify(playing.listMoves());
    else if (key === "I") playing.inspect(board.focusedCard);
    else return false;
    return true;
  }

  document.addEventListener("keydown", (event) => {
    if (event.altKey || !event.key || document.querySelector("dialog[open]")) return;
    const { target } = event;
    if (target instanceof HTMLInputElement && target.type === "text") return;
    const key = keyName(event);
    const character = /^\S$/u.test(key);
    // A list would pick the choice that starts with this letter, and so deal.
    if (character && target instanceof HTMLSelectElement) event.preventDefault();
    if (character && !settings.values.letterKeys) return;
    // A list or a slider keeps the keys that move it.
    const steers = target instanceof HTMLSelectElement || target instanceof HTMLInputElement;
    if (steers && /^(Arrow|Page|Home|End)/.test(key)) return;
    if (handle(key, event.repeat)) event.preventDefault();
  });
}
