// What alaska_tools/site/examples.py gives the guides.

export interface Table {
  columns: { hidden: number; cards: string[] }[];
  /** The top card of each suit's foundation. */
  home: Record<string, string | null>;
}

/** One move of a real game. A move is such as "7S-4-8S": the card, its column, and what it lands on. */
export interface Moment {
  before: Table;
  after: Table;
  move: string;
  link: string;
}

export interface Example {
  lesson: string;
  table: Table;
  turns: number;
  tempting: string[];
  solution: string[];
}

export interface Odds {
  deals: number;
  winnable: number;
  lost: number;
  unknown: number;
  low: number;
  high: number;
}

export interface Facts {
  deal: string;
  opening: Table;
  /** The pictures of the court cards that lie uncovered in the opening, as paths by ink. */
  courts: Record<string, Record<string, string>>;
  group: Moment;
  space: Moment;
  examples: Example[];
  odds: Odds;
  houseOdds: Odds | null;
}

/** By game. */
export type AllFacts = Record<string, Facts>;

export interface Page {
  title: string;
  description: string;
  body: import("./markup.js").Markup;
}
