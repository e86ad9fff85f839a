// What to play comes first and large, then the tools for this game, then the rest.

import { commandButton } from "../actions/command.js";
import { GAMES } from "../engine/games.js";
import { leaving, openDialog } from "../ui/dialog.js";
import { button, el, toggle } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { t } from "../words/words.js";
import { levelList, numberForm } from "./deal-form.js";
import { todaysDeals } from "./today.js";

/** @import { Command } from "../actions/command.js" */
/** @import { Parts } from "./deal-form.js" */

/** @param {Parts} parts @param {Record<string, Command> & {daily: Command}} commands */
export function openMenu(parts, commands) {
  const { session, settings, dealing } = parts;
  /** @param {Command["menu"]} part */
  const buttons = (part) =>
    Object.entries(commands)
      .filter(([, { menu, offered }]) => menu === part && offered?.() !== false)
      .map(([name, command]) =>
        commandButton(command, session, { "data-command": name }, () => dialog.close()),
      );

  const number = document.querySelector("#bar .number-form") ? null : numberForm(parts);
  const games = GAMES.map((game) =>
    button(
      t(`game-${game}`),
      () => (number?.edited() ? number.submit(game) : leaving(() => dealing.chooseGame(game))()),
      { "aria-pressed": String(game === session.snapshot?.game) },
    ),
  );
  const faceUp = el(
    "label",
    { class: "face-up" },
    t("setting-faceUp"),
    toggle(settings.values.faceUp, (on) => dealing.chooseFaceUp(on)),
  );
  const today = el("small", {}, !session.ready && t("still-loading"));
  session.ask("records.today").then((deals) => today.replaceWith(todaysDeals(deals, dealing)));
  const calendar = iconButton("calendar", t("daily-title"), leaving(commands.daily.run));
  calendar.dataset.command = "daily";
  const play = el(
    "section",
    { class: "play" },
    el("div", { class: "tabs" }, ...games),
    el("div", { class: "pair" }, levelList(parts).box, faceUp),
    el("h3", {}, t("menu-today")),
    el("div", { class: "today" }, today, calendar),
    el("div", { class: "pair doors" }, ...buttons("play")),
  );

  const tools = buttons("game");
  const thisGame = el(
    "section",
    {},
    el("h3", {}, t("menu-this-game")),
    el("div", { class: tools.length > 8 ? "tiles five" : "tiles" }, ...tools),
  );

  const more = el(
    "section",
    { hidden: true },
    number?.form,
    el("div", { class: "tiles" }, ...buttons("more")),
  );
  const opener = button(
    [icon("more"), el("span", {}, t("menu-more"))],
    () => {
      more.hidden = !more.hidden;
      opener.setAttribute("aria-expanded", String(!more.hidden));
      more.scrollIntoView({ block: "nearest" });
    },
    { "aria-expanded": "false" },
  );
  const rest = el(
    "section",
    { class: "rest" },
    el("div", { class: "tiles" }, ...buttons("app"), opener),
    more,
  );

  const dialog = openDialog("menu", t("menu-title"), play, thisGame, rest);
}
