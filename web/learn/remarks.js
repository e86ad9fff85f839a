// What the panel says of an exercise, and which of its buttons it offers. Pure.

/** @import { Cause } from "../engine/protocol/analysis.d.ts" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Exercise } from "../engine/protocol/learning.d.ts" */

/** @typedef {{id: string, goal?: boolean, moment?: boolean, cause?: Cause, [name: string]: unknown}} Message */
/** @typedef {"nudge" | "takeBack" | "reveal" | "back" | "forward" | "playOn" | "lesson" | "answer" | "next"} Action */

/** @param {Exercise} exercise */
export const isWrong = ({ standing }) => ["blocked", "slow", "unproven"].includes(standing);

/** @param {Exercise} exercise @param {Pick<Snapshot, "moves" | "columns">} table @returns {Message[]} */
export function messagesOf(exercise, { moves, columns }) {
  const { standing, shown, nudge, par } = exercise;
  if (standing === "thinking") return [{ id: "thinking" }];
  if (shown) return [{ id: "learn-solution-step", number: moves + 1, count: par, move: shown }];
  const hint = nudge ? [{ id: "learn-nudged", card: nudge }] : [];
  if (exercise.kind === "lesson") {
    const { id, sentence, guide, turns, turned, next } = exercise;
    const count = turns - turned;
    if (!sentence) return [{ id: "learn-lesson-blocked", count }];
    const told = { id: `lesson-${id}.${sentence}` };
    if (guide) return [{ ...told, move: guide, card: guide.slice(0, 2) }];
    if (standing === "done" && !next) {
      return [told, { id: "lesson-course-done", moment: true }];
    }
    if (standing !== "open") return [told];
    const goal = { id: turned ? "learn-goal-more" : "learn-goal", count, goal: true };
    return [told, ...(nudge ? hint : [goal])];
  }
  if (exercise.kind === "mistake") {
    if (standing === "open") return [{ id: "mistake-open", move: exercise.played }, ...hint];
    const again = standing === "done" && exercise.outcome !== "solved";
    const peeked = standing !== "unproven" && columns.some(({ hidden }) => hidden);
    if (exercise.cause) return [{ id: "cause", cause: exercise.cause }, { id: "mistake-blocked" }];
    return [
      { id: `mistake-${standing}` },
      ...(peeked ? [{ id: "verdict-peeked" }] : []),
      ...(again ? [{ id: "mistake-again" }] : []),
    ];
  }
  const { more, over, outcome, revealed, promoted, level, day } = exercise;
  if (standing === "open") {
    const task = { id: moves ? "puzzle-going" : "puzzle-task", count: more, goal: true };
    return [task, ...(exercise.untried && !moves ? [{ id: "puzzle-how" }] : hint)];
  }
  if (standing === "done") {
    const news = promoted && { id: "puzzle-promoted", level, count: promoted.length, moment: true };
    // The puzzle of the day moves no level.
    const ending = revealed ? "shown" : day && outcome !== "solved" ? "day" : outcome;
    return [{ id: `puzzle-done-${ending}` }, ...(news ? [news] : [])];
  }
  const fall = exercise.demoted ? [{ id: "puzzle-demoted", level }] : [];
  if (standing === "blocked") return [{ id: "puzzle-blocked" }, ...fall];
  if (over) return [{ id: "puzzle-late", count: moves, par }, ...fall];
  const slow = more
    ? { id: "puzzle-slow", count: moves + more, par }
    : { id: "puzzle-off", count: par };
  return [slow, ...fall];
}

/**
 * In order, with the one to stand out.
 * @param {Exercise} exercise
 * @param {{rivals?: boolean, dealNext?: boolean}} around a friend has sent a result; the journey goes on with a deal
 * @returns {{offered: Action[], primary: Action | null}} */
export function actionsOf(exercise, { rivals, dealNext } = {}) {
  const { kind, standing, revealed, outcome, untried } = exercise;
  /** @type {Action[]} */
  const skip = kind !== "lesson" && outcome ? ["next"] : [];
  /** @type {Action[]} */
  const onward = kind === "lesson" ? ["next"] : ["playOn", "next"];
  if (kind === "lesson" && exercise.guide) return { offered: [], primary: null };
  if (kind === "lesson" && dealNext && exercise.next) onward.unshift("lesson");
  // The same buttons at every step, so that one tap too many lands on nothing new.
  if (revealed) {
    const primary = standing === "done" ? "next" : "forward";
    return { offered: ["back", "forward", ...onward], primary };
  }
  if (standing === "done" && rivals) return { offered: ["next", "answer"], primary: "answer" };
  if (standing === "done") return { offered: onward, primary: "next" };
  if (isWrong(exercise)) return { offered: ["takeBack", "reveal", ...skip], primary: "takeBack" };
  // The solution spends the first try, so it is never one stray tap away.
  if (untried && kind !== "lesson") return { offered: ["nudge"], primary: null };
  return { offered: ["nudge", "reveal", ...skip], primary: null };
}
