// Moves along the line that is shown: to where the player asks, or by itself after Play.

/** @import { Needs } from "../actions/panel.js" */

const STEP_MS = 700;
/** Time to see a new table before its first move is played. */
const FIRST_LOOK_MS = 1100;

export class Playback {
  /** Where a seek that is under way will end. @type {number | null} */
  wanted = null;
  /** Stands for the run that Play started, until that ends. @type {symbol | null} */
  #run = null;
  #needs;
  #changed;

  /** @param {Pick<Needs, "session" | "board">} needs @param {() => void} changed called when it starts or stops */
  constructor(needs, changed) {
    this.#needs = needs;
    this.#changed = changed;
  }

  get playing() {
    return this.#run !== null;
  }

  /** The player steers, so playing stops. @param {number} index */
  seek(index) {
    this.pause();
    return this.#goTo(index);
  }

  /** Play or Pause. At the end of a line, it plays from the start. */
  async toggle() {
    if (this.playing) return this.pause();
    const { moves, length } = this.#needs.session.snapshot ?? {};
    if (moves === length) await this.#goTo(0);
    this.#play(moves === length ? FIRST_LOOK_MS : 0);
  }

  /** Lay out a line of the coach's, and play it. @param {"analysis.show-win" | "analysis.show-short"} op */
  async watch(op) {
    await this.#needs.session.change(op);
    this.#play(FIRST_LOOK_MS);
  }

  pause() {
    if (!this.playing) return;
    this.#run = null;
    this.#changed();
  }

  /** It ends with the line, or as soon as anything else changes the position. @param {number} firstWait */
  async #play(firstWait) {
    const { session, board } = this.#needs;
    const run = Symbol();
    const where = () => {
      const { moves, analysis } = session.snapshot ?? {};
      return [analysis?.serial, analysis?.line, moves].join();
    };
    this.#run = run;
    this.#changed();
    try {
      for (let wait = firstWait; ; wait = STEP_MS) {
        const [from, { moves = 0, length = 0 } = {}] = [where(), session.snapshot ?? undefined];
        if (moves >= length) return;
        await new Promise((resolve) => setTimeout(resolve, wait * Math.max(board.pace, 0.5)));
        await session.settled();
        if (run !== this.#run || from !== where()) return;
        await this.#goTo(moves + 1);
      }
    } finally {
      if (run === this.#run) this.pause();
    }
  }

  /** A fast scrub skips the positions that it has already left. @param {number} index */
  async #goTo(index) {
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
}
