// The time spent on the game. It runs only while the game is on and in view.

/** It ticks each second, so a longer silence means that the device slept. */
const LONGEST_TICK_MS = 3000;

export class Clock {
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  #timer = 0;
  #wanted = false;
  #paused = false;
  onTick = () => {};

  constructor() {
    document.addEventListener("visibilitychange", () => this.#settle());
  }

  get ms() {
    return Math.floor(this.#banked + this.#sinceTick(performance.now()));
  }

  set ms(value) {
    this.#banked = value;
    this.#since = null;
    this.#settle();
  }

  /** @param {boolean} wanted */
  run(wanted) {
    this.#wanted = wanted;
    this.#settle();
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.#paused = paused;
    this.#settle();
  }

  /** @param {number} now */
  #sinceTick(now) {
    return this.#since === null ? 0 : Math.min(now - this.#since, LONGEST_TICK_MS);
  }

  #settle() {
    const running = this.#wanted && !this.#paused && !document.hidden;
    const now = performance.now();
    this.#banked += this.#sinceTick(now);
    this.#since = running ? now : null;
    clearTimeout(this.#timer);
    if (running) this.#timer = window.setTimeout(() => this.#settle(), 1000 - (this.ms % 1000));
    this.onTick();
  }
}
