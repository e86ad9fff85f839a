// The time spent on the game. It runs only while the player can play.

/** It ticks each second, so a longer silence means that the device slept. */
const LONGEST_TICK_MS = 3000;

export class Clock {
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  #timer = 0;
  /** Why it is stopped. */
  #holds = new Set(["no game"]);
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

  /** The clock runs while nothing holds it. @param {string} reason @param {boolean} held */
  hold(reason, held) {
    if (held) this.#holds.add(reason);
    else this.#holds.delete(reason);
    this.#settle();
  }

  /** @param {number} now */
  #sinceTick(now) {
    return this.#since === null ? 0 : Math.min(now - this.#since, LONGEST_TICK_MS);
  }

  #settle() {
    const running = !this.#holds.size && !document.hidden;
    const now = performance.now();
    this.#banked += this.#sinceTick(now);
    this.#since = running ? now : null;
    clearTimeout(this.#timer);
    if (running) this.#timer = window.setTimeout(() => this.#settle(), 1000 - (this.ms % 1000));
    this.onTick();
  }
}
