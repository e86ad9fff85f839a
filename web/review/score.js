// The moves of the line, written out where there is room. It is for the pointer and the eye: the
// slider does the same for the keyboard and a screen reader.

import { el } from "../ui/dom.js";
import { shown } from "../ui/shown.js";
import { number } from "../words/words.js";
import { landed } from "./cause.js";
import { verdictAt } from "./subjects.js";

/** @import { Analysis } from "../engine/protocol/analysis.d.ts" */

export class Score {
  root = el("ol", { class: "score", "aria-hidden": "true", tabindex: -1 });
  #written = "";

  /** @param {(index: number) => unknown} seek */
  constructor(seek) {
    this.root.addEventListener("click", ({ target }) => {
      const item = target instanceof Element && target.closest("li");
      if (item) seek(item.value);
    });
  }

  /** @param {Analysis} analysis @param {number} at */
  draw(analysis, at) {
    const { written, branch, review, line } = analysis;
    if (!this.root.offsetParent) return;
    const key = JSON.stringify([written.first, written.moves]);
    if (key !== this.#written) {
      this.#written = key;
      this.root.replaceChildren(
        ...written.moves.map((move, index) => {
          const value = written.first + index;
          const text = shown("replay-move", { move: landed(move) });
          return el("li", { value }, el("small", {}, number(value)), text);
        }),
      );
    }
    for (const item of this.root.querySelectorAll("li")) {
      const { value, classList } = item;
      const [before, after] = [verdictAt(analysis, value - 1), verdictAt(analysis, value)];
      classList.toggle("losing", before === "winnable" && after === "lost");
      classList.toggle("passed", line === "game" && Boolean(review?.stops.includes(value - 1)));
      classList.toggle("wasted", written.wasted.includes(value));
      classList.toggle("aside", value > branch);
      classList.toggle("current", value === at);
      // A finding is about the moves that come next, so a few of those stay in view too.
      if (value >= at && value <= at + 4) item.scrollIntoView({ block: "nearest" });
    }
  }
}
