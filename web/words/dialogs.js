// The wording of the menu and the dialogs.

import { card, count, duration, list, move, number, words } from "./table.js";

/** @import { Whereabouts } from "../app/types.js" */

export const close = "Close";

export const menu = {
  title: "Menu",
  thisGame: "This table",
  restart: "Restart",
  canIWin: "Can I still win?",
  showMoves: "Show my moves",
  mark: "Mark this position",
  toMark: "Return to the mark",
  review: "Review",
  shareMoves: "Share my moves",
  find: "Find a card",
  pause: "Pause",
  daily: "Daily deal",
  games: "Unfinished games",
  statistics: "Statistics",
  settings: "Settings",
  help: "How to play",
  keys: "Keyboard",
  install: "Install",
};

export const settings = {
  title: "Settings",
  playing: "Playing",
  table: "The table",
  data: "Your data",
  level: ["New deals", "Easy, Medium and Hard deals can all be won. Any deal may not be."],
  hints: [
    "Hints",
    "Seeing all cards, they find a win. Without peeking, they know only what you know.",
  ],
  hintKinds: { peek: "See all cards", fair: "No peeking" },
  oneTap: ["One-tap moves", "A card with one useful move plays when you tap it."],
  autoHome: ["Send cards home automatically", "Only cards that can never be needed again."],
  showMoves: ["Show my moves", "Light every card that can move."],
  watchVerdict: ["Always show if I can still win", "It gives a lot away, and counts as help."],
  theme: ["Theme"],
  themes: { system: "As the device", light: "Light", dark: "Dark" },
  speed: ["Animation speed"],
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast", off: "None" },
  fourColour: ["Four-colour deck", "In Yukon, red suits stay warm and black suits cold."],
  leftHanded: ["Left-handed layout"],
  sounds: ["Sounds"],
  hideClock: ["Hide the clock"],
};

export const transfer = {
  about: "All of it stays on this device. A file carries it to another; importing only adds.",
  export: "Export",
  import: "Import",
  /** @param {string} day */
  fileName: (day) => `alaska-solitaire-${day}.json`,
  /** @param {string} name */
  exported: (name) => `Exported as “${name}”.`,
  working: "Importing…",
  /** @param {number} games @param {number} results @param {number} aside */
  imported: (games, results, aside) =>
    (games || results
      ? `Imported ${count(games, "game")} and ${count(results, "result")}.`
      : "Nothing new: all of it is already here.") +
    (aside ? ` Kept aside, unread: ${count(aside, "item")}.` : ""),
  /** @param {string} name @param {string} why */
  refused: (name, why) => `“${name}” was not imported. ${why}`,
  notStored: "This browser's storage is blocked or full.",
};

export const win = {
  title: "You won",
  time: "Time",
  moves: "Moves",
  streak: "Streak",
  unaided: "without help",
  aided: "with help",
  /** @param {boolean} time @param {boolean} moves */
  newBest: (time, moves) =>
    `A personal best: ${list([time && "fastest win", moves && "fewest moves"].filter((it) => it !== false))}.`,
  /** @param {number} ms @param {number} moves */
  best: (ms, moves) => `Personal best: ${duration(ms)}, and ${count(moves, "move")}.`,
  practice: "A practice game, which is not in your statistics.",
  again: "Already counted: these are the figures of your first win.",
  next: "Next deal",
  share: "Share",
  review: "Review",
};

export const sharing = {
  /** @param {string} title */
  deal: (title) => `Try ${title} in Alaska Solitaire.`,
  /** @param {string} title */
  game: (title) => `Step through my game of ${title} in Alaska Solitaire.`,
  title: "Copy this",
  label: "Text to copy",
};

export const pause = { title: "Paused", about: "The clock has stopped.", resume: "Resume" };

export const find = {
  title: "Find a card",
  label: "Card",
  choose: "Choose a card",
  moves: "Legal moves",
  /** @param {Whereabouts} where */
  found: ({ card: name, place, column, under = 0 }) =>
    `The ${card(name)} is ${
      {
        home: "on its foundation",
        hidden: "face down",
        column: `in column ${column}, ${under ? `under ${count(under, "card")}` : "uncovered"}`,
      }[place]
    }.`,
};

export const daily = {
  title: "Daily deal",
  about: "One deal a day for each game: the same for everyone, and it can be won.",
  today: "Play today's deal",
  earlier: "Previous month",
  later: "Next month",
  /** @param {string} date @param {boolean} won */
  day: (date, won) => (won ? `${date}, won` : date),
};

export const games = {
  title: "Unfinished games",
  none: "A game that you leave for another waits here.",
  more: "Show more",
  /** @param {number} moves @param {number} home @param {string} when */
  progress: (moves, home, when) => `${count(moves, "move")} · ${home} of 52 home · ${when}`,
  /** @param {string} title */
  remove: (title) => `Remove ${title}`,
  /** @param {string} title */
  removed: (title) => `${title} was removed.`,
  restore: "Put it back",
};

export const statistics = {
  title: "Statistics",
  played: "Played",
  won: "Won",
  streak: "Streak",
  bestStreak: "Best streak",
  /** @param {number} wins @param {number} played */
  winRate: (wins, played) =>
    played ? `${number(wins)} · ${Math.round((100 * wins) / played)}%` : "0",
  bests: "Bests",
  unaided: "Without help",
  all: "All wins",
  wins: "Wins",
  time: "Best time",
  moves: "Fewest moves",
  nothing: "–",
  help: "Undo, Restart, hints and verdicts are help. A game that you moved in and left counts as lost until you win it.",
  none: "No game of this kind has ended yet.",
  chart: "Time spent on your last games",
  outcomes: { unaided: "Won", aided: "Won with help", lost: "Lost" },
  recent: "Recent games",
  /** @param {string} outcome @param {number} moves @param {number} ms @param {string} when */
  result: (outcome, moves, ms, when) =>
    `${outcome} · ${count(moves, "move")} · ${duration(ms)} · ${when}`,
  /** @param {string} title @param {string} when */
  replay: (title, when) => `Replay ${title}, ${when}`,
  /** @param {string} title @param {string} when */
  again: (title, when) => `Deal again: ${title}, ${when}`,
  movesGone: "The moves of that game are no longer kept, but it can be dealt again.",
  /** @param {number} records */
  unreadable: (records) =>
    `Left out, as damaged or from a newer version: ${count(records, "result")}.`,
};

export const install = {
  title: "Install",
  about: "Installed, the game has its own icon, fills the screen and works offline.",
  now: "Install now",
  places: [
    {
      name: "iPhone and iPad",
      steps: ["In Safari, tap Share.", "Tap Add to Home Screen.", "Tap Add."],
      note: "Install early: the installed game does not see what Safari has stored, and Safari erases it after a week away. Export and Import, in Settings, carry it over.",
    },
    {
      name: "Android and computers",
      steps: ["Open the browser's menu.", "Choose Install, or Add to Home screen."],
      note: "",
    },
  ],
};

export const keys = {
  title: "Keyboard",
  rows: [
    [["←", "→"], "Go from pile to pile"],
    [["↑", "↓"], "Go along a column"],
    [["Enter", "Space"], "Play or select a card; put the selected card here"],
    [["1 – 7"], "Put the selected card in that column, or go there"],
    [["F"], "Send the card to its foundation"],
    [["Esc"], "Clear the selection; close a replay"],
    [["Ctrl/⌘ Z", "U"], "Undo"],
    [["Ctrl/⌘ Shift Z", "Ctrl Y", "R"], "Redo"],
    [["H"], "Hint"],
    [["A"], "Auto-finish"],
    [["N"], "New deal"],
    [["M"], "List the legal moves"],
    [["I"], "What this card goes on, and takes"],
    [["W"], "Where is a card?"],
    [["C"], "Can I still win?"],
    [["B", "G"], "Mark this position; go back to it"],
    [["P"], "Pause"],
    [["?"], "This sheet"],
  ],
};

export const replay = {
  title: "Replay",
  reviewTitle: "Review",
  close: "Close the replay",
  previous: "Previous move",
  next: "Next move",
  slider: "Position",
  play: "Play from here",
  retry: "Try again from here",
  review: "Review",
  stop: "Stop the review",
  showWin: "Show me the win",
  hideWin: "Back to the review",
  findings: "Findings",
  /** @param {number} at @param {number} length @param {string | null} last */
  position: (at, length, last) =>
    last ? `Move ${number(at)} of ${number(length)}: ${move(last)}` : "The deal",
  verdicts: { winnable: "Winnable", lost: "Lost", unknown: "Unknown" },
  invitation: "Step through the game, or review it to see where it could be won.",
  working: "Looking at every position, with all cards in view…",
  stopped: "Stopped. What is coloured so far is proven.",
  demonstration: "One way to win from there, found by looking at the face-down cards.",
  /** @param {number} at @param {string} played @param {string | null} better */
  lostAt: (at, played, better) =>
    `Move ${number(at)} lost the game: ${move(played)}.${better ? ` Playing the ${move(better)} would have kept it.` : ""}`,
  judgements: {
    blunder: "A blunder: the face-up cards already showed a better move.",
    "bad-luck": "Bad luck: only the face-down cards made your move wrong.",
    "too-close": "Blunder or bad luck? It is too close to call.",
    "never-winnable": words.neverWinnable,
  },
  estimate: "The loss is proven. Whether it was luck is an estimate, from many shuffles.",
  won: "Every position of this game could be won, and it was.",
  stillWinnable: "This game can still be won.",
  slippedUnseen: "The game was lost somewhere in the unknown stretch, so no one move can be named.",
  lostSometime: "No win is left at the end. Whether there ever was one is unknown.",
  undecided: "The last position could be proven neither winnable nor lost.",
  /** @param {number} at @param {string} played */
  saved: (at, played) =>
    `At move ${number(at)} you tried a line and took it back: ${move(played)} would have lost.`,
  /** @param {number} at */
  goTo: (at) => `Go to move ${number(at)}`,
};
