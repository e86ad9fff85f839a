// The menu: what to play, this game, and the rest. What is seldom needed is one step further, in More.

import { commandButton } from "../actions/command.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { t } from "../words/words.js";

/** @import { Command } from "../actions/command.js" */
/** @import { Session } from "../session/session.js" */

/** The parts of each screen, from the top down, each with its heading if it has one. */
const SCREENS = {
  menu: { play: "", game: "menu-this-game", app: "" },
  more: { tools: "menu-this-game", sharing: "menu-sharing", device: "" },
};

/** @param {keyof typeof SCREENS} screen @param {Record<string, Command>} commands @param {Session} session */
export function openMenu(screen, commands, session) {
  const sections = Object.entries(SCREENS[screen]).map(([part, heading]) => {
    const buttons = Object.entries(commands)
      .filter(([, { menu, offered }]) => menu === part && offered?.() !== false)
      .map(([name, command]) =>
        commandButton(command, session, { "data-command": name }, () => dialog.close()),
      );
    return el("section", { class: part }, heading && el("h3", {}, t(heading)), ...buttons);
  });
  const dialog = openDialog(screen, t(screen === "menu" ? "menu-title" : "menu-more"), ...sections);
}
