import type { Dealt } from "./deal.d.ts";
import type { Reason, Verdict } from "./shapes.d.ts";

/** The player's own table, in a snapshot. */
export interface OwnTable {
  serial: number;
  standing: "setup" | "asking" | "playing" | "stuck" | "won";
  /** Where the next card that is named goes, counted from 0. Column 7 is the foundations. */
  place: { column: number; depth: number } | null;
  /** The cards that have not been named. */
  left: string[];
  /** Every card has been named. */
  known: boolean;
  setup: Setup | null;
}

export interface Setup {
  /** It has the shape of a fresh deal, so the place moves on by itself. */
  fresh: boolean;
  /** The next card goes in before the one at the place. */
  inserting: boolean;
  /** The player has yet to point at what is wrong or missing. */
  choosing: boolean;
  /** Its text left out a card, which goes in before the one that is tapped. */
  lacking: boolean;
  count: number;
  /** It is empty where the missing cards are many, or cannot be told from the face-down ones. */
  missing: string[];
  twice: string[];
  /** The number of a column that ends with a face-down card. */
  bare: number | null;
  complete: boolean;
  /** How many of the moves so far do not fit the corrected cards. */
  dropped: number;
}

/** `words` are the page's own for ranks, suits and fillers. */
export interface Typed {
  text: string;
  words?: string[];
}

/** What a text is taken for. It is empty if the text is not understood. */
export interface Reading {
  cards?: string[];
  table?: { game: string; deal: string | null; count: number };
}

/** A move of a plan, as someone with real cards needs it. */
export interface OwnStep {
  move: string;
  from: number;
  riders: number;
  onto: string | null;
}

export interface OwnRequests {
  "own.open": { ask: { game: string } | { key: string } };
  "own.new": { ask: { forget: boolean }; answer: { left: string | null } };
  "own.read": { ask: Typed; answer: Reading };
  "own.enter": { ask: Typed; answer: { mend?: boolean } };
  "own.set": {
    ask: {
      game?: string;
      underWay?: true;
      column?: number;
      depth?: number;
      hidden?: number;
      insert?: true;
    };
  };
  "own.remove": object;
  "own.begin": { answer: { dropped: number } };
  "own.correct": object;
  "own.hint": { answer: { verdict: Verdict; reason: Reason | null; steps: OwnStep[] } };
  "own.verdict": { answer: { verdict: Verdict } };
  "own.watch": object;
  "own.practise": { answer: Dealt };
}
