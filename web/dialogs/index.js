// Each dialog is fetched when it is first opened, so that none delays the first cards.

import { commandsOf } from "../ui/commands.js";

/** @import { App } from "../app/app.js" */
/** @import { Entry } from "../app/types.js" */

/** @param {App} app */
export const dialogsOf = (app) => ({
  settings: async () => (await import("./settings.js")).openSettings(app),
  help: async () => (await import("./help.js")).openHelp(app),
  /** @returns {Promise<void>} */
  keys: async () => (await import("./keys.js")).openKeys(commandsOf(app)),
  find: async () => (await import("./find.js")).openFind(app),
  pause: async () => (await import("./pause.js")).openPause(app),
  daily: async () => (await import("./daily.js")).openDaily(app),
  games: async () => (await import("./games.js")).openGames(app),
  statistics: async () => (await import("./statistics.js")).openStatistics(app),
  install: async () => (await import("./install.js")).openInstall(),
  /** @param {boolean} again */
  win: async (again) => (await import("./win.js")).openWin(app, again),
  copyNumber: async () => (await import("./share.js")).copyNumber(app),
  /** @param {boolean} withMoves */
  share: async (withMoves) => (await import("./share.js")).share(app, withMoves),
  replay: async () => (await import("../review/replay.js")).replayPanel(app),
  /** @param {Entry} entry */
  watch: (entry) => app.session.change("watch", { entry }),
  review: async () => {
    const { replayPanel } = await import("../review/replay.js");
    if (!app.session.snapshot?.replay) await app.session.change("watch");
    await replayPanel(app).review();
  },
});
