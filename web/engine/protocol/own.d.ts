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
  /** `bare` is the number of a column that ends with a face-down card. */
  setup: { fresh: boolean; count: number; bare: number | null; complete: boolean } | null;
  /** What to store, once the player has changed something. */
  stored: object | null;
}

/** A move of a plan, as someone with real cards needs it. */
export interface OwnStep {
  move: string;
  from: number;
  riders: number;
  onto: string | null;
}

export interface OwnRequests {
  "own.open": { ask: { game: string } };
  "own.resume": { ask: { stored: object }; answer: { resumed: boolean } };
  "own.clear": object;
  "own.enter": { ask: { text: string } };
  "own.set": {
    ask: { game?: string; underWay?: true; column?: number; depth?: number; hidden?: number };
  };
  "own.remove": object;
  "own.begin": object;
  "own.correct": object;
  "own.hint": { answer: { verdict: Verdict; reason: Reason | null; steps: OwnStep[] } };
  "own.verdict": { answer: { verdict: Verdict } };
  "own.watch": object;
  "own.practise": { answer: Dealt };
}
