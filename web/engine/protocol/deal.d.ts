import type { DealChoice, Level, Listing, Variant } from "./shapes.d.ts";

/** What the player has chosen for new deals. */
export interface Choices {
  level: DealChoice;
  faceUp: boolean;
  anyCard: boolean;
}

/** What came to be on the table. */
export interface Dealt {
  how: "dealt" | "resumed" | "stayed" | "overlay";
  /** The id of the last begun game that made way. */
  left?: string | null;
  /** Whether the game that made way counts as lost. */
  lost?: boolean;
  /** The level to offer after several losses. */
  easier?: Level | null;
  /** The player has lately seen this deal's face-down cards, so a win counts as helped. */
  seen?: boolean;
  /** The link named the house rule and no deal, which switches the rule on. */
  anyCard?: boolean;
  /** The link was to this day. */
  day?: string;
  /** The name of the friend who sent the link, which may be empty. */
  friend?: string | null;
}

export interface DealRequests {
  "deal.new": { ask: Choices & { game?: Variant }; answer: Dealt };
  "deal.follow-choices": { ask: Choices; answer: Dealt };
  "deal.switch": { ask: Choices & { game: Variant }; answer: Dealt };
  "deal.tables": { answer: { tables: Partial<Record<Variant, Listing | null>> } };
  "deal.text": { ask: Choices & { game: Variant; text: string }; answer: Dealt };
  "deal.again": {
    ask: Partial<Choices> & { game: Variant; deal: string | null; giveUp?: boolean };
    answer: Dealt;
  };
  "deal.daily": { ask: { game: Variant; day?: string }; answer: Dealt };
  "deal.resume": { ask: { key: string }; answer: Dealt };
  "deal.back": { ask: Choices; answer: Dealt };
}
