// What to mark on the cards of the analysis board. Pure.
// Green is a move that wins and red a move that loses. A card that waits has neither colour.

import { lossAt, shortcutAt } from "./subjects.js";

/** @import { Marks } from "../board/emphasis.js" */
/** @import { Analysis, Why } from "../engine/protocol/analysis.d.ts" */

/** @type {Marks} */
export const NO_MARKS = {
  arrows: [],
  verdicts: {},
  losing: [],
  doomed: [],
  needed: [],
  blockers: [],
  waits: [],
};

/** @param {Analysis} analysis @param {number} at @returns {Marks} */
export function marksOf(analysis, at) {
  const { review, ratings, cause, why, doomed, blockers, ways, lost } = analysis;
  if (why) return marksOfStep(why);
  const loss = lossAt(analysis, at);
  const losing = loss ? [loss.played] : (review?.losing ?? []);
  const good = loss ? loss.better : losing.length > 0 && ways.find(({ kind }) => kind === "game");
  /** @type {NonNullable<Marks["arrows"]>} */
  const arrows = losing.map(({ move }) => ({ move, tone: "bad" }));
  if (good) arrows.push({ move: good.move, tone: "good" });
  const sooner = !arrows.length && shortcutAt(analysis, at)?.listed?.[0];
  if (sooner) arrows.push({ move: sooner.move, tone: "good" });

  const told = cause && at <= lost;
  const waiting = told ? [cause.deprived, cause.card] : [cause?.card ?? doomed];
  // An arrow already marks the card that moves, and the one that it lands on.
  const drawn = losing.flatMap(({ move, onto }) => [move.slice(0, 2), onto]);
  const needed = told && cause.place && !drawn.includes(cause.place) ? [cause.place] : [];
  const marks = { arrows, verdicts: ratings, needed, blockers };
  return { ...NO_MARKS, ...marks, doomed: waiting.flatMap((card) => card ?? []) };
}

/** The card that waits has "!", its place a star, and what is in the way a dashed ring. @param {Why} why @returns {Marks} */
function marksOfStep({ facts, wait }) {
  const { code = "", move } = facts[0] ?? {};
  if (move && !["lost", "way"].includes(code)) {
    return { ...NO_MARKS, arrows: [{ move: move.move, tone: "good" }] };
  }
  const losing = move && code === "lost" ? [move.move.slice(0, 2)] : [];
  const [doomed = [], needed = [], blockers = []] = /** @type {const} */ ([
    "card",
    "place",
    "other",
  ]).map((role) => facts.flatMap((fact) => fact[role] ?? []));
  return { ...NO_MARKS, losing, doomed, needed, blockers, waits: wait ? [wait] : [] };
}
