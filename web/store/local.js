// Small values that must be read or written at once: the settings and the journal.

const PREFIX = "alaska-solitaire:";
const VERSION = 1;

/**
 * @typedef {object} StorageTrouble
 * @property {() => void} failed
 * @property {(text: string, why: "damaged" | "newer") => unknown} setAside
 */

export class Local {
  #trouble;
  #area;

  /** @param {"localStorage" | "sessionStorage"} area @param {StorageTrouble} trouble */
  constructor(area, trouble) {
    this.#area = area;
    this.#trouble = trouble;
  }

  /**
   * What cannot be read is kept aside, so that the next write does not destroy it.
   * @param {string} name @param {(value: any) => unknown} isSound @returns {any}
   */
  read(name, isSound) {
    const text = this.text(name);
    if (!text) return null;
    let value;
    try {
      value = JSON.parse(text);
      if (value.version === VERSION && isSound(value)) return value;
    } catch {
      // Text that is not JSON is as damaged as JSON of the wrong shape.
    }
    this.#trouble.setAside(text, value?.version > VERSION ? "newer" : "damaged");
    this.remove(name);
    return null;
  }

  /** @param {string} name */
  text(name) {
    return this.#attempt(() => window[this.#area].getItem(PREFIX + name));
  }

  /** @param {string} name */
  remove(name) {
    this.#attempt(() => window[this.#area].removeItem(PREFIX + name));
  }

  /** @param {string} start */
  names(start) {
    const keys = this.#attempt(() => Object.keys(window[this.#area])) ?? [];
    return keys
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  }

  /** False if it could not be stored. @param {string} name @param {object} value */
  write(name, value) {
    const text = JSON.stringify({ version: VERSION, ...value });
    this.#attempt(() => window[this.#area].setItem(PREFIX + name, text));
    return this.text(name) === text;
  }

  /** @param {string} name @param {() => void} listener called when another tab writes it */
  watch(name, listener) {
    window.addEventListener("storage", ({ key }) => key === PREFIX + name && listener());
  }

  /** @template T @param {() => T} action */
  #attempt(action) {
    try {
      return action();
    } catch {
      this.#trouble.failed();
      return undefined;
    }
  }
}
