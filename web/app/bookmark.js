// The player's place in a replay or a review, kept in the tab so that a reload goes back there.

import { Local } from "../store/local.js";

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */

// To lose the place costs only a few taps, so a failure is not reported.
const tab = new Local("sessionStorage", { failed() {}, setAside() {} });

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const kept = visit?.type !== "navigate" && tab.read("place", ({ url }) => url === location.href);

export const bookmark = {
  /** For a new Python. @type {object | null} */
  place: kept ? kept.place : null,

  /** A lesson that was opened from a review leads back to it, so it keeps the place. @param {Snapshot | null} snapshot */
  follow(snapshot) {
    const inLesson = snapshot?.exercise?.kind === "lesson";
    const [before, place] = [this.place, inLesson ? this.place : snapshot?.analysis?.place];
    this.place = place ?? null;
    if (place) tab.write("place", { url: location.href, place });
    else if (before) tab.remove("place");
  },
};
