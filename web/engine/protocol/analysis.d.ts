import type { Review } from "../../app/types.js";
import type { Seated } from "./deal.d.ts";

export interface AnalysisRequests {
  "analysis.open": { ask: { key?: string } };
  "analysis.seek": { ask: { index: number } };
  "analysis.review": { progress: { review: Review }; answer: { review: Review } };
  "analysis.stop-review": object;
  "analysis.show-win": object;
  "analysis.hide-win": object;
  "analysis.play-from-here": { answer: Seated };
}
