// Moves along the line that is shown: where the player asks, or by itself through the coach's win.

/** @import { Needs } from "../actions/panel.js" */

const STEP_MS = 700;
/** Time to see the table before the first move is played. */
const FIRST_LOOK_MS = 1100;

export class Playback {
  /** Where a seek that is under way will end. @type {number | null} */
  wanted = null;
  #needs;

  /** @param {Pick<Needs, "session" | "board">} needs */
  constructor(needs) {
    this.#needs = needs;
  }

  /** A fast scrub skips the positions that it has already left. @param {number} index */
  async seek(index) {
    const seeking = this.wanted !== null;
    this.wanted = index;
    if (seeking) return;
    try {
      for (let asked = -1; asked !== this.wanted; ) {
        asked = this.wanted;
        await this.#needs.session.change("analysis.seek", { index: asked });
      }
    } finally {
      this.wanted = null;
    }
  }

  /** Play the coach's win, until the player steers. */
  async watchWin() {
    const { session, board } = this.#needs;
    await session.change("analysis.show-win");
    /** @param {number} wait */
    const advance = (wait) => {
      const from = session.snapshot;
      if (!from || from.moves >= from.length) return;
      const step = async () => {
        const { moves, analysis } = session.snapshot ?? {};
        const [was, is] = [from.analysis, analysis];
        const steered = moves !== from.moves || is?.line !== was?.line || this.wanted !== null;
        if (steered || is?.serial !== was?.serial) return;
        await this.seek(from.moves + 1);
        if (session.snapshot?.moves === from.moves + 1) advance(STEP_MS);
      };
      setTimeout(step, wait * Math.max(board.pace, 0.5));
    };
    if (session.snapshot?.analysis?.line === "win") advance(FIRST_LOOK_MS);
  }
}
