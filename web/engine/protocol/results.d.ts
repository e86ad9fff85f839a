import type { Day, Trophy } from "./day.d.ts";
import type { Rival } from "./friends.d.ts";
import type { Journey, RegionId } from "./journey.d.ts";
import type { Level, Star, Variant } from "./shapes.d.ts";

/** The result of one game. */
export interface GameResult {
  id: string;
  game: Variant;
  deal: string;
  won: boolean;
  moves: number;
  ms: number;
  helped: boolean;
  at: number;
  daily: string | null;
  level: Level | null;
  faceUp: boolean;
  anyCard: boolean;
  stars: Star[];
}

/** The best time and the fewest moves mean nothing while there are no wins. */
export interface Bests {
  wins: number;
  ms: number;
  moves: number;
}

/** A run of games, with the median time of its wins. */
export interface Run {
  played: number;
  wins: number;
  ms: number | null;
}

export type LevelOrNone = Level | "other";

export interface Statistics {
  played: number;
  streak: number;
  bestStreak: number;
  won: Bests;
  unaided: Bests;
  recent: GameResult[];
  trend: [earlier: Run, later: Run] | null;
  levels: Record<LevelOrNone, { played: number; wins: number }>;
  /** Whether the game has results of these kinds, which are counted apart. */
  someFaceUp: boolean;
  someAnyCard: boolean;
  unreadable: number;
}

export interface Standing {
  /** Not a win that was undone and made again, or opened again. */
  first: boolean;
  wins: number;
  streak: number;
  /** Of the player's other wins at this level, where there are any and this one is new. */
  best: Bests | null;
  /** Those that this win reached. */
  milestones: string[];
  harder: Level | null;
  daily: Day | null;
  /** The deal's stars. An "earlier" one was earned by another game of it. */
  stars: { id: Star; state: "earned" | "earlier" | "missed"; new: boolean }[];
  /** The kinds of help that this game had. */
  help: string[];
  /** Another game of the deal can still earn the star for par. */
  forPar: boolean;
  rivals: Rival[];
  journey: Journey | null;
  /** The region that this win finished, if that gave its felt. */
  felt: RegionId | null;
}

export interface ResultsRequests {
  "results.statistics": {
    ask: { game: Variant; faceUp: boolean; anyCard: boolean; level: LevelOrNone | "all" };
    answer: Statistics;
  };
  "results.milestones": {
    answer: {
      milestones: { id: string; have: number; need: number; reached: boolean }[];
      trophies: { month: string; trophy: Trophy }[];
    };
  };
  "results.win": { answer: Standing };
}
