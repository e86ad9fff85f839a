// The shapes that many of Python's answers share.

import type { Analysis } from "./analysis.d.ts";
import type { Exercise } from "./learning.d.ts";
import type { OwnTable } from "./own.d.ts";

export type Variant = "alaska" | "russian" | "yukon";
export type Level = "easy" | "medium" | "hard" | "expert";
export type DealChoice = Level | "winnable" | "any";
export type Verdict = "winnable" | "lost" | "unknown";

export type Star = "won" | "unaided" | "par";

export interface Column {
  hidden: number;
  cards: string[];
  /** The face-down cards that are shown all the same. */
  under?: (string | null)[];
}

export interface Score {
  moves: number;
  ms: number;
  helped: boolean;
}

export interface Snapshot {
  id: string;
  /** Absent until Python has answered. */
  revision?: number;
  stage: "game" | "analysis" | "exercise" | "own";
  /** The link that shows this again after a reload. */
  address?: string | null;
  game: Variant;
  /** The house rule: any card may fill an empty column. */
  anyCard?: boolean;
  /** Cards are built by colour, and not by suit. */
  byColour?: boolean;
  deal: string | null;
  daily: string | null;
  level?: DealChoice | null;
  /** Its deal's number on the journey, from 1. */
  stop?: number | null;
  faceUp?: boolean;
  practice: boolean;
  columns: Column[];
  /** The cards at home, by suit letter. */
  foundations: Record<string, string[]>;
  /** Each movable card's targets: "1" to "7", or "F". */
  legal: Record<string, string[]>;
  /** The target of each card that one tap plays. */
  taps: Record<string, string>;
  /** For a card that one tap does not send home, the cards that could land on it now. */
  neededBy?: Record<string, string[]>;
  /** For each face-up card, the covered cards of other columns that it would go on. */
  coveredFits?: Record<string, string[]>;
  state: "playing" | "no-move" | "stuck" | "won" | "replay";
  moves: number;
  /** The moves played, with those that can be redone. */
  length: number;
  ms: number;
  mark?: number | null;
  /** Whether a move was ever played. */
  touched?: boolean;
  win?: Score | null;
  /** Absent where it would give away that the deal can be won. */
  par?: number | null;
  /** The deal is known to be winnable. */
  proven?: boolean;
  /** The deal has been won, but never within par. */
  chasingPar?: boolean;
  /** Stepping on in this replay shows cards of a deal that the player could still win. */
  spoils?: boolean;
  /** A first visit's deal, which Python has yet to hear of. */
  first?: boolean;
  /** What a link says that a friend did. */
  challenge?: Score | null;
  /** The next move of Auto-finish. */
  finish?: string | null;
  verdict?: Verdict | "thinking" | null;
  analysis?: Analysis;
  exercise?: Exercise;
  own?: OwnTable;
}

/** What a list shows of a stored game. */
export interface Listing {
  id: string;
  game: Variant;
  deal: string | null;
  daily: string | null;
  faceUp: boolean;
  anyCard: boolean;
  practice: boolean;
  moves: number;
  home: number;
  ms: number;
  /** 0 before the first move. */
  moved: number;
  updated: number;
}

export interface Whereabouts {
  card: string;
  place: "home" | "hidden" | "column";
  column?: number;
  under?: number;
}

export interface Neighbours {
  found: Whereabouts;
  goesOn: Whereabouts[];
  takes: Whereabouts[];
  /** Whether the card may be put in an empty column. */
  fillsSpace: boolean;
}

export interface Reason {
  code: string;
  card: string | null;
  column: number;
  other: string | null;
}
