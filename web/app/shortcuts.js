// The keys that work anywhere on the table.

import { perform } from "../actions/command.js";
import { byId } from "../ui/dom.js";
import { keyName } from "../ui/key-names.js";
import { closeTopLayer } from "../ui/layers.js";
import { clearNotice, focusTable, notify } from "../ui/messages.js";
import { commandsOf } from "./commands.js";

/** @import { Board } from "../board/board.js" */
/** @import { Parts } from "./commands.js" */

/** In Review. @type {Record<string, "undo" | "redo">} */
const STEPS = { ArrowLeft: "undo", ArrowRight: "redo" };

/** @param {Parts & {board: Board}} parts */
export function listenForKeys(parts) {
  const { board, playing, session, settings } = parts;
  const commands = commandsOf(parts);
  /** A pointer leaves the focus on a card, but that is no wish to steer among the cards. */
  let pointing = false;
  byId("board").addEventListener("pointerdown", () => {
    pointing = true;
  });

  /** @param {string} key @param {boolean} held @returns {boolean} true if it meant something */
  function handle(key, held) {
    const onTable = byId("board").contains(document.activeElement);
    const step = session.snapshot?.analysis && STEPS[key];
    if (step && (pointing || !onTable)) {
      playing.step(step);
      return true;
    }
    if (key.startsWith("Arrow") && !onTable) {
      if (session.snapshot?.analysis) return false;
      focusTable();
      return true;
    }
    if (/^(Tab|Arrow.*|[1-7])$/.test(key)) pointing = false;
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
