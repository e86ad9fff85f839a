// Shows a run of moves, step by step, without playing it.

/** @import { Cards } from "./layout.js" */
/** @import { Picture, State } from "./state.js" */

/** @typedef {{move: string, snapshot: Cards}} Step a move, and the cards after it */

/** Time to read an arrow, which is the same whatever the speed of the animations. */
const ARROW_MS = 850;
const LAST_LOOK_MS = 1400;
const GLIDE_MS = 400;

export class Demonstration {
  /** Ends the one that is running. @type {((whole: boolean) => void) | null} */
  #finish = null;
  #timer = 0;
  #state;
  #show;

  /** @param {Readonly<State>} state @param {(supposed: Picture | null) => void} show */
  constructor(state, show) {
    this.#state = state;
    this.#show = show;
  }

  /** @param {Step[]} steps @returns {Promise<boolean>} */
  run(steps) {
    this.end();
    const state = this.#state;
    const real = state.snapshot;
    if (!real || !steps.length) return Promise.resolve(false);
    /** @param {number} index */
    const show = (index) => {
      const { columns, foundations } = steps[index - 1]?.snapshot ?? real;
      const move = steps[index]?.move;
      const snapshot = { ...real, columns, foundations, legal: {}, taps: {} };
      this.#show({ snapshot, marks: { move, goal: state.marks.goal } });
      const wait = GLIDE_MS * (state.options?.pace ?? 1) + (move ? ARROW_MS : LAST_LOOK_MS);
      this.#timer = setTimeout(() => (move ? show(index + 1) : this.end(true)), wait);
    };
    return new Promise((resolve) => {
      this.#finish = resolve;
      show(0);
    });
  }

  /** Back to the real table. False if none was running. */
  end(whole = false) {
    const finish = this.#finish;
    if (!finish) return false;
    clearTimeout(this.#timer);
    this.#finish = null;
    this.#show(null);
    finish(whole);
    return true;
  }
}
