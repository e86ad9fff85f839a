/** @import { Variant } from "./protocol/shapes.d.ts" */

/** Python's list of the games, which the build writes in here. @type {readonly Variant[]} */
// @ts-expect-error: only the build defines it
export const GAMES = PYTHON_GAMES;
