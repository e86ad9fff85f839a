import type { Cause } from "./analysis.d.ts";
import type { Dealt } from "./deal.d.ts";
import type { Variant } from "./shapes.d.ts";

/** How the player stands in one game's puzzles. */
export interface Form {
  level: number;
  levels: number;
  run: number;
  solved: number;
}

export type Outcome = "solved" | "nudged" | "failed" | null;

interface Common {
  serial: number;
  standing: "thinking" | "open" | "done" | "blocked" | "slow" | "unproven";
  /** The position takes no further move. */
  over: boolean;
  /** Of the first try. */
  outcome: Outcome;
  /** The first try is still to be had, and no nudge was given. */
  untried: boolean;
  /** The moves of the solution. */
  par: number;
  /** The fewest moves from here to the goal, or 0 where none is known. */
  more: number;
  revealed: boolean;
  /** The next move of a revealed solution. */
  shown: string | null;
  nudge: string | null;
}

export interface Lesson extends Common {
  kind: "lesson";
  id: string;
  number: number;
  count: number;
  /** 0 where the goal is a win. */
  turns: number;
  turned: number;
  /** The one of its sentences that is true of the table. */
  sentence: string | null;
  /** The move that the first game leads the player to. */
  guide: string | null;
  /** After the tempting move, the cards that it harmed. */
  victims: string[];
  /** Null when no other lesson of this game is unfinished. */
  next: string | null;
}

export interface Puzzle extends Common, Form {
  kind: "puzzle";
  /** Of which it is the puzzle. */
  day: string | null;
  /** It has raised the level, whose puzzles take `length` moves. */
  promoted: { length: number } | null;
  /** It has lowered the level. */
  demoted: boolean;
}

export interface Mistake extends Common {
  kind: "mistake";
  played: string;
  /** What a losing try took away, where that is proven. */
  cause: Cause | null;
  /** How many others are due. */
  due: number;
}

export type Exercise = Lesson | Puzzle | Mistake;

export interface Overview {
  puzzles: Record<Variant, Form>;
  /** `next` is when the first unsolved one is, or was, due. */
  mistakes: { due: number; next: number | null; solved: number };
  /** The kind of mistake that the player makes most. */
  habit: { kind: string; times: number; lesson: string } | null;
}

export interface LearningRequests {
  "learning.overview": { answer: Overview };
  "learning.lesson": { ask: { lesson?: string; game?: Variant }; answer: Dealt };
  "learning.puzzle": { ask: { game?: Variant; day?: string; list: string }; answer: Dealt };
  "learning.mistake": { answer: Dealt };
  "learning.nudge": object;
  "learning.take-back": object;
  "learning.reveal": object;
  "learning.play-on": { answer: Dealt };
}
