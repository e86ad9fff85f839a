import type { Choices, Dealt } from "./deal.d.ts";
import type { Refused } from "./index.d.ts";
import type { Preferences } from "./play.d.ts";

export interface StartRequests {
  "start.open": {
    ask: Choices & Preferences & { journals: string[]; link: string | null; place: object | null };
    answer: Dealt & { badLink?: Refused };
  };
}
