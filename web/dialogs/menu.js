import { commandButton } from "../ui/commands.js";
import { el } from "../ui/dom.js";
import { t } from "../words/words.js";
import { openDialog } from "./dialog.js";

/** @import { Commands } from "../ui/commands.js" */

/** @param {Commands} commands @param {HTMLElement} dealForm */
export function openMenu(commands, dealForm) {
  /** @param {string[]} parts */
  const items = (...parts) =>
    el(
      "div",
      { class: "items" },
      ...Object.values(commands)
        .filter(({ menu = "" }) => parts.includes(menu))
        .map((command) => commandButton(command, {}, () => dialog.close())),
    );
  const dialog = openDialog(
    "menu",
    t("menu-title"),
    !dealForm.closest("#bar") && dealForm,
    items("play", "app", "more"),
    el("h3", {}, t("menu-this-game")),
    items("game"),
  );
}
