// Which of a review's findings belong to one position. Pure.

/** @import { Verdict } from "../engine/protocol/shapes.d.ts" */
/** @import { Analysis } from "../engine/protocol/analysis.d.ts" */

/** A sentence lists at most so many moves. */
export const MOST_LISTED = 5;

/** @param {Analysis} analysis @param {number} at @returns {Verdict} */
export const verdictAt = ({ winnable, lost }, at) =>
  at < winnable ? "winnable" : at >= lost ? "lost" : "unknown";

/** Whether the line is the player's, and not one that the coach shows. @param {Analysis} analysis */
export const isOwnLine = ({ line }) => line === "game" || line === "variation";

/** Whether the position is one of the game's, even if a variation leads on. @param {Analysis} analysis @param {number} at */
export const isInGame = (analysis, at) => isOwnLine(analysis) && at <= analysis.branch;

/** The game's losing move, if it is the next one. @param {Analysis} analysis @param {number} at */
export function lossAt(analysis, at) {
  const loss = analysis.review?.loss;
  return loss?.index === at && isInGame(analysis, at) ? loss : null;
}

/** The stretch that starts here and could be shorter. The largest has rank 1. @param {Analysis} analysis @param {number} at */
export function shortcutAt(analysis, at) {
  const { stretches = [], short = [] } = analysis.review?.waste ?? {};
  const index = stretches.findIndex(({ start }) => start === at);
  const stretch = isInGame(analysis, at) && stretches[index];
  const listed = short.length <= MOST_LISTED ? short : null;
  return stretch ? { ...stretch, rank: index + 1, count: stretches.length, short, listed } : null;
}

/** Whether a finding is about the move that comes next. @param {Analysis} analysis @param {number} at */
export function isBeforeFinding(analysis, at) {
  const { losing = [], undone = [] } = analysis.review ?? {};
  const takenBack = isInGame(analysis, at) && undone.some(({ index }) => index === at);
  return Boolean(lossAt(analysis, at) || shortcutAt(analysis, at) || losing.length || takenBack);
}
