// What the build writes in from Python, so that the page keeps no list of its own.

/** @import { Level, Variant } from "./protocol/shapes.d.ts" */

/** @type {readonly Variant[]} */
// @ts-expect-error: only the build defines it
export const GAMES = PYTHON_GAMES;

/** @type {readonly Level[]} */
// @ts-expect-error: only the build defines it
export const LEVELS = PYTHON_LEVELS;

/** The two shuffles are choices for a new deal, but no levels. @param {unknown} choice */
export const isLevel = (choice) => LEVELS.some((level) => level === choice);

/** The parameters that make an address a link to something. @type {readonly string[]} */
// @ts-expect-error: only the build defines it
export const LINK_NAMES = PYTHON_LINK_NAMES;

/** What follows a game's name when it is played under the house rule. @type {string} */
// @ts-expect-error: only the build defines it
export const HOUSE_RULE = PYTHON_HOUSE_RULE;
