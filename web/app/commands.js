// Everything that the player can ask for, once: the bar, the menu and the keys all read this table.

import { copyNumber, shareDeal, shareMoves } from "../actions/sharing.js";
import { GAMES } from "../engine/games.js";
import { installRoute } from "../ui/installing.js";

/** @import { Advice } from "../actions/advice.js" */
/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Playing } from "../actions/playing.js" */
/** @import { Session } from "../session/session.js" */
/** @import { dialogsOf } from "./dialogs.js" */
/** @import { Learning } from "../actions/learning.js" */
/** @import { Reviews } from "../actions/reviewing.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Command } from "../actions/command.js" */

/**
 * @typedef {object} Parts
 * @property {Session} session
 * @property {Settings} settings
 * @property {Playing} playing
 * @property {Dealing} dealing
 * @property {Advice} advice
 * @property {Reviews} reviews
 * @property {Learning} learning
 * @property {{waiting: boolean, follow(listener: () => void): void}} today
 * @property {ReturnType<typeof dialogsOf>} dialogs
 * @property {ReturnType<typeof import("./panels.js").loadPanels>} panels
 */

/** @typedef {ReturnType<typeof commandsOf>} Commands */

/** Keeps the names in the type. @template {string} K @param {Record<K, Command>} commands */
const table = (commands) => commands;

/** In the order of the menu. @param {Parts} parts */
export function commandsOf(parts) {
  const { session, settings, playing, dealing, advice, reviews, learning, dialogs } = parts;
  const now = () => session.snapshot;
  const exercise = () => now()?.stage === "exercise" && "why-exercise";
  const watching = () => Boolean(now()?.analysis) && "why-replay";
  // While a link opens, the game that a command would act on has not been seen yet.
  const unseen = () => !now() && "still-loading";
  const ownTable = () => Boolean(now()?.own) && "why-own-table";
  const naming = () => Boolean(now()?.own?.place) && "why-naming";
  /** The player's own table has its own advice. */
  const adviser = () => (ownTable() ? parts.panels.own : advice);
  const won = () => (now()?.own?.standing ?? now()?.state) === "won" && "why-won";
  const noAdvice = () => unseen() || exercise() || watching() || naming() || won();
  const over = () => ownTable() || noAdvice();
  const untouched = () =>
    exercise() || (!now()?.length && !now()?.touched && !now()?.analysis && "why-no-moves");
  const faceDown = () => now()?.columns.some(({ hidden }) => hidden > 0);
  const unfinishable = () =>
    now()?.faceUp ? "why-not-straight-home" : faceDown() ? "why-face-down" : "why-no-finish";
  const lost = () =>
    now()?.state === "stuck" || now()?.state === "no-move" || now()?.verdict === "lost";

  return table({
    newDeal: {
      label: "bar-newDeal",
      icon: "newDeal",
      keys: ["N"],
      once: true,
      whyNot: unseen,
      run: () => (ownTable() ? parts.panels.own?.next() : dealing.newDeal()),
    },
    undo: {
      label: "bar-undo",
      icon: "undo",
      keys: ["Ctrl Z", "U"],
      repeats: true,
      whyNot: () => !now()?.moves && "why-nothing-to-undo",
      run: () => playing.step("undo"),
    },
    redo: {
      label: "bar-redo",
      icon: "redo",
      keys: ["Ctrl Shift Z", "Ctrl Y", "R"],
      repeats: true,
      whyNot: () => (now()?.moves ?? 0) >= (now()?.length ?? 0) && "why-nothing-to-redo",
      run: () => playing.step("redo"),
    },
    hint: {
      label: "bar-hint",
      icon: "hint",
      keys: ["H"],
      whyNot: () => !exercise() && noAdvice(),
      run: () => (exercise() ? learning.nudge() : adviser()?.hint()),
    },
    finish: {
      label: "bar-finish",
      icon: "finish",
      keys: ["A"],
      whyNot: () => !now()?.finish && (over() || unfinishable()),
      run: () => playing.finish(),
    },
    menu: { label: "bar-menu", icon: "menu", run: () => dialogs.menu("menu") },
    choose: { label: "choose-title", icon: "newDeal", menu: "play", run: dialogs.choose },
    daily: {
      label: "bar-daily",
      icon: "calendar",
      menu: "play",
      keys: ["D"],
      waiting: () => parts.today.waiting,
      run: () => dialogs.today(),
    },
    journey: { label: "journey-title", icon: "map", menu: "play", run: dialogs.journey },
    ownTable: {
      label: "own-title",
      icon: "table",
      menu: "play",
      run: () => session.change("own.open", { game: now()?.game ?? GAMES[0] }),
    },
    canIWin: {
      label: "menu-can-i-win",
      icon: "ask",
      menu: "game",
      keys: ["C"],
      whyNot: noAdvice,
      run: () => adviser()?.canIWin(),
    },
    review: {
      label: "review",
      icon: "review",
      menu: "game",
      whyNot: untouched,
      run: () => (ownTable() ? parts.panels.own : reviews)?.review(),
    },
    restart: {
      label: "bar-restart",
      icon: "restart",
      menu: "tools",
      whyNot: () => watching() || (!now()?.moves && "why-no-moves"),
      run: () => playing.restart(),
    },
    shareDeal: {
      label: "deal-share",
      icon: "share",
      menu: "game",
      whyNot: unseen,
      run: () => shareDeal(session, settings),
    },
    more: { label: "menu-more", icon: "more", menu: "game", run: () => dialogs.menu("more") },
    rewind: {
      label: "rewind",
      icon: "rewind",
      menu: "tools",
      offered: lost,
      whyNot: over,
      run: () => advice.rewind(),
    },
    showMoves: {
      label: "setting-showMoves",
      icon: "eye",
      menu: "tools",
      pressed: () => settings.values.showMoves,
      run: () => settings.set({ showMoves: !settings.values.showMoves }),
    },
    mark: {
      label: "menu-mark",
      icon: "mark",
      menu: "tools",
      keys: ["B"],
      whyNot: over,
      run: () => playing.mark(),
    },
    toMark: {
      label: "menu-to-mark",
      icon: "undo",
      menu: "tools",
      keys: ["G"],
      whyNot: () => watching() || (typeof now()?.mark !== "number" && "why-no-mark"),
      run: () => playing.returnToMark(),
    },
    find: {
      label: "find-title",
      icon: "find",
      menu: "tools",
      keys: ["W"],
      whyNot: naming,
      run: () => dialogs.find(),
    },
    pause: {
      label: "menu-pause",
      icon: "pause",
      menu: "tools",
      keys: ["P"],
      whyNot: over,
      run: () => dialogs.pause(),
    },

    statistics: {
      label: "statistics-title",
      icon: "stats",
      menu: "app",
      run: () => dialogs.statistics(),
    },
    settings: {
      label: "settings-title",
      icon: "settings",
      menu: "app",
      run: () => dialogs.settings(),
    },
    help: { label: "help-title", icon: "help", menu: "app", run: () => dialogs.help() },

    copyNumber: {
      label: "deal-copy",
      icon: "copy",
      menu: "sharing",
      offered: () => Boolean(now()?.deal),
      run: () => copyNumber(session),
    },
    shareMoves: {
      label: "menu-share-moves",
      icon: "share",
      menu: "sharing",
      whyNot: () => ownTable() || untouched(),
      run: () => shareMoves(session),
    },
    keys: {
      label: "keys-title",
      icon: "keys",
      menu: "device",
      keys: ["?"],
      run: () => dialogs.keys(),
    },
    install: {
      label: "install-title",
      icon: "install",
      menu: "device",
      offered: () => installRoute() !== null,
      run: () => dialogs.install(),
    },
  });
}
