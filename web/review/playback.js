// Moves along the line that is shown: where the player asks, or by itself through the coach's line.

/** @import { Needs } from "../actions/panel.js" */

const STEP_MS = 700;
/** Time to see the losing move's arrow before it is played. */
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

  /** Play one of the coach's lines, until the player steers. @param {"analysis.show-win" | "analysis.show-why"} op */
  async watch(op) {
    const { session, board } = this.#needs;
    await session.change(op);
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
    if (["win", "why"].includes(session.snapshot?.analysis?.line ?? "")) advance(FIRST_LOOK_MS);
  }
}
