// Each dialog is fetched when it is first opened, so that none delays the first cards.

import { copyNumber, shareLink } from "../actions/sharing.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Playing } from "../actions/playing.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Learning } from "../actions/learning.js" */
/** @import { Reviews } from "../actions/reviewing.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Commands } from "./commands.js" */

/**
 * @typedef {object} Needs
 * @property {Session} session
 * @property {Settings} settings
 * @property {Board} board
 * @property {Playing} playing
 * @property {Dealing} dealing
 * @property {Reviews} reviews
 * @property {Learning} learning
 * @property {() => Commands} commands
 */

/** @typedef {ReturnType<typeof dialogsOf>} Dialogs */

/** @param {Needs} needs */
export function dialogsOf({
  session,
  settings,
  board,
  playing,
  dealing,
  reviews,
  learning,
  commands,
}) {
  const install = async () => (await import("../dialogs/install.js")).openInstall();
  return {
    settings: async () =>
      (await import("../dialogs/settings.js")).openSettings({ session, settings }),
    help: async () => (await import("../dialogs/help.js")).openHelp({ session, learning }),
    /** @returns {Promise<void>} */
    keys: async () => (await import("../dialogs/keys.js")).openKeys(commands()),
    find: async () =>
      (await import("../dialogs/find.js")).openFind({ session, settings, playing, board }),
    pause: async () => (await import("../dialogs/pause.js")).openPause({ session, playing }),
    daily: async () => (await import("../dialogs/daily.js")).openDaily({ session, dealing }),
    games: async () => (await import("../dialogs/games.js")).openGames({ session, dealing }),
    statistics: async () =>
      (await import("../dialogs/statistics.js")).openStatistics({ session, dealing, reviews }),
    learn: async () => (await import("../learn/contents.js")).openContents(session),
    install,
    win: async () =>
      (await import("../dialogs/win.js")).openWin({ session, dealing, reviews, install }),
    copyNumber: () => copyNumber(session),
    /** @param {boolean} withMoves */
    share: (withMoves) => shareLink(session, withMoves ? "moves" : "deal"),
  };
}
