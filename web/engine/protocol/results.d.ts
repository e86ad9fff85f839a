import type { Level, Variant } from "./shapes.d.ts";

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
  par: number | null;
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

export type Today = {
  today: string;
  firstDay: string;
  /** The day whose three deals these are. */
  day: string;
  level: Level | null;
  deals: Record<Variant, "new" | "begun" | "won">;
  /** For each day, the games whose deal is won, and whether on time. */
  won: Record<string, Partial<Record<Variant, boolean>>>;
  streak: number;
  bestStreak: number;
  mistakesDue: number;
};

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
  daily: Today | null;
}

export interface ResultsRequests {
  "results.statistics": {
    ask: { game: Variant; faceUp: boolean; anyCard: boolean; level: LevelOrNone | "all" };
    answer: Statistics;
  };
  "results.milestones": { answer: { milestones: { id: string; have: number; need: number }[] } };
  "results.today": { ask: { day?: string }; answer: Today };
  "results.win": { answer: Standing };
}
