import type { Refused } from "./index.d.ts";
import type { Preferences } from "./play.d.ts";
import type { Entry, Level, Variant } from "./shapes.d.ts";

/** For a deal that has to be drawn. */
export interface Draw {
  level: Level;
  faceUp: boolean;
}

export interface Seated {
  how: "dealt" | "resumed" | "stayed" | "waiting" | "overlay";
  /** The key of the unfinished game that made way. */
  left?: string | null;
  /** Whether that was given up. */
  lost?: boolean;
}

interface Journalled {
  entries: Entry[];
  unsaved: string[];
  /** The deal that a first visit is showing. */
  first?: string | null;
  queued?: string | null;
  link?: string | null;
}

export interface DealRequests {
  "deal.start": { ask: Draw & Preferences & Journalled; answer: Seated & { badLink?: Refused } };
  "deal.new": { ask: Draw; answer: Seated };
  "deal.level": { ask: Draw; answer: Seated };
  "deal.switch": { ask: Draw & { game: Variant }; answer: Seated };
  "deal.text": { ask: Draw & { game: Variant; text: string }; answer: Seated };
  "deal.daily": { ask: { game: Variant; day?: string }; answer: Seated };
  "deal.resume": { ask: { key: string }; answer: Seated };
  "deal.back": { ask: Draw; answer: Seated };
}
