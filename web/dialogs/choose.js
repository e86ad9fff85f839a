// The one place that chooses the next game: which of the three, its level and rules, or its number.

import { GAMES, LEVELS } from "../engine/games.js";
import { SHUFFLES } from "../store/settings.js";
import { gameTabs, leaving, openDialog } from "../ui/dialog.js";
import { button, el, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { describe, say } from "../ui/messages.js";
import { t, titleOf } from "../words/words.js";
import { settingRow } from "./parts.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Answer } from "../engine/protocol/index.d.ts" */
/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../store/settings.js" */

/** @param {{session: Session, settings: Settings, dealing: Dealing}} needs @param {() => unknown} unfinished */
export function openChoice({ session, settings, dealing }, unfinished) {
  let game = session.snapshot?.game ?? GAMES[0];
  /** @type {Answer<"deal.tables">["tables"]} */
  let tables = {};
  const before = JSON.stringify(dealing.choices);
  let dealt = false;
  /** @param {() => unknown} action */
  const playing = (action) =>
    leaving(() => {
      dealt = true;
      return action();
    });

  const tabs = gameTabs((chosen) => {
    game = chosen;
    draw();
  });
  const levels = [...LEVELS, ...SHUFFLES].map((level) => {
    const choose = () => {
      settings.set({ level });
      draw();
    };
    return button(t(`level-${level}`), choose, { value: level });
  });
  const about = el("small", { "aria-live": "polite", class: "about" });
  const warning = el("small", { class: "warning" });
  const deal = button(
    "",
    () => (field.value.trim() ? playTyped() : playing(() => dealing.newDeal(game))()),
    { class: "primary" },
  );
  const goOn = button(
    "",
    playing(() => dealing.chooseGame(game)),
  );
  const field = el("input", {
    type: "text",
    "aria-label": t("deal-number"),
    placeholder: t("deal-number.short"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const form = el("form", { class: "number" }, field);
  field.addEventListener("input", draw);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    playTyped();
  });

  async function playTyped() {
    field.removeAttribute("aria-invalid");
    try {
      await dealing.typed(field.value, game);
      dealt = true;
      dialog.close();
    } catch (error) {
      field.setAttribute("aria-invalid", "true");
      say(describe(error) ?? t("still-loading"));
    }
  }

  function draw() {
    const { snapshot } = session;
    const begun = tables[game];
    const { level } = settings.values;
    tabs.mark(game);
    for (const each of levels) each.setAttribute("aria-pressed", String(each.value === level));
    setText(about, t(`level-${level}.about`));
    goOn.hidden = !begun;
    if (begun) setText(goOn, t("choose-go-on", { title: titleOf(begun) }));
    const atStake = begun && begun.id === snapshot?.id && snapshot.stage === "game";
    const typed = field.value.trim() !== "";
    setText(deal, t(typed ? "deal-play" : "bar-newDeal"));
    const givesUp = atStake && !typed && !snapshot.practice && !snapshot.win;
    setText(warning, givesUp ? t("choose-gives-up", { title: titleOf(begun) }) : "");
  }

  draw();
  const dialog = openDialog(
    "choose",
    t("choose-title"),
    el(
      "div",
      { class: "stack" },
      tabs.row,
      choices(t("choose-fair"), levels.slice(0, LEVELS.length)),
      choices(t("choose-shuffled"), levels.slice(LEVELS.length)),
      about,
    ),
    el(
      "div",
      { class: "stack" },
      el(
        "div",
        { class: "group" },
        settingRow(settings, "faceUp"),
        settingRow(settings, "anyCard"),
      ),
      el(
        "div",
        { class: "buttons" },
        form,
        button([icon("games"), t("games-title")], playing(unfinished)),
      ),
      el("div", { class: "buttons main" }, goOn, deal),
      warning,
    ),
  );
  dialog.addEventListener("close", () => {
    if (!dealt && before !== JSON.stringify(dealing.choices)) dealing.followChoices();
  });
  return session.ask("deal.tables").then((answer) => {
    tables = answer.tables;
    draw();
  });
}

/** @param {string} heading @param {HTMLElement[]} buttons */
const choices = (heading, buttons) =>
  el("fieldset", { class: "levels" }, el("legend", {}, heading), ...buttons);
