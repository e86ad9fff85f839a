// The choice of game, difficulty and deal number: on the bar where it fits, else in the menu.

import { labelled, t } from "../words/words.js";
import { el, select } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { describe, focusTable, say } from "./messages.js";

/** @import { Variant } from "../app/types.js" */
/** @import { Parts } from "./commands.js" */

/** @param {Pick<Parts, "session" | "settings" | "dealing" | "dialogs">} parts */
export function dealForm({ session, settings, dealing, dialogs }) {
  const game = select(
    labelled(["alaska", "russian", "yukon"], (game) => t(`game-${game}`)),
    "alaska",
    (chosen) => dealing.newDeal(chosen),
    {
      "aria-label": t("deal-game"),
    },
  );
  const level = select(
    labelled(["easy", "medium", "hard", "any"], (level) => t(`level-${level}`)),
    "easy",
    (chosen) => dealing.chooseLevel(chosen),
    {
      "aria-label": t("deal-level"),
    },
  );
  const number = el("input", {
    type: "text",
    "aria-label": t("deal-number"),
    title: t("deal-number"),
    placeholder: t("deal-number"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const submit = el("button", { "aria-label": t("deal-play"), title: t("deal-play") }, icon("go"));
  const form = el(
    "form",
    { id: "deal-form" },
    game,
    el(
      "div",
      { class: "level" },
      el("span", { "aria-hidden": "true" }, t("deal-level-caption")),
      level,
    ),
    el("div", { class: "number" }, el("span", { "aria-hidden": "true" }, "#"), number, submit),
    iconButton("copy", t("deal-copy"), () => dialogs.copyNumber()),
    iconButton("share", t("deal-share"), () => dialogs.share(false)),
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
      await dealing.typed(number.value, /** @type {Variant} */ (game.value));
      showNumber();
      form.closest("dialog")?.close();
      focusTable();
    } catch (error) {
      number.setAttribute("aria-invalid", "true");
      say(describe(error) ?? t("still-loading"));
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
