// What to say and to mark for a position on the analysis board. Pure.

import { causeSentences, landed, whatItTook } from "./cause.js";

/** @import { Verdict } from "../engine/protocol/shapes.d.ts" */
/** @import { Marks } from "../board/emphasis.js" */
/** @import { Analysis, Cause, Findings, Why } from "../engine/protocol/analysis.d.ts" */
/** @import { Sentence } from "./cause.js" */

/**
 * A paragraph.
 * @typedef {object} RemarkDetails
 * @property {Sentence[]} [more] the sentences after the first
 * @property {"good" | "bad" | "strong" | "aside"} [tone]
 * @property {number} [goTo] a position of the game that it offers to go to
 * @typedef {Sentence & RemarkDetails} Remark
 */

/** @type {Marks} */
export const NO_MARKS = { arrows: [], verdicts: {}, doomed: [], goal: [], blockers: [], waits: [] };

/** @param {Analysis} analysis @param {number} at @returns {Verdict} */
export const verdictAt = ({ winnable, lost }, at) =>
  at < winnable ? "winnable" : at >= lost ? "lost" : "unknown";

/** The game's losing move, if it is the next one. @param {Analysis} analysis @param {number} at */
export function lossAt({ review, line }, at) {
  return review?.loss?.index === at && line === "game" ? review.loss : null;
}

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
  const victim = cause?.card ?? doomed;
  // An arrow's head already marks the card that the move lands on.
  const goal =
    cause?.place && at <= lost && !(loss && cause.place === cause.onto) ? [cause.place] : [];
  return { ...NO_MARKS, arrows, verdicts: ratings, doomed: victim ? [victim] : [], goal, blockers };
}

/** The stranded card has "!", its places a star, and what is in the way a dashed ring. @param {Why} why @returns {Marks} */
function marksOfStep({ facts, waits }) {
  const { card = "", move } = facts[0] ?? {};
  if (move) return { ...NO_MARKS, arrows: [{ move: move.move, tone: "good" }] };
  const goal = facts.flatMap(({ place }) => place ?? []);
  const others = facts.flatMap(({ other }) => other ?? []);
  const blockers = others.filter((other) => other !== card && !goal.includes(other));
  return { ...NO_MARKS, doomed: [card], goal, blockers, waits };
}

/** The thing to learn comes first. @param {Analysis} analysis @param {number} at @returns {Remark[]} */
export function remarksOf(analysis, at) {
  const { review, line, why, cause } = analysis;
  const loss = lossAt(analysis, at);
  if (why && cause) return aboutStep(why, cause);
  if (line === "win") return [{ id: "review-demonstration" }];
  if (!review) return [{ id: analysis.played ? "review-invitation" : "review-invitation-bare" }];
  const remarks = loss ? aboutLoss(analysis, loss) : aboutTable(analysis, at);
  if (line === "game" && !loss) {
    remarks.push(...aboutGame(analysis, review, at));
    if (review.ending === "won") remarks.unshift(...aboutWin(review, at));
  }
  if (!review.done || analysis.deciding) remarks.push({ id: "review-working", tone: "aside" });
  return remarks;
}

/** @param {Why} why @param {Cause} cause @returns {Remark[]} */
function aboutStep({ facts, faceDown }, cause) {
  const [first, ...more] = facts.map(({ code, move, ...values }) => {
    if (code === "cause") return whatItTook(cause);
    const id = code === "could-go" && !values.place ? "because-could-fill" : `because-${code}`;
    return { id, values: { ...values, move: move && landed(move) } };
  });
  /** @type {Remark[]} */
  const remarks = first ? [{ ...first, more }] : [];
  if (faceDown.length) {
    remarks.push({ id: "because-face-down", values: { cards: faceDown }, tone: "aside" });
  }
  return remarks;
}

/** @param {Analysis} analysis @param {NonNullable<Findings["loss"]>} loss @returns {Remark[]} */
function aboutLoss({ review, cause, doomed }, loss) {
  const { index, played, better, kept, legal, winning, unsure } = loss;
  const lost = cause ? "review-lost-elsewhere" : doomed ? "review-lost-dooming" : "review-lost-at";
  const values = { at: index + 1, move: landed(played), card: doomed };
  /** @type {Remark[]} */
  const remarks = [{ id: lost, values, more: cause ? causeSentences(cause) : [], tone: "bad" }];
  if (better) {
    const id = legal ? "review-better-of" : "review-better";
    remarks.push({ id, values: { move: landed(better), winning, legal, unsure }, tone: "good" });
  }
  if (review?.judgement) {
    const sight = cause?.faceDown ? "judgement-blunder-unseen" : "judgement-blunder-seen";
    const id =
      review.judgement === "blunder" && cause?.kind ? sight : `judgement-${review.judgement}`;
    const card = cause?.code === "covered" ? cause.place : cause?.card;
    remarks.push({ id, values: { card }, more: kept ? [{ id: "review-kept" }] : [] });
  }
  return remarks;
}

/** That it was won, and what a crossroads is, before the first one is named. @param {Findings} review @param {number} at @returns {Remark[]} */
function aboutWin({ done, stops, losing }, at) {
  if (!done) return [{ id: "review-ends-won" }];
  return at && losing.length ? [] : [{ id: "review-won", values: { count: stops.length } }];
}

/** @param {Analysis} analysis @param {number} at @returns {Remark[]} */
function aboutTable(analysis, at) {
  const { review, cause, doomed, blockers, stuck, line, lost, won, deciding, dealt } = analysis;
  /** @type {Remark[]} */
  const remarks = [];
  if (review?.judgement === "never-winnable" && line === "game") {
    remarks.push({ id: dealt ? "never-winnable" : "never-winnable-position", tone: "strong" });
  }
  if (cause && at === lost) {
    const id = line === "game" ? "review-lost-elsewhere" : "review-variation-lost";
    remarks.push({ id, values: { at }, more: causeSentences(cause), tone: "bad" });
  } else if (cause) remarks.push({ id: "review-stranded", values: { card: cause.card } });
  if (blockers.length) {
    remarks.push({ id: "blockers", values: { cards: blockers, count: blockers.length } });
  } else if (stuck) remarks.push({ id: "dead-end-stuck" });
  if (doomed) remarks.push({ id: "review-doomed", values: { card: doomed } });
  if (review?.losing.length) {
    const { stops, losing } = review;
    const values = { moves: losing.map(landed), at: stops.indexOf(at) + 1, count: stops.length };
    const id = values.at ? "review-crossroads-here" : "review-still-losing";
    remarks.push({ id, values, tone: "bad" });
  }
  if (line === "variation" && !remarks.length && !won && !deciding) {
    remarks.push({ id: `review-variation-${verdictAt(analysis, at)}` });
  }
  return remarks;
}

/** @param {Analysis} analysis @param {Findings} review @param {number} at @returns {Remark[]} */
function aboutGame({ winnable, cause, lost }, review, at) {
  const { loss, ending, done, judgement, losing, saves } = review;
  /** @type {Remark[]} */
  const remarks = [];
  if (loss) {
    const values = { at: loss.index + 1 };
    const said = cause && at === lost;
    if (!said)
      remarks.push({ id: "review-lost-elsewhere", values, tone: "strong", goTo: loss.index });
  } else if (done && ending !== "won" && judgement !== "never-winnable") {
    const unseen = ending === "lost" && winnable > 0;
    remarks.push({ id: unseen ? "review-slipped-unseen" : `review-ends-${ending}` });
  }
  // A crossroads has the floor: lines taken back elsewhere would crowd it out on a phone.
  for (const { index, move } of saves.filter(({ index }) => index === at || !losing.length)) {
    const goTo = index === at ? undefined : index;
    remarks.push({ id: "review-saved", values: { at: index + 1, move }, goTo });
  }
  return remarks;
}
