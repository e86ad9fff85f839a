import type { Step } from "../../board/demonstration.js";
import type { Reason, Verdict } from "./shapes.d.ts";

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
