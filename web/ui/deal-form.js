// The choice of game, difficulty and deal number: on the bar where it fits, else in the menu.

import { words } from "../words/table.js";
import { el, select } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { describe, say } from "./messages.js";

/** @import { App } from "../app/app.js" */

/** @param {App} app */
export function dealForm({ session, settings, dealing, dialogs }) {
  const { bar } = words;
  const game = select(words.games, "alaska", (chosen) => dealing.newDeal(chosen), {
    "aria-label": bar.game,
  });
  const level = select(words.levels, "easy", (chosen) => dealing.chooseLevel(chosen), {
    "aria-label": bar.level,
  });
  const number = el("input", {
    type: "text",
    "aria-label": bar.dealNumber,
    title: bar.dealNumber,
    placeholder: bar.dealNumber,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const submit = el("button", { "aria-label": bar.dealIt, title: bar.dealIt }, icon("go"));
  const form = el(
    "form",
    { id: "deal-form" },
    game,
    el("div", { class: "level" }, el("span", { "aria-hidden": "true" }, bar.levelCaption), level),
    el("div", { class: "number" }, el("span", { "aria-hidden": "true" }, "#"), number, submit),
    iconButton("copy", bar.copyNumber, () => dialogs.copyNumber()),
    iconButton("share", bar.shareDeal, () => dialogs.share(false)),
  );

  const showNumber = () => {
    number.value = session.snapshot?.deal ?? "";
    number.removeAttribute("aria-invalid");
  };
  number.addEventListener("focus", () => number.select());
  number.addEventListener("keydown", ({ key }) => key === "Escape" && showNumber());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await dealing.typed(number.value, /** @type {keyof typeof words.games} */ (game.value));
      showNumber();
      number.blur();
      form.closest("dialog")?.close();
    } catch (error) {
      number.setAttribute("aria-invalid", "true");
      say(describe(error) ?? words.stillLoading);
    }
  });
  session.follow((snapshot, before) => {
    if (snapshot.deal === before?.deal && snapshot.game === before.game) return;
    game.value = snapshot.game;
    // A deal that arrives late must not take away what is being typed.
    const typing = document.activeElement === number && number.value !== (before?.deal ?? "");
    if (!typing) showNumber();
  });
  settings.follow(() => {
    level.value = settings.values.level;
  });
  return form;
}
