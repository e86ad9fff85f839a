import type { Dealt } from "./deal.d.ts";
import type { Level, Star, Variant } from "./shapes.d.ts";

export type RegionId = "coast" | "forest" | "tundra" | "ice" | "lights";

export interface Stop {
  /** A deal's number, or a lesson's id. */
  id: string;
  /** Among the journey's deals, from 1. A lesson has none. */
  number: number | null;
  passed: boolean;
  stars: Star[];
}

export interface Region {
  id: RegionId;
  level: Level;
  finished: boolean;
  stops: Stop[];
}

export interface Journey {
  game: Variant;
  regions: Region[];
  /** Null once every stop is passed. */
  next: Stop | null;
  stars: number;
  mostStars: number;
}

export interface JourneyRequests {
  "journey.show": { ask: { game: Variant; after?: string }; answer: Journey };
  "journey.felts": { answer: { felts: RegionId[] } };
  "journey.go": { ask: { game: Variant; stop?: string }; answer: Dealt };
}
