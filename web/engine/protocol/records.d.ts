import type { Grade, Listing, Variant } from "./shapes.d.ts";

/** The result of one game. */
export interface GameRecord {
  id: string;
  game: Variant;
  deal: string;
  won: boolean;
  moves: number;
  ms: number;
  helped: boolean;
  at: number;
  daily: string | null;
  level: Grade | null;
  faceUp: boolean;
}

/** The best time and the fewest moves mean nothing while there are no wins. */
export interface Bests {
  wins: number;
  ms: number;
  moves: number;
}

/** A run of games, with the median time of its wins. */
export interface Form {
  played: number;
  wins: number;
  ms: number | null;
}

export type Shelf = Grade | "other";

export interface Statistics {
  played: number;
  streak: number;
  bestStreak: number;
  won: Bests;
  unaided: Bests;
  recent: GameRecord[];
  trend: [earlier: Form, later: Form] | null;
  levels: Record<Shelf, { played: number; wins: number }>;
  anyFaceUp: boolean;
  unreadable: number;
}

export interface Today {
  day: string;
  level: Grade | null;
  deals: Record<Variant, "new" | "begun" | "won">;
  streak: { current: number; best: number };
}

export interface Standing {
  /** Not a win that was undone and made again, or opened again. */
  first: boolean;
  wins: number;
  streak: number;
  /** Of the player's other wins, where there are any and this one is new. */
  best: Bests | null;
  daily: Today | null;
}

interface Imported {
  games: number;
  results: number;
  learning: boolean;
  unreadable: number;
  settings: object;
}

export interface RecordsRequests {
  "records.sync": object;
  "records.unfinished": {
    ask: { most: number };
    answer: { games: (Listing & { lost: boolean })[]; more: boolean };
  };
  "records.remove": { ask: { key: string }; answer: { lost: boolean } };
  "records.restore": object;
  "records.statistics": {
    ask: { game: Variant; faceUp: boolean; level: Shelf | "all" };
    answer: Statistics;
  };
  "records.today": { answer: Today };
  /** For each game, the days that are won, and whether on the day itself. */
  "records.calendar": {
    answer: Today & { days: Partial<Record<Variant, Record<string, boolean>>> };
  };
  "records.win": { answer: Standing };
  "records.export": { ask: { settings: object }; answer: { file: string; whole: boolean } };
  "records.import": { ask: { file: string }; answer: Imported };
}
