// The time spent on the game. It runs only while the game is on and in view.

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
    return Math.floor(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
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

  #settle() {
    const running = this.#wanted && !this.#paused && !document.hidden;
    if (running) this.#since ??= performance.now();
    else [this.#banked, this.#since] = [this.ms, null];
    clearTimeout(this.#timer);
    if (running) this.#timer = window.setTimeout(() => this.#settle(), 1000 - (this.ms % 1000));
    this.onTick();
  }
}
