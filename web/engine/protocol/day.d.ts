import type { Lead, Mark } from "./friends.d.ts";
import type { Level, Variant } from "./shapes.d.ts";

export type Part = Variant | "puzzle";
export type Trophy = "bronze" | "silver" | "gold";

/** The parts of a day that somebody has finished. */
export type Scores = Partial<Record<Part, Mark & { lead: Lead }>>;

export interface Friend {
  id: string;
  name: string;
  scores: Scores;
  /** For each of the days in `Day.week`. */
  week: Scores[];
  /** Of the parts that both have finished, those that the player has won, lost and tied. */
  won: number;
  lost: number;
  tied: number;
}

export interface Month {
  /** Such as "2026-12". */
  month: string;
  /** The days that count for its trophy. */
  days: Record<string, { onTime: boolean; games: Variant[]; puzzle: boolean }>;
  trophy: Trophy | null;
  next: { trophy: Trophy; days: number } | null;
}

export type Day = {
  today: string;
  firstDay: string;
  day: string;
  level: Level | null;
  scores: Scores;
  begun: Variant[];
  /** It is `solved` at any try, unless its solution was shown first. */
  puzzle: { game: Variant; moves: number; solved: boolean };
  streak: number;
  bestStreak: number;
  /** Yesterday's deal, if a win of it today would still make the streak so many days long. */
  saver: { day: string; game: Variant; days: number } | 0;
  month: Month;
  /** The player's own. Null until they have been asked. */
  name: string | null;
  week: { day: string; scores: Scores }[];
  friends: Friend[];
  mistakesDue: number;
  waiting: boolean;
};

export interface DayRequests {
  "day.show": { ask: { day?: string; month?: string }; answer: Day };
}
