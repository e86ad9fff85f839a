// What a losing move took away, in words. Review and Learn say the same.

import { el } from "../ui/dom.js";
import { shown } from "../ui/shown.js";

/** @import { Cause, Described } from "../engine/protocol/analysis.d.ts" */
/** @import { Values } from "../words/format.js" */
/** @typedef {{id: string, values?: Values}} Sentence */

/** As `MOVE` takes it. @param {Described} described */
export const landed = ({ move, onto }) => (move.endsWith("F") ? move : `${move}-${onto ?? ""}`);

/** @param {Cause} cause @returns {Sentence} */
export function whatItTook(cause) {
  const { code, card, place, move } = cause;
  const values = { card, place, other: move.slice(0, 2), move: landed(cause) };
  return { id: `cause-${code}`, values };
}

/** The same, owning up to a card that the player could not see. @param {Cause} cause @returns {Sentence[]} */
export function causeSentences(cause) {
  const unseen = { id: "cause-face-down", values: { card: cause.card } };
  return [whatItTook(cause), ...(cause.faceDown ? [unseen] : [])];
}

/** @param {Sentence[]} sentences */
export const paragraph = (sentences) =>
  el("span", {}, ...sentences.flatMap(({ id, values }, at) => [at > 0 && " ", shown(id, values)]));

/** @param {Cause} cause */
export const causeSentence = (cause) => paragraph(causeSentences(cause));
