import { button, el, enable } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../words/words.js";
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
  const lights = item("eye", t("setting-showMoves"), () => settings.set({ showMoves: !showMoves }));
  lights.setAttribute("aria-pressed", String(showMoves));

  const borrowed = !dealForm.closest("#bar");
  openDialog(
    "menu",
    t("menu-title"),
    borrowed && dealForm,
    el(
      "div",
      { class: "items" },
      item("calendar", t("daily-title"), dialogs.daily),
      item("games", t("games-title"), dialogs.games),
      item("stats", t("statistics-title"), dialogs.statistics),
      item("settings", t("settings-title"), dialogs.settings),
      item("help", t("help-title"), dialogs.help),
      !invitations.installed && item("install", t("install-title"), dialogs.install),
    ),
    el("h3", {}, t("menu-this-game")),
    el(
      "div",
      { class: "items" },
      item("restart", t("bar-restart"), () => playing.restart(), !replay),
      item("ask", t("menu-can-i-win"), () => advice.canIWin(), open),
      lost && item("rewind", t("rewind"), () => advice.rewind()),
      lights,
      item("review", t("review"), () => dialogs.review(), moves > 0 || replay),
      item("mark", t("menu-mark"), () => playing.mark(), open),
      item("undo", t("menu-to-mark"), () => playing.returnToMark(), typeof mark === "number"),
      item("share", t("menu-share-moves"), () => dialogs.share(true), moves > 0 || replay),
      item("pause", t("menu-pause"), dialogs.pause, open),
      item("find", t("find-title"), dialogs.find),
      item("keys", t("keys-title"), dialogs.keys),
    ),
  );
}
