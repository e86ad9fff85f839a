// "How to play". Its figures are those of docs/winnability.md.

/**
 * A diagram shows groups of cards, a column each: the first is put on each of the others.
 * A "-" before a column says that it may not be.
 * @typedef {{columns: string[], says: string}} Diagram
 * @typedef {{title: string, text?: string[], diagram?: Diagram, points?: [string, string][]}} Section
 */

export const title = "How to play";
export const credits = "Licences and credits";

/** @type {Record<import("../app/types.js").Variant, {rule: string, diagram: Diagram}>} */
export const games = {
  alaska: {
    rule: "In Alaska a card goes on the same suit, one rank higher or one rank lower. A run may change direction, but an Ace and a King are not neighbours.",
    diagram: {
      columns: ["7S", "8S", "6S", "-8C"],
      says: "The 7 of spades goes on the 8 or the 6 of spades, not on the 8 of clubs.",
    },
  },
  russian: {
    rule: "In Russian a card goes on the same suit, one rank higher. So each card has just one place to go.",
    diagram: {
      columns: ["7S", "8S", "-6S", "-8H"],
      says: "The 7 of spades goes only on the 8 of spades.",
    },
  },
  yukon: {
    rule: "In Yukon a card goes on the other colour, one rank higher.",
    diagram: {
      columns: ["7S", "8H", "8D", "-8S"],
      says: "The 7 of spades goes on either red 8, not on a black one.",
    },
  },
};

/** @type {Section[]} */
export const sections = [
  {
    title: "In all three games",
    text: [
      "Build each suit from Ace to King on its foundation, one uncovered card at a time. All 52 home is a win.",
      "Any face-up card can move, and every card on it rides along, in any order. Only the card that you pick up has to fit. An empty column takes only a King, with or without riders. A face-down card turns up when you uncover it.",
      "The games differ only in what a card goes on.",
    ],
    diagram: {
      columns: ["TC 4H AS", "JC"],
      says: "In Alaska and Russian, the 10 of clubs carries two strangers to the Jack of clubs.",
    },
  },
  {
    title: "Controls",
    points: [
      ["Drag", "Pick up any face-up card. The places that take it light up."],
      [
        "Tap",
        "A card with one useful move plays it. With several, tap the card and then the place. A card that can go home does so if that is safe; if not, tap it again.",
      ],
      ["Hold or hover", "See what a card goes on and what goes on it, and where those cards are."],
      ["Tall columns", "Tap a squeezed column to spread it out."],
      ["Undo", "As far as you like; hold it to repeat. The menu can mark a position to return to."],
      ["Keyboard", "Arrows and Enter play the whole game. Press ? for all the keys."],
    ],
  },
  {
    title: "Strategy",
    points: [
      ["Dig the deep columns first", "The right-hand columns hide the most, and take the longest."],
      [
        "Mind what you cover",
        "A covered card can still move, but nothing can land on it. Take most care over Aces and Kings, which have only one neighbour.",
      ],
      [
        "Have a King ready",
        "An empty column is of no use without one. Prefer the King of your most tangled suit.",
      ],
      ["In Alaska, look both ways", "Every card from 2 to Queen has two places to go."],
      [
        "In Alaska, walk a run",
        "A run can be moved to another column one card at a time, turning it upside down, to free the card at its far end.",
      ],
      [
        "In Alaska, do not rush cards home",
        "Even an Ace may be the only landing place for a 2 that has cards on it.",
      ],
      [
        "In Russian, check the order",
        "Each card has one home, so a move that buries it may never be mended. Guard your empty columns too. Going to a foundation never hurts.",
      ],
    ],
  },
  {
    title: "Questions",
    points: [
      ["Is there a stock?", "No. All 52 cards are on the table from the start."],
      ["Must a group be in order?", "No. Only the card that you pick up has to fit."],
      ["What fills an empty column?", "A King, alone or with cards on it."],
      [
        "Which game is easier?",
        "With every card in view, 88 to 90% of Yukon deals can be won, 85 to 87% of Alaska deals, and 6 to 7% of Russian deals. You cannot see them all, so you will win fewer. Unless you ask for any deal, New deal gives only deals that can be won.",
      ],
      [
        "Do hints cheat?",
        "They look at the face-down cards, and say so. Settings has hints that do not.",
      ],
      [
        "What is a seed?",
        "Another name for the deal number. The same number always gives the same cards, in all three games and in PySolFC.",
      ],
      ["Is it free?", "Yes. There is no account, no advertising and no tracking."],
      ["Does it work on a phone?", "Yes, upright or on its side, and offline after one visit."],
    ],
  },
];
