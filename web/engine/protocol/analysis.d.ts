import type { Dealt } from "./deal.d.ts";
import type { Verdict } from "./shapes.d.ts";

/** With the card that it lands on, if it goes on one. */
export interface Described {
  move: string;
  onto: string | null;
}

/** What a losing move took away. */
export interface Cause extends Described {
  kind: "place-taken" | "place-carried-off" | "card-covered" | "home-too-soon" | "wrong-king";
  /** Which sentence says it. */
  code: string;
  /** The stranded card. */
  card: string;
  /** The card that lost its move to `place`. As a rule it is the stranded card. */
  deprived: string;
  place: string | null;
  /** Whether the stranded card was face down when the move was made. */
  faceDown: boolean;
  /** Those of these cards that were. */
  unseen: string[];
}

/** One sentence of Show me why. `other` is in the way of `card`. */
export interface Fact {
  code: string;
  card: string | null;
  place: string | null;
  other: string | null;
  count: number;
  move: Described | null;
}

/** The step of Show me why that is on the table. */
export interface Why {
  at: number;
  count: number;
  facts: Fact[];
  wait: { card: string; on: string } | null;
  faceDown: string[];
  /** The cards that it names and that were face down before the losing move. */
  unseen: string[];
  /** Whether its proof had face-down cards in view. */
  peeked: boolean;
}

/** A move of the game's tree: one of the game's own, one taken back, or one only tried or shown. */
export type Way = Described & { kind: "game" | "undone" | "tried" };

/** What a review has found so far. An index counts the game's moves before a position. */
export interface Findings {
  done: boolean;
  ending: Verdict | "won";
  loss: {
    index: number;
    played: Described;
    better: Described | null;
    /** Whether it waits among the mistakes to put right. */
    kept: boolean;
    /** If it was bad luck, face-down cards that had a part in it. */
    unseen: string[];
    /** Counts of the legal moves there; all 0 until they have been rated. */
    legal: number;
    winning: number;
    unsure: number;
  } | null;
  judgement: "blunder" | "bad-luck" | "too-close" | "advised" | "never-winnable" | null;
  /** Losing moves that were taken back. */
  undone: { index: number; move: string }[];
  /** The crossroads: where a card first offers a losing move. */
  stops: number[];
  /** In a game that was won, the moves that lose from the position shown. */
  losing: Described[];
  /** In a game that was won, where fewer moves would have done. */
  waste: {
    /** Of the shorter win. */
    length: number;
    par: number | null;
    /** The largest saving first. */
    stretches: { start: number; end: number }[];
    /** The short form of the stretch that starts at the position shown. */
    short: Described[];
  } | null;
}

/** The analysis board's part of a snapshot. All of it is true of the position that is shown. */
export interface Analysis {
  serial: number;
  /** Where the player is. After a reload the page hands it back unread. */
  place: object;
  /** Whether the game began from a deal, and not from a position. */
  dealt: boolean;
  won: boolean;
  /** Whether the game's own line ends in a win. */
  endsWon: boolean;
  last: Way | null;
  line: "game" | "variation" | "win" | "why" | "short";
  /** How many moves the line shares with the game. */
  branch: number;
  /** How many moves the game has. */
  played: number;
  /** The line's moves, or of a very long line those near the position; `first` and `wasted` count from 1. */
  written: { first: number; moves: Described[]; wasted: number[] };
  ways: (Way & { chosen: boolean })[];
  /** Along the line: how many positions are proven winnable, and the first that is proven lost. */
  winnable: number;
  lost: number;
  /** The position is of a variation, and the search for its verdict has not ended. */
  deciding: boolean;
  rate: boolean;
  reveal: boolean;
  ratings: Record<string, Verdict>;
  cause: Cause | null;
  /** The lesson on that kind of cause. */
  lesson: string | null;
  why: Why | null;
  /** Named only where no cause is. */
  doomed: string | null;
  blockers: string[];
  stuck: boolean;
  review: Findings | null;
}

export interface AnalysisRequests {
  "analysis.open": { ask: { key?: string } };
  "analysis.seek": { ask: { index: number; inGame?: boolean } };
  "analysis.return": object;
  "analysis.switch": { ask: { rate?: boolean; reveal?: boolean } };
  "analysis.review": object;
  "analysis.show-win": object;
  "analysis.show-why": { ask: { step?: number } };
  "analysis.show-short": object;
  "analysis.lesson": object;
  "analysis.play-from-here": { answer: Dealt };
}
