// The player's settings. Only those that were changed are stored.

import { BACKS, FACES, FELTS } from "../board/palette.js";

/** @import { Level } from "../engine/protocol/shapes.d.ts" */
/** @import { Back, Face, Felt } from "../board/palette.js" */
/** @import { Local } from "./local.js" */

const DEFAULTS = {
  level: /** @type {Level} */ ("easy"),
  hints: /** @type {"peek" | "fair"} */ ("peek"),
  theme: /** @type {"system" | "light" | "dark"} */ ("system"),
  speed: /** @type {"slow" | "normal" | "fast" | "off"} */ ("normal"),
  felt: /** @type {Felt} */ ("spruce"),
  back: /** @type {Back} */ ("star"),
  face: /** @type {Face} */ ("large"),
  language: "auto",
  faceUp: false,
  letterKeys: true,
  nudge: false,
  oneTap: true,
  autoHome: false,
  watchVerdict: false,
  showMoves: false,
  fourColour: false,
  leftHanded: false,
  sounds: false,
  hideClock: false,
  largeText: false,
  welcomed: false,
  peekingTold: false,
  installOffered: false,
};

/** @type {Record<string, unknown[]>} */
const CHOICES = {
  level: ["easy", "medium", "hard", "winnable", "any"],
  hints: ["peek", "fair"],
  theme: ["system", "light", "dark"],
  speed: ["slow", "normal", "fast", "off"],
  felt: Object.keys(FELTS),
  back: Object.keys(BACKS),
  face: [...FACES],
};

/** @typedef {typeof DEFAULTS} Values */

export class Settings {
  values = DEFAULTS;
  /** @type {Record<string, unknown>} */
  stored = {};
  /** @type {(() => void)[]} */
  #listeners = [];
  #local;

  /** @param {Local} local */
  constructor(local) {
    this.#local = local;
    const load = () => {
      const stored = local.read("settings", ({ values }) => values?.constructor === Object);
      this.#adopt(stored?.values ?? {});
    };
    load();
    local.watch("settings", load);
  }

  /** @param {Partial<Values>} changes */
  set(changes) {
    this.#adopt({ ...this.stored, ...changes });
    this.#local.write("settings", { values: this.stored });
  }

  /** Calls the listener now, and after each change. @param {() => void} listener */
  follow(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /** A value that this version does not know stays stored, and is not used. @param {Record<string, unknown>} stored */
  #adopt(stored) {
    this.stored = stored;
    const known = Object.entries(stored).filter(
      ([name, value]) =>
        typeof value === typeof DEFAULTS[/** @type {keyof Values} */ (name)] &&
        Object.hasOwn(DEFAULTS, name) &&
        (CHOICES[name]?.includes(value) ?? true),
    );
    this.values = { ...DEFAULTS, ...Object.fromEntries(known) };
    for (const listener of this.#listeners) listener();
  }
}
