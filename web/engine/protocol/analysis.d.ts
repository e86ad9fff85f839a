import type { Dealt } from "./deal.d.ts";
import type { Verdict } from "./shapes.d.ts";

/** With the card that it lands on, if it goes on one. */
export interface Described {
  move: string;
  onto: string | null;
}

/** What a review has found so far. An index counts the game's moves before a position. */
export interface Findings {
  done: boolean;
  ending: Verdict | "won";
  loss: {
    index: number;
    played: Described;
    better: Described | null;
    /** Counts of the legal moves there; all 0 until they have been rated. */
    legal: number;
    winning: number;
    unsure: number;
  } | null;
  judgement: "blunder" | "bad-luck" | "too-close" | "advised" | "never-winnable" | null;
  /** Losing moves that were taken back. */
  saves: { index: number; move: string }[];
  crossroads: number[];
  /** The crossroads where a card first offers a losing move. */
  stops: number[];
  /** If the position shown is a crossroads, its losing moves. */
  losing: Described[];
}

/** The analysis board's part of a snapshot. All of it is true of the position that is shown. */
export interface Analysis {
  serial: number;
  /** Whether the game began from a deal, and not from a position. */
  dealt: boolean;
  won: boolean;
  last: Described | null;
  line: "game" | "variation" | "win" | "why";
  /** How many moves the line shares with the game. */
  branch: number;
  /** The line's moves, or of a very long line those near the position; `first` counts from 1. */
  written: { first: number; moves: Described[] };
  ways: (Described & { kind: "game" | "undone" | "tried"; chosen: boolean })[];
  /** Along the line: how many positions are proven winnable, and the first that is proven lost. */
  winnable: number;
  lost: number;
  /** The position is of a variation, and the search for its verdict has not ended. */
  deciding: boolean;
  rate: boolean;
  reveal: boolean;
  ratings: Record<string, Verdict>;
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
  "analysis.show-why": object;
  "analysis.play-from-here": { answer: Dealt };
}
