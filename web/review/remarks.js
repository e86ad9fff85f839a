// What to say and to mark for a position on the analysis board. Pure.

/** @import { Verdict } from "../engine/protocol/shapes.d.ts" */
/** @import { Marks } from "../board/emphasis.js" */
/** @import { Analysis, Described, Findings } from "../engine/protocol/analysis.d.ts" */
/** @import { Values } from "../words/format.js" */

/**
 * @typedef {object} Remark
 * @property {string} id
 * @property {Values} [values]
 * @property {"good" | "bad" | "strong" | "aside"} [tone]
 * @property {number} [goTo] a position of the game that it offers to go to
 */

/** As `MOVE` takes it. @param {Described} described */
export const landed = ({ move, onto }) => (move.endsWith("F") ? move : `${move}-${onto ?? ""}`);

/** @param {Analysis} analysis @param {number} at @returns {Verdict} */
export const verdictAt = ({ winnable, lost }, at) =>
  at < winnable ? "winnable" : at >= lost ? "lost" : "unknown";

/** The game's losing move, if it is the next one. @param {Analysis} analysis @param {number} at */
export function lossAt({ review, branch, line }, at) {
  const here = review?.loss?.index === at && at <= branch && line !== "win";
  return here ? review.loss : null;
}

/** @param {Analysis} analysis @param {number} at @returns {Marks} */
export function marksOf(analysis, at) {
  const { review, ratings, doomed, blockers, ways } = analysis;
  const loss = lossAt(analysis, at);
  const losing = loss ? [loss.played] : (review?.losing ?? []);
  const good = loss ? loss.better : losing.length > 0 && ways.find(({ kind }) => kind === "game");
  /** @type {NonNullable<Marks["arrows"]>} */
  const arrows = losing.map(({ move }) => ({ move, tone: "bad" }));
  if (good) arrows.push({ move: good.move, tone: "good" });
  return { arrows, verdicts: ratings, doomed: doomed ? [doomed] : [], blockers };
}

/** The thing to learn comes first. @param {Analysis} analysis @param {number} at @returns {Remark[]} */
export function remarksOf(analysis, at) {
  const { review, line } = analysis;
  const loss = lossAt(analysis, at);
  if (line === "win") return [{ id: "review-demonstration" }];
  if (!review) return [{ id: "review-invitation" }];
  const remarks = loss ? aboutLoss(analysis, loss) : aboutTable(analysis, at);
  if (line === "why" && !loss) remarks.push({ id: "review-best-try", tone: "aside" });
  if (line === "game" && !loss) remarks.push(...aboutGame(analysis, review, at));
  if (!review.done || analysis.deciding) remarks.push({ id: "review-working", tone: "aside" });
  return remarks;
}

/** @param {Analysis} analysis @param {NonNullable<Findings["loss"]>} loss @returns {Remark[]} */
function aboutLoss({ review, doomed }, { index, played, better, legal, winning, unsure }) {
  /** @type {Remark[]} */
  const remarks = [
    {
      id: doomed ? "review-lost-dooming" : "review-lost-at",
      values: { at: index + 1, move: landed(played), card: doomed },
      tone: "bad",
    },
  ];
  if (better) {
    const id = legal ? "review-better-of" : "review-better";
    remarks.push({ id, values: { move: landed(better), winning, legal, unsure }, tone: "good" });
  }
  if (review?.judgement) remarks.push({ id: `judgement-${review.judgement}` });
  return remarks;
}

/** @param {Analysis} analysis @param {number} at @returns {Remark[]} */
function aboutTable(analysis, at) {
  const { review, doomed, blockers, stuck, line, won, deciding, dealt } = analysis;
  /** @type {Remark[]} */
  const remarks = [];
  if (review?.judgement === "never-winnable" && line === "game") {
    remarks.push({ id: dealt ? "never-winnable" : "never-winnable-position", tone: "strong" });
  }
  if (blockers.length) {
    remarks.push({ id: "blockers", values: { cards: blockers, count: blockers.length } });
  } else if (stuck) remarks.push({ id: "review-stuck" });
  if (doomed) remarks.push({ id: "review-doomed", values: { card: doomed } });
  if (review?.losing.length) {
    const values = { moves: review.losing.map(landed) };
    remarks.push({ id: "review-crossroads-here", values, tone: "bad" });
  }
  if (line === "variation" && !remarks.length && !won && !deciding) {
    remarks.push({ id: `review-variation-${verdictAt(analysis, at)}` });
  }
  return remarks;
}

/** @param {Analysis} analysis @param {Findings} review @param {number} at @returns {Remark[]} */
function aboutGame({ winnable }, review, at) {
  const { loss, ending, done, crossroads, judgement, losing, saves } = review;
  /** @type {Remark[]} */
  const remarks = [];
  if (loss) {
    const values = { at: loss.index + 1 };
    remarks.push({ id: "review-lost-elsewhere", values, tone: "strong", goTo: loss.index });
  } else if (ending === "won") {
    const summary = { id: "review-won", values: { count: crossroads.length } };
    if (done && !losing.length) remarks.push(summary);
  } else if (done && judgement !== "never-winnable") {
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
