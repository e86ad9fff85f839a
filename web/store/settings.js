// The player's settings. Only those that were changed are stored.

import { BACKS, FACES, FELTS } from "../board/palette.js";
import { LEVELS } from "../engine/games.js";

/** @import { DealChoice } from "../engine/protocol/shapes.d.ts" */
/** @import { Back, Face, Felt } from "../board/palette.js" */
/** @import { Local } from "./local.js" */

/** The two choices for new deals that are no level. */
export const SHUFFLES = /** @type {const} */ (["winnable", "any"]);

const DEFAULTS = {
  level: /** @type {DealChoice} */ ("easy"),
  hints: /** @type {"peek" | "fair"} */ ("peek"),
  theme: /** @type {"system" | "light" | "dark"} */ ("system"),
  speed: /** @type {"slow" | "normal" | "fast" | "off"} */ ("normal"),
  felt: /** @type {Felt} */ ("spruce"),
  back: /** @type {Back} */ ("star"),
  face: /** @type {Face} */ ("large"),
  language: "auto",
  goals: /** @type {"win" | "play" | "off"} */ ("win"),
  faceUp: false,
  anyCard: false,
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
  /** The games whose rules were shown. Earlier releases said only `welcomed`, for all three. */
  rulesTold: "",
  welcomed: false,
  peekingTold: false,
  anyCardTold: false,
  installOffered: false,
  persistenceAsked: false,
};

/** @type {Record<string, string[]>} */
export const CHOICES = {
  level: [...LEVELS, ...SHUFFLES],
  goals: ["win", "play", "off"],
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
  #prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {Local} local */
  constructor(local) {
    this.#local = local;
    const load = () => {
      const stored = local.read("settings", ({ values }) => values?.constructor === Object);
      this.#adopt(stored?.values ?? {});
    };
    load();
    local.watch("settings", load);
    this.#prefersStill.addEventListener("change", () => this.#adopt(this.stored));
  }

  /** @param {Partial<Values>} changes */
  set(changes) {
    this.#adopt({ ...this.stored, ...changes });
    this.#local.write("settings", { values: this.stored });
  }

  /** Take another device's settings, where none was changed here. Returns the names of those that changed. @param {object} values */
  import(values) {
    const { installOffered, persistenceAsked } = this.values;
    const before = this.values;
    this.set({ ...values, ...this.stored, installOffered, persistenceAsked });
    const names = /** @type {(keyof Values)[]} */ (Object.keys(DEFAULTS));
    return names.filter((name) => this.values[name] !== before[name]);
  }

  /** Where stars are hidden, so are par, trophies and the offer of another level. */
  get showsStars() {
    return this.values.goals !== "off";
  }

  /** Whether the player has been shown a game's rules, and has played on. @param {string} game */
  knowsRules(game) {
    return this.values.welcomed || this.values.rulesTold.includes(game);
  }

  /** Ask the browser to keep the player's data. Firefox asks the player, so it is done only once. */
  askToPersist() {
    if (this.values.persistenceAsked) return;
    this.set({ persistenceAsked: true });
    navigator.storage?.persist?.();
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
        (CHOICES[name]?.includes(String(value)) ?? true),
    );
    // A device that asks for less motion sets the speed, until the player chooses one.
    const speed = this.#prefersStill.matches ? "off" : DEFAULTS.speed;
    this.values = { ...DEFAULTS, speed, ...Object.fromEntries(known) };
    for (const listener of this.#listeners) listener();
  }
}
