// The wording of the table and its bar. All wording is in this folder, but for the few lines in
// index.html that must show when no script runs.

/** @import { Neighbours, Reason, Whereabouts } from "../app/types.js" */

export const LOCALE = "en";

/** @type {Record<string, string>} */
const RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
const SUITS = { C: "Clubs", D: "Diamonds", H: "Hearts", S: "Spades" };

/** @param {string} name */
const rank = (name) => RANKS[name.charAt(0)] ?? name.charAt(0);
/** @param {string} name */
export const card = (name) => `${rank(name)} of ${SUITS[name.charAt(1)]?.toLowerCase()}`;
/** @param {string} target */
const pile = (target) => (target === "F" ? "its foundation" : `column ${target}`);
/** @param {string} text such as "7S-4" */
export const move = (text) => `${card(text)} to ${pile(text.slice(-1))}`;
/** Loading a locale would delay the first cards, and small numbers need none. @param {number} value */
export const number = (value) => (value < 1000 ? String(value) : value.toLocaleString(LOCALE));
/** @param {number} value @param {string} one */
export const count = (value, one) => `${number(value)} ${one}${value === 1 ? "" : "s"}`;
/** @param {string[]} items @param {"conjunction" | "disjunction"} type */
export const list = (items, type = "conjunction") =>
  new Intl.ListFormat(LOCALE, { type }).format(items);

/** @param {number} ms */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const two = (/** @type {number} */ value) => String(Math.floor(value) % 60).padStart(2, "0");
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/** @param {string} day such as "2026-12-25" */
const shortDay = (day) =>
  new Date(`${day}T12:00`).toLocaleDateString(LOCALE, { day: "numeric", month: "short" });

/** @param {Whereabouts} where */
const place = ({ place: kind, column }) =>
  ({ home: "home", hidden: "face down", column: `column ${column}` })[kind];
/** @param {Whereabouts[]} cards */
const placed = (cards) =>
  list(
    cards.map((each) => `the ${card(each.card)} (${place(each)})`),
    "disjunction",
  );
/** @param {Neighbours} neighbours */
const goesOn = ({ found, goesOn: cards }) =>
  [
    cards.length ? `on ${placed(cards)}` : "",
    found.card.startsWith("K") ? "in an empty column" : "",
    found.card.startsWith("A") ? "home once it is uncovered" : "",
  ]
    .filter(Boolean)
    .join(", or ");

/** @type {Record<string, (reason: Reason) => string>} */
const REASONS = {
  "turns-deepest": () => "turns a card in the deepest column",
  "turns-card": ({ column }) => `turns a card in column ${column}`,
  "goes-home": () => "brings one more card home",
  "empties-column": ({ column }) => `empties column ${column} for a King`,
  "frees-card": (reason) => `frees the ${card(reason.card)} to go home`,
  "prepares-turn": ({ column }) => `works towards turning a card in column ${column}`,
  "prepares-home": (reason) => `works towards sending the ${card(reason.card)} home`,
  uncovers: (reason) => `uncovers the ${card(reason.card)}`,
};

const GAMES = { alaska: "Alaska", russian: "Russian", yukon: "Yukon" };
const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard", any: "Any deal" };

export const words = {
  games: GAMES,
  levels: LEVELS,
  card,
  /** @param {{game: keyof typeof GAMES, deal: string | null}} game */
  title: ({ game, deal }) => (deal ? `${GAMES[game]} #${deal}` : GAMES[game]),

  bar: {
    newDeal: "New deal",
    restart: "Restart",
    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    finish: "Auto-finish",
    menu: "Menu",
    game: "Game",
    level: "Difficulty of new deals",
    levelCaption: "New deals",
    dealNumber: "Deal number (seed)",
    dealIt: "Play this number",
    copyNumber: "Copy number",
    shareDeal: "Share link",
  },
  /** @param {number} moves */
  moves: (moves) => count(moves, "move"),
  time: "Time ",
  /** @param {string} day */
  dailyTag: (day) => `Daily, ${shortDay(day)}`,
  practiceTag: "Practice",
  verdictTags: { winnable: "Winnable", lost: "Lost", unknown: "Not sure", thinking: "Thinking…" },

  /** @param {string} name */
  column: (name) => `Column ${name}`,
  /** @param {string} name */
  emptyColumn: (name) => `Empty column ${name}`,
  /** @param {string} suit */
  foundation: (suit) => `${SUITS[suit]} foundation`,
  /** @param {string} suit @param {string | null | undefined} top */
  foundationButton: (suit, top) =>
    `${SUITS[suit]} foundation, ${top ? `up to ${rank(top)}` : "empty"}`,
  /** @param {string} name @param {boolean} movable */
  cardButton: (name, movable) => (movable ? `${card(name)}, can move` : card(name)),
  /** @param {number} cards */
  faceDown: (cards) => count(cards, "face-down card"),

  /** @param {string[]} moves */
  played: (moves) => moves.map((each) => `${move(each)}.`).join(" "),
  /** @param {string} name @param {number} column */
  turned: (name, column) => `Turned up the ${card(name)} in column ${column}.`,
  /** @param {string[]} moves */
  undone: (moves) => `Took back ${list(moves.map(move))}.`,
  restarted: "Back at the start. Redo leads forward again.",
  /** @param {string} name @param {string[]} targets */
  selected: (name, targets) =>
    `${card(name)} selected. It can go to ${list(targets.map(pile), "disjunction")}.`,
  deselected: "Selection cleared.",
  tapAgain: "It could still be needed here. Choose it again to send it home.",
  /** @param {Neighbours} neighbours */
  cannotMove: (neighbours) =>
    `No move yet. The ${card(neighbours.found.card)} goes ${goesOn(neighbours)}.`,
  /** @param {Neighbours} neighbours */
  goesOn: (neighbours) => `The ${card(neighbours.found.card)} goes ${goesOn(neighbours)}.`,
  /** @param {Neighbours} neighbours */
  takes: ({ takes }) => (takes.length ? `It takes ${placed(takes)}.` : "Nothing goes on it."),
  /** @param {string[]} moves */
  legalMoves: (moves) =>
    moves.length
      ? `${count(moves.length, "move")}: ${moves.map(move).join("; ")}.`
      : "No legal move is left.",
  /** @param {Neighbours} neighbours */
  mutual: ({ takes }) => `${takes.length > 1 ? "Either" : "That card"} can also go on it.`,
  marked: "Position marked. You can return to it from the menu.",
  returned: "Back at the marked position.",

  /** @param {string} title @param {"easy" | "medium" | "hard" | null} grade */
  dealtWinnable: (title, grade) =>
    `${title}${grade ? `, ${LEVELS[grade].toLowerCase()}` : ""}. It can be won.`,
  /** @param {string} title */
  dealt: (title) => `${title} is on the table.`,
  /** @param {keyof typeof LEVELS} level */
  nextLevel: (level) => `From your next New deal: ${LEVELS[level]}.`,
  previous: "Previous game",
  practising: "This is a practice game: it changes no result and no statistic.",
  welcome: "Any face-up card can move, even a buried one. All the cards on it ride along.",
  gotIt: "Got it",
  rules: "Show the rules",

  noMove: "No legal move is left. You can Undo, Restart or take a New deal.",
  stuck:
    "Stuck: no run of moves turns a card or sends one home. You can Undo, Restart or take a New deal.",
  rewind: "Back to the last winnable position",
  review: "Review",

  thinking: "Thinking…",
  /** @param {string} text @param {Reason} reason */
  hint: (text, reason) => `${move(text)}: ${REASONS[reason.code]?.(reason)}.`,
  hintWins: "This leads to a win. I looked at the face-down cards.",
  hintUnsure: "I looked at the face-down cards, but do not know if it wins.",
  hintFair: "Judged from the face-up cards alone.",
  noHintUnsure:
    "I looked at the face-down cards, but do not know if this can be won, and have no move to suggest.",
  noHintFair: "From the face-up cards I see no move worth playing, though you can still move.",
  verdicts: {
    winnable: "Yes, this can still be won. I looked at the face-down cards.",
    lost: "No win is left from here. I looked at the face-down cards.",
    unknown: "Not sure. Even seeing the face-down cards, I could prove neither a win nor a loss.",
  },
  /** @param {string[]} cards */
  blockers: (cards) =>
    cards.length === 1
      ? `The ${list(cards.map(card))} lies on every card that it needs, so it can never be played.`
      : `The ${list(cards.map(card))} block each other: none can be played until one of them has been.`,
  /** @param {number} back @param {number} unknown */
  rewound: (back, unknown) =>
    back === 0
      ? "This position can still be won, so nothing was taken back."
      : `Went back ${count(back, "move")}, to a position that can be won. ${
          unknown
            ? `For ${count(unknown, "position")} after it, I could not tell.`
            : "The next move lost it."
        } Redo leads forward again.`,
  neverWinnable: "This deal could not be won from the start.",
  noWinFound: "I could not prove any earlier position winnable, nor the whole deal lost.",

  loading: "Loading the rules",
  stillLoading: "The rules are still loading. One moment.",
  /** @type {Record<string, (detail: string) => string>} */
  failures: {
    download: (detail) => `A part of the game could not be downloaded (${detail}).`,
    stalled: (detail) => `The download stalled: nothing arrived for ${detail}.`,
    unsupported: (detail) =>
      `This browser cannot run the game (${detail}). It needs Safari 16.4, Chrome 112, Firefox 114 or anything newer.`,
    crashed: (detail) => `The rules engine stopped (${detail}). Your game is kept.`,
  },
  retry: "Retry",
  /** @param {string} why */
  badLink: (why) => `The link was not opened. ${why}`,
  engineRestarted: "The rules engine had to restart. Your game is as you left it.",
  /** @param {string} detail */
  unexpected: (detail) => `That did not work (${detail}).`,
  updateReady: "A new version is ready.",
  update: "Update",
  dismiss: "Dismiss",
  closeNotice: "Hide this message",
  storageFailed:
    "This browser is not saving: its storage is blocked or full. You can play on, but progress may be lost when you leave.",
  setAside: {
    damaged: "Some saved data was damaged. It has been kept aside, and the rest is unharmed.",
    newer: "Some saved data comes from a newer version. It has been kept aside, untouched.",
  },
  forked: "Another tab also played this game. Both versions are kept under Unfinished games.",
  caughtUp: "This game went on elsewhere, and is now up to date here.",
  newDay: "A new daily deal is ready.",
  openCalendar: "Open the calendar",
  installOffer: "Install the game to keep it, and your statistics, on this device.",
  showHow: "Show me how",
  numberCopied: "Deal number copied.",
  linkCopied: "Link copied.",
};
