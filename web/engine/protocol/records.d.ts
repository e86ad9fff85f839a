import type { Listing } from "./shapes.d.ts";

interface Imported {
  games: number;
  results: number;
  lessons: number;
  puzzles: number;
  mistakes: number;
  friends: number;
  unreadable: number;
  settings: object;
}

export interface RecordsRequests {
  "records.sync": object;
  "records.unfinished": {
    ask: { most: number };
    answer: {
      /** `entered` counts the cards of an own table whose play has not begun. */
      games: (Listing & { lost: boolean; own: boolean; entered: number | null })[];
      more: boolean;
    };
  };
  "records.remove": { ask: { key: string }; answer: { lost: boolean } };
  "records.restore": object;
  "records.export": { ask: { settings: object }; answer: { file: string; whole: boolean } };
  "records.import": { ask: { file: string }; answer: Imported };
}
