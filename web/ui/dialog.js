// What the dialogs share.

import { GAMES } from "../engine/games.js";
import { t } from "../words/words.js";
import { button, el } from "./dom.js";
import { iconButton } from "./icons.js";
import { overTable } from "./layers.js";
import { focusTable } from "./messages.js";
import { dialogsChanged, newDay } from "./news.js";

/** @import { Child } from "./dom.js" */
/** @import { Variant } from "../engine/protocol/shapes.d.ts" */

const PADDING = 12;

/**
 * Opens a modal dialog, in place of one of the same kind. A win takes the place of all.
 * @param {string} kind its class @param {string} title @param {Child[]} children
 */
export function openDialog(kind, title, ...children) {
  const earlier = document.querySelector(`dialog.${kind}`);
  if (earlier instanceof HTMLDialogElement) earlier.close();
  earlier?.remove();
  if (kind === "win") closeDialogs();
  // It can be focused, so that keys scroll it.
  const body = el("div", { class: "body", tabindex: 0 }, ...children);
  const dialog = el("dialog", { class: kind, "aria-labelledby": `${kind}-title` });
  dialog.append(
    el(
      "div",
      { class: "heading" },
      el("h2", { id: `${kind}-title` }, title),
      iconButton("close", t("close"), () => dialog.close()),
    ),
    body,
    scrollCue(dialog, body),
    el("p", { class: "note", role: "status" }),
  );
  // A press on the backdrop closes it, but not a stray tap that was meant for the last card.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === dialog && kind !== "win";
  });
  dialog.addEventListener("click", ({ target, detail }) => {
    if (pressedOutside && target === dialog && detail === 1) dialog.close();
  });
  const leave = overTable(() => dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    leave();
    dialogsChanged.tell();
    // What opened it may be gone, and the keys must still have somewhere to start.
    if (document.activeElement === document.body) focusTable();
  });
  document.body.append(dialog);
  dialog.showModal();
  dialogsChanged.tell();
  return dialog;
}

/** A phone draws no scroll bar, so an arrow shows while there is more below. @param {HTMLDialogElement} dialog @param {HTMLElement} body */
function scrollCue(dialog, body) {
  const cue = el("div", { class: "scroll-cue", hidden: true });
  /** What is left may be only the padding. @param {HTMLElement} box */
  const hasMore = (box) => box.scrollHeight - box.clientHeight - box.scrollTop > PADDING;
  const update = () => {
    cue.hidden = ![dialog, body].some(hasMore);
  };
  const resized = new ResizeObserver(update);
  const watchParts = () => {
    for (const part of [dialog, body, ...body.children]) resized.observe(part);
  };
  watchParts();
  new MutationObserver(watchParts).observe(body, { childList: true });
  dialog.addEventListener("scroll", update, { capture: true });
  dialog.addEventListener("close", () => resized.disconnect());
  return cue;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** An action that first closes the dialogs. @param {() => unknown} action */
export const leaving = (action) => () => {
  closeDialogs();
  return action();
};

/**
 * A tab is marked by whoever draws its game, so that it never heads another game's contents.
 * @param {(game: Variant) => unknown} choose
 */
export function gameTabs(choose) {
  const tabs = GAMES.map((game) => button(t(`game-${game}`), () => choose(game)));
  return {
    row: el("div", { class: "tabs" }, ...tabs),
    /** @param {Variant} shown */
    mark(shown) {
      for (const [index, tab] of tabs.entries()) {
        tab.setAttribute("aria-pressed", String(GAMES[index] === shown));
      }
    },
  };
}

/** Each name stands above its figure, as a heading that need not agree with it. @param {[string, string][]} pairs */
export function figures(pairs) {
  const cells = pairs.map(([name, value]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, value)),
  );
  return el("dl", { class: "figures" }, ...cells);
}

/** Keep an open dialog's contents up to date past midnight. @param {HTMLDialogElement} dialog @param {() => unknown} redraw */
export function redrawAtMidnight(dialog, redraw) {
  dialog.addEventListener("close", newDay.follow(redraw));
}

/** @param {number} time milliseconds since 1970 */
export const when = (time) => t("when", { time });
