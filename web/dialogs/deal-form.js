// The choice of game, difficulty and deal number: on the bar where it fits, and in the menu.

import { GAMES } from "../engine/games.js";
import { el, select } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { describe, focusTable, say } from "../ui/messages.js";
import { labelled, t } from "../words/words.js";

/** @import { Variant } from "../engine/protocol/shapes.d.ts" */
/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../store/settings.js" */
/** @typedef {{session: Session, settings: Settings, dealing: Dealing, dialogs: {copyNumber(): unknown, share(withMoves: boolean): unknown}}} Parts */

export const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "winnable", "any"]);

/** @param {Pick<Parts, "session" | "settings" | "dealing" | "dialogs">} parts */
export function dealForm({ session, settings, dealing, dialogs }) {
  const games = labelled(GAMES, (game) => t(`game-${game}`));
  const game = select(games, "alaska", choose, {
    "aria-label": t("deal-game"),
  });
  /** A number that is being typed goes with the game that is chosen next. @param {Variant} chosen */
  async function choose(chosen) {
    try {
      await (number.edited() ? number.submit(chosen) : dealing.chooseGame(chosen));
    } finally {
      game.value = session.snapshot?.game ?? chosen;
    }
  }
  const level = levelList({ settings, dealing });
  const number = numberForm({ session, dealing, dialogs });
  session.follow((snapshot, before) => {
    game.value = snapshot.game;
    if (snapshot.deal === before?.deal && snapshot.game === before.game) return;
    // A deal that arrives late must not take away what is being typed.
    if (!number.edited() || !number.form.contains(document.activeElement)) number.reset();
  });
  settings.follow(() => {
    level.list.value = settings.values.level;
  });
  return el("div", { id: "deal-form" }, game, level.box, number.form);
}

/** @param {Pick<Parts, "settings" | "dealing">} parts */
export function levelList({ settings, dealing }) {
  const levels = labelled(LEVELS, (level) => t(`level-${level}`));
  const list = select(levels, settings.values.level, (chosen) => dealing.chooseLevel(chosen), {
    "aria-label": t("deal-level"),
  });
  const caption = el("span", { "aria-hidden": "true" }, t("deal-level-caption"));
  return { list, box: el("div", { class: "level" }, caption, list) };
}

/** @param {Pick<Parts, "session" | "dealing" | "dialogs">} parts */
export function numberForm({ session, dealing, dialogs }) {
  const field = el("input", {
    type: "text",
    "aria-label": t("deal-number"),
    title: t("deal-number"),
    placeholder: t("deal-number"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const go = el(
    "button",
    { class: "round", "aria-label": t("deal-play"), title: t("deal-play") },
    icon("go"),
  );
  const box = el("div", { class: "number" }, el("span", { "aria-hidden": "true" }, "#"), field, go);
  const form = el(
    "form",
    { class: "number-form" },
    box,
    iconButton("copy", t("deal-copy"), () => dialogs.copyNumber()),
    iconButton("share", t("deal-share"), () => dialogs.share(false)),
  );

  /** @param {boolean} refused */
  const mark = (refused) => {
    box.classList.toggle("refused", refused);
    field.setAttribute("aria-invalid", String(refused));
  };
  let dealt = "";
  const reset = () => {
    dealt = session.snapshot?.deal ?? "";
    field.value = dealt;
    mark(false);
  };
  field.addEventListener("focus", () => field.select());
  field.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    reset();
    focusTable();
  });
  /** @param {Variant} [game] that on the table, if none is given */
  async function submit(game) {
    try {
      await dealing.typed(field.value, game);
      reset();
      if (form.contains(document.activeElement)) focusTable();
      form.closest("dialog")?.close();
    } catch (error) {
      mark(true);
      say(describe(error) ?? t("still-loading"));
    }
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  reset();
  return { form, reset, submit, edited: () => field.value.trim() !== "" && field.value !== dealt };
}
