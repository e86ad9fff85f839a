import type { Outcome } from "./learning.d.ts";
import type { GameResult } from "./results.d.ts";
import type { Star } from "./shapes.d.ts";

/** How well a deal was won, or how the first try at a puzzle went. */
export type Mark = { stars: Star[]; moves: number; ms: number } | { outcome: NonNullable<Outcome> };

/** 1 where the player did better than a friend, and -1 where worse. Null until both have finished. */
export type Lead = 1 | 0 | -1 | null;

export interface Rival {
  name: string;
  score: Mark;
  lead: Lead;
}

export interface Shared {
  link: string;
  name: string;
  /** For a day, those of its three deals and then of its puzzle. */
  scores: (Mark | null)[];
  /** Whether the puzzle of the link's day was solved, at any try. */
  puzzleSolved: boolean;
  /** As it stood on the link's day. */
  streak: number;
}

export interface FriendsRequests {
  "friends.share": { ask: { day?: string; win?: GameResult; name?: string }; answer: Shared };
  "friends.name": { ask: { name: string; friend?: string }; answer: { name: string } };
  "friends.remove": { ask: { friend: string } };
  "friends.compare": { answer: { rivals: Rival[] } };
}
