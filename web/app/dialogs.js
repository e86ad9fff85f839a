// Each dialog is fetched when it is first opened, so that none delays the first cards.

/** @import { Command } from "../actions/command.js" */
/** @import { Learning } from "../actions/learning.js" */
/** @import { Needs as PanelNeeds } from "../actions/panel.js" */
/** @import { Reviews } from "../actions/reviewing.js" */
/** @typedef {PanelNeeds & {reviews: Reviews, learning: Learning, commands(): Record<string, Command>}} Needs */
/** @typedef {ReturnType<typeof dialogsOf>} Dialogs */

/** @param {Needs} needs */
export function dialogsOf(needs) {
  const { session, settings, commands } = needs;
  const install = async () => (await import("../dialogs/install.js")).openInstall(settings);
  const games = async () => (await import("../dialogs/games.js")).openGames(needs);
  return {
    install,
    /** @param {"menu" | "more"} screen */
    menu: async (screen) =>
      (await import("../dialogs/menu.js")).openMenu(screen, commands(), session),
    choose: async () => (await import("../dialogs/choose.js")).openChoice(needs, games),
    /** @param {string} [day] @param {boolean} [answering] a friend's link has led here */
    today: async (day, answering) =>
      (await import("../day/today.js")).openToday(needs, day, answering),
    journey: async () => (await import("../journey/map.js")).openMap(needs),
    settings: async () => (await import("../dialogs/settings.js")).openSettings(needs),
    help: async () => (await import("../dialogs/help.js")).openHelp(needs),
    keys: async () => (await import("../dialogs/keys.js")).openKeys(commands(), settings),
    find: async () => (await import("../dialogs/find.js")).openFind(needs),
    pause: async () => (await import("../dialogs/pause.js")).openPause(needs),
    statistics: async () => (await import("../dialogs/statistics.js")).openStatistics(needs),
    win: async () => (await import("../win/win.js")).openWin(needs, install),
  };
}
