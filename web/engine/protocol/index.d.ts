// What the page may ask of Python. alaska_core/protocol has a module for each file here.

import type { AdviceRequests } from "./advice.d.ts";
import type { AnalysisRequests } from "./analysis.d.ts";
import type { DayRequests } from "./day.d.ts";
import type { DealRequests } from "./deal.d.ts";
import type { FriendsRequests } from "./friends.d.ts";
import type { JourneyRequests } from "./journey.d.ts";
import type { LearningRequests } from "./learning.d.ts";
import type { OwnRequests } from "./own.d.ts";
import type { PlayRequests } from "./play.d.ts";
import type { RecordsRequests } from "./records.d.ts";
import type { ResultsRequests } from "./results.d.ts";
import type { Snapshot } from "./shapes.d.ts";
import type { StartRequests } from "./start.d.ts";
import type { Query, StorageFailure } from "./storage.d.ts";

type Requests = AdviceRequests &
  AnalysisRequests &
  DayRequests &
  DealRequests &
  FriendsRequests &
  JourneyRequests &
  LearningRequests &
  OwnRequests &
  PlayRequests &
  RecordsRequests &
  ResultsRequests &
  StartRequests;

export type Op = keyof Requests;
/** With `revision`, a request is refused as "stale" if the position has changed since. */
export type Ask<O extends Op> = (Requests[O] extends { ask: infer A } ? A : unknown) & {
  revision?: number;
};
export type Answer<O extends Op> = Requests[O] extends { answer: infer A } ? A : unknown;
/** The details can be left out only where none is required. */
export type Arguments<O extends Op> =
  object extends Ask<O> ? [details?: Ask<O>] : [details: Ask<O>];

export interface Refused {
  code: string;
  details: object;
  message: string;
}

/** What has changed. It comes before the answer to the request that changed it. */
export interface Update {
  snapshot?: Snapshot;
  /** All that the database may lack, to be journalled. `table` is the id of the game on the table. */
  unsaved?: { table: string | null };
  failure?: StorageFailure | "newer" | null;
  setAside?: ("damaged" | "newer")[];
  caughtUp?: true;
}

export interface Event {
  update?: Update;
  query?: Query;
  ticket?: number;
  done?: true;
  cancelled?: true;
  error?: Refused;
}

export interface Reply extends Event {
  events: Event[];
  busy: boolean;
  /** The answer will be an event with the request's ticket. */
  pending?: true;
}
