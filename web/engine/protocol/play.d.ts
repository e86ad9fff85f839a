import type { Neighbours } from "./shapes.d.ts";

export interface Preferences {
  autoHome: boolean;
  watchVerdict: boolean;
}

interface Played {
  played: string[];
}

export interface PlayRequests {
  "play.configure": { ask: Preferences };
  "play.move": { ask: { move: string; alone?: boolean }; answer: Played };
  "play.undo": { answer: Played };
  "play.redo": { answer: Played };
  "play.restart": object;
  "play.mark": object;
  "play.return": object;
  "play.find": { ask: { card: string }; answer: Neighbours & { revision: number } };
  "play.link": { ask: { moves: boolean }; answer: { link: string } };
}
