import { button, el, enable } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { menu } from "../words/dialogs.js";
import { words } from "../words/table.js";
import { leaving, openDialog } from "./dialog.js";

/** @import { App } from "../app/app.js" */
/** @import { IconName } from "../ui/icons.js" */

/** @param {App} app */
export function openMenu({ session, settings, playing, advice, dialogs, dealForm, invitations }) {
  /** @param {IconName} picture @param {string} label @param {() => unknown} action @param {unknown} on */
  const item = (picture, label, action, on = true) => {
    const control = button([icon(picture), label], leaving(action));
    enable(control, on);
    return control;
  };
  const { state = "playing", replay, moves = 0, mark, verdict } = session.snapshot ?? {};
  const open = !replay && state !== "won";
  const lost = state === "stuck" || state === "no-move" || verdict === "lost";
  const { showMoves } = settings.values;
  const lights = item("eye", menu.showMoves, () => settings.set({ showMoves: !showMoves }));
  lights.setAttribute("aria-pressed", String(showMoves));

  const borrowed = !dealForm.closest("#bar");
  openDialog(
    "menu",
    menu.title,
    borrowed && dealForm,
    el(
      "div",
      { class: "items" },
      item("calendar", menu.daily, dialogs.daily),
      item("games", menu.games, dialogs.games),
      item("stats", menu.statistics, dialogs.statistics),
      item("settings", menu.settings, dialogs.settings),
      item("help", menu.help, dialogs.help),
      !invitations.installed && item("install", menu.install, dialogs.install),
    ),
    el("h3", {}, menu.thisGame),
    el(
      "div",
      { class: "items" },
      item("restart", menu.restart, () => playing.restart(), !replay),
      item("ask", menu.canIWin, () => advice.canIWin(), open),
      lost && item("rewind", words.rewind, () => advice.rewind()),
      lights,
      item("review", menu.review, () => dialogs.review(), moves > 0 || replay),
      item("mark", menu.mark, () => playing.mark(), open),
      item("undo", menu.toMark, () => playing.returnToMark(), typeof mark === "number"),
      item("share", menu.shareMoves, () => dialogs.share(true), moves > 0 || replay),
      item("pause", menu.pause, dialogs.pause, open),
      item("find", menu.find, dialogs.find),
      item("keys", menu.keys, dialogs.keys),
    ),
  );
}
