import type { Reason, Snapshot, Verdict } from "./shapes.d.ts";

/** A move of a plan, and the cards after it. */
interface Step {
  move: string;
  snapshot: Pick<Snapshot, "columns" | "foundations">;
}

interface Judged {
  verdict: Verdict;
  blockers: string[];
  revision: number;
}

export interface AdviceRequests {
  "advice.hint": {
    ask: { peek: boolean };
    answer: Judged & { move: string | null; reason: Reason | null; plan: Step[] };
  };
  "advice.verdict": { answer: Judged };
  "advice.rewind": {
    answer: { back: number | null; unknown: number; losing: string | null; revision: number };
  };
}
