import type { Dealt } from "./deal.d.ts";
import type { Variant } from "./shapes.d.ts";

/** How the player stands in one game's puzzles. */
export interface Form {
  level: number;
  levels: number;
  run: number;
  solved: number;
}

interface Common {
  serial: number;
  standing: "thinking" | "open" | "done" | "blocked" | "slow" | "unproven";
  /** The position takes no further move. */
  over: boolean;
  /** Of the first try. */
  outcome: "solved" | "nudged" | "failed" | null;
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
  turns: number;
  turned: number;
  /** After the tempting move, the cards that it harmed. */
  victims: string[];
  next: string | null;
}

export interface Puzzle extends Common, Form {
  kind: "puzzle";
}

export interface Mistake extends Common {
  kind: "mistake";
  played: string;
  /** How many others are due. */
  due: number;
}

export type Exercise = Lesson | Puzzle | Mistake;

export interface Overview {
  lessons: { id: string; done: boolean }[];
  puzzles: Record<Variant, Form>;
  /** `next` is when the first unsolved one is, or was, due. */
  mistakes: { due: number; next: number | null; solved: number };
}

export interface LearningRequests {
  "learning.overview": { answer: Overview };
  "learning.lesson": { ask: { lesson?: string }; answer: Dealt };
  "learning.puzzle": { ask: { game: Variant; list: string }; answer: Dealt };
  "learning.mistake": { answer: Dealt };
  "learning.nudge": object;
  "learning.take-back": object;
  "learning.reveal": object;
  "learning.play-on": { answer: Dealt };
}
