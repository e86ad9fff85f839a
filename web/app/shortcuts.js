// The keys that work anywhere on the table.

import { perform } from "../actions/command.js";
import { byId } from "../ui/dom.js";
import { isCharacter, keyName } from "../ui/key-names.js";
import { closeTopLayer } from "../ui/layers.js";
import { clearNotice, focusTable, notify } from "../ui/messages.js";
import { commandsOf } from "./commands.js";

/** @import { Command } from "../actions/command.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Parts } from "./commands.js" */

/** In Review. @type {Record<string, "undo" | "redo">} */
const STEPS = { ArrowLeft: "undo", ArrowRight: "redo" };
/** These only move the focus, so they may repeat while they are held. */
const STEERING = /^(Arrow|Tab$|Home$|End$)/;
const FIELD = ":read-write, textarea, input[type=text]";
/** Keys that follow each other more closely than this are one piece of typing. */
const TYPING_PAUSE_MS = 1500;

/** @param {Parts & {board: Board}} parts */
export function listenForKeys(parts) {
  const { board, playing, session, settings } = parts;
  /** @type {Record<string, Command>} */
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
    if ((!held || STEERING.test(key)) && board.press(key)) return true;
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

  const isTyped = followTyping();
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (!event.key || !(target instanceof Element) || isTyped(event, target)) return;
    // The browser would click again and again, on whichever card or button has the focus by then.
    const name = target.getAttribute("data-command") ?? "";
    const repeats = target.hasAttribute("data-repeats") || commands[name]?.repeats;
    if (event.repeat && event.key === "Enter" && !repeats) return event.preventDefault();
    if (event.altKey || document.querySelector("dialog[open]")) return;
    const key = keyName(event);
    const character = isCharacter(key);
    // A list would pick the choice that starts with this letter, and so deal.
    if (character && target instanceof HTMLSelectElement) event.preventDefault();
    if (character && !settings.values.letterKeys) return;
    // A list or a slider keeps the keys that move it.
    const steers = target instanceof HTMLSelectElement || target instanceof HTMLInputElement;
    if (steers && /^(Arrow|Page|Home|End)/.test(key)) return;
    if (handle(key, event.repeat)) event.preventDefault();
  });
}

/**
 * A field may go away as soon as it has read enough, such as "2 c" of "2 clubs". The keys that
 * follow were still meant for it, and do nothing.
 * @returns {(event: KeyboardEvent, target: Element) => boolean} whether a key is meant for a field
 */
function followTyping() {
  let typedAt = -Infinity;
  document.addEventListener("input", ({ target, timeStamp }) => {
    if (target instanceof Element && target.matches(FIELD)) typedAt = timeStamp;
  });
  document.addEventListener("pointerdown", () => {
    typedAt = -Infinity;
  });
  return (event, target) => {
    const { key, timeStamp, ctrlKey, metaKey } = event;
    const inField = target.matches(FIELD);
    const text = /^(.|Shift|CapsLock|AltGraph|Dead|Backspace)$/u.test(key) && !ctrlKey && !metaKey;
    const trailing = !inField && (text || key === "Enter") && timeStamp - typedAt < TYPING_PAUSE_MS;
    typedAt = text && (inField || trailing) ? timeStamp : -Infinity;
    if (trailing) event.preventDefault();
    return inField || trailing;
  };
}
