import type { Reason, Verdict } from "../../app/types.js";
import type { Step } from "../../board/demonstration.js";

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
  "advice.rewind": { answer: { back: number | null; unknown: number; revision: number } };
}
