// What to say about a position on the analysis board. Pure.

import { causeSentences, landed, whatItTook } from "./cause.js";
import { isInGame, lossAt, MOST_LISTED, shortcutAt, verdictAt } from "./subjects.js";

/** @import { Analysis, Cause, Findings, Why } from "../engine/protocol/analysis.d.ts" */
/** @import { Sentence } from "./cause.js" */

/**
 * A paragraph.
 * @typedef {object} RemarkDetails
 * @property {Sentence[]} [more] the sentences after the first
 * @property {"good" | "bad" | "strong" | "aside"} [tone]
 * @property {number} [goTo] a position of the game that it offers to go to
 * @property {boolean} [watch] it offers to play the short form of a stretch
 * @typedef {Sentence & RemarkDetails} Remark
 */

/** The thing to learn comes first. @param {Analysis} analysis @param {number} at @returns {Remark[]} */
export function remarksOf(analysis, at) {
  const { review, line, why, cause } = analysis;
  const loss = lossAt(analysis, at);
  if (why && cause) return aboutStep(why, cause);
  if (line === "win") return [{ id: "review-demonstration" }];
  if (line === "short") return [{ id: "review-short-way" }];
  if (!review) return aboutReplay(analysis);
  const remarks = loss ? aboutLoss(analysis, loss) : aboutTable(analysis, at);
  if (isInGame(analysis, at) && !loss) {
    remarks.push(...aboutShortcut(analysis, at));
    // A finding has the floor, since a phone has no room for the summary beside it.
    const busy = remarks.length > 0 && review.ending === "won";
    if (review.ending === "won" && !(busy && at)) remarks.unshift(...aboutWin(analysis, review));
    remarks.push(...aboutGame(analysis, review, at, busy));
  }
  if (!review.done || analysis.deciding) remarks.push({ id: "review-working", tone: "aside" });
  return remarks;
}

/** @param {Analysis} analysis @returns {Remark[]} */
function aboutReplay({ played: count, endsWon }) {
  if (endsWon) return [{ id: "replay-won", values: { count }, tone: "strong" }];
  return [{ id: count ? "review-invitation" : "review-invitation-bare" }];
}

/** @param {Why} why @param {Cause} cause @returns {Remark[]} */
function aboutStep({ facts, unseen, peeked }, cause) {
  const [first, ...more] = facts.map(({ code, move, ...values }) => {
    if (code === "cause") return whatItTook(cause);
    return { id: `because-${code}`, values: { ...values, move: move && landed(move) } };
  });
  /** @type {Remark[]} */
  const remarks = first ? [{ ...first, more }] : [];
  // A step has at most two sentences, so what it knows of the face-down cards is only a label.
  const label = unseen.length ? "steps-face-down" : peeked && "steps-peeked";
  if (label) remarks.push({ id: label, values: { cards: unseen }, tone: "aside" });
  return remarks;
}

/** @param {Analysis} analysis @param {NonNullable<Findings["loss"]>} loss @returns {Remark[]} */
function aboutLoss({ review, cause, doomed }, loss) {
  const { index, played, better, kept, unseen, legal, winning, unsure } = loss;
  const lost = cause ? "review-lost-elsewhere" : doomed ? "review-lost-dooming" : "review-lost-at";
  const values = { at: index + 1, move: landed(played), card: doomed };
  const judgement = review?.judgement ? [judged(review.judgement, cause, unseen)] : [];
  // What the face-up cards showed makes a blunder, so it comes before all that took a peek.
  const [before, after] = review?.judgement === "blunder" ? [judgement, []] : [[], judgement];
  const more = [...before, ...(cause ? causeSentences(cause) : [])];
  /** @type {Remark[]} */
  const remarks = [{ id: lost, values, more, tone: "bad" }];
  if (better) {
    const id = legal ? "review-better-of" : "review-better";
    remarks.push({ id, values: { move: landed(better), winning, legal, unsure }, tone: "good" });
  }
  const [last, ...rest] = [...after, ...(kept && judgement.length ? [{ id: "review-kept" }] : [])];
  if (last) remarks.push({ ...last, more: rest });
  return remarks;
}

/** It names the cards that the player could see waiting, or could not see. @param {string} judgement @param {Cause | null} cause @param {string[]} cards @returns {Sentence} */
function judged(judgement, cause, cards) {
  if (cards.length) return { id: "judgement-bad-luck-unseen", values: { cards } };
  if (judgement !== "blunder" || !cause) return { id: `judgement-${judgement}` };
  const card = cause.deprived;
  const id = cause.unseen.includes(card) ? "judgement-blunder-unseen" : "judgement-blunder-seen";
  return { id, values: { card } };
}

/** What it passed, and what it wasted. @param {Analysis} analysis @param {Findings} review @returns {Remark[]} */
function aboutWin({ played }, { done, stops, waste }) {
  if (!done) return [{ id: "review-ends-won" }];
  const won = { id: "review-won", values: { count: stops.length } };
  if (!waste) return [{ ...won, more: [{ id: "review-no-waste" }] }];
  const { length: count, par } = waste;
  const reach = par && (played <= par ? "made" : count <= par ? "within" : "beyond");
  const more = reach ? [{ id: `review-par-${reach}`, values: { par } }] : [];
  return [{ id: "review-shorter", values: { count, played }, more, tone: "strong" }, won];
}

/** A long short form is given by the moves that it does without. @param {Analysis} analysis @param {number} at @returns {Remark[]} */
function aboutShortcut(analysis, at) {
  const shortcut = shortcutAt(analysis, at);
  if (!shortcut) return [];
  const { start, end, rank, count, short, listed } = shortcut;
  const values = { rank, count, first: start + 1, last: end, left: short.length };
  if (!short.length) return [{ id: "review-circle", values }];
  const { first, moves, wasted } = analysis.written;
  const dropped = wasted.flatMap((n) => (n > start && n <= end && moves[n - first]) || []);
  const id = listed ? "review-instead" : "review-needless";
  const named = (listed ?? dropped).map(landed);
  const more =
    named.length && named.length <= MOST_LISTED ? [{ id, values: { moves: named } }] : [];
  return [{ id: "review-shortcut", values, more, watch: true }];
}

/** @param {Analysis} analysis @param {number} at @returns {Remark[]} */
function aboutTable(analysis, at) {
  const { review, cause, doomed, blockers, stuck, lost, won, deciding, dealt, branch } = analysis;
  const inGame = isInGame(analysis, at);
  /** @type {Remark[]} */
  const remarks = [];
  if (review?.judgement === "never-winnable" && inGame) {
    remarks.push({ id: dealt ? "never-winnable" : "never-winnable-position", tone: "strong" });
  }
  if (cause && at === lost) {
    const id = at <= branch ? "review-lost-elsewhere" : "review-variation-lost";
    remarks.push({ id, values: { at }, more: causeSentences(cause), tone: "bad" });
  } else if (cause && at > lost)
    remarks.push({ id: "review-stranded", values: { card: cause.card } });
  if (blockers.length) {
    remarks.push({ id: "blockers", values: { cards: blockers, count: blockers.length } });
  } else if (stuck) remarks.push({ id: "dead-end-stuck" });
  if (doomed) remarks.push({ id: "review-doomed", values: { card: doomed } });
  if (review?.losing.length) {
    const { stops, losing } = review;
    const values = { moves: losing.map(landed), at: stops.indexOf(at) + 1, count: stops.length };
    const id = values.at ? "review-crossroads-here" : "review-still-losing";
    remarks.push({ id, values, more: cause ? causeSentences(cause) : [], tone: "bad" });
  }
  if (!inGame && !remarks.length && !won && !deciding) {
    remarks.push({ id: `review-variation-${verdictAt(analysis, at)}` });
  }
  return remarks;
}

/** @param {Analysis} analysis @param {Findings} review @param {number} at @param {boolean} busy with a finding here @returns {Remark[]} */
function aboutGame({ winnable, cause, lost }, review, at, busy) {
  const { loss, ending, done, judgement, undone } = review;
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
  for (const { index, move } of undone.filter(({ index }) => index === at || !(busy && at))) {
    const goTo = index === at ? undefined : index;
    remarks.push({ id: "review-undone", values: { at: index + 1, move }, goTo });
  }
  return remarks;
}
