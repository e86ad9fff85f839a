// What happens in one part of the page, and concerns parts that it does not know.

/** @template [T=void] */
export class News {
  /** @type {Set<(value: T) => unknown>} */
  #listeners = new Set();

  /** @param {(value: T) => unknown} listener @returns {() => void} stops following */
  follow(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {T} value */
  tell(value) {
    for (const listener of [...this.#listeners]) listener(value);
  }
}

/** A dialog has opened or closed. @type {News} */
export const dialogsChanged = new News();
/** Midnight has passed. @type {News} */
export const newDay = new News();
/** A file of games and results has been taken in. @type {News} */
export const newRecords = new News();
