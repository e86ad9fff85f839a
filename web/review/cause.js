// What a losing move took away, in words. Review and the exercises say the same.

import { el } from "../ui/dom.js";
import { shown } from "../ui/shown.js";

/** @import { Cause, Described } from "../engine/protocol/analysis.d.ts" */
/** @import { Values } from "../words/format.js" */
/** @typedef {{id: string, values?: Values}} Sentence */

/** As `MOVE` takes it. @param {Described} described */
export const landed = ({ move, onto }) => (move.endsWith("F") ? move : `${move}-${onto ?? ""}`);

/** A card that is not stranded may have another place, so only the win is said to need this one. @param {Cause} cause @returns {Sentence} */
export function whatItTook({ code, card: stranded, deprived: card, place, move }) {
  const need = card === stranded ? "sure" : "win";
  return { id: `cause-${code}`, values: { card, place, other: move.slice(0, 2), need } };
}

/** The same, with the card that it strands, and those that the player could not see. @param {Cause} cause @returns {Sentence[]} */
export function causeSentences(cause) {
  const { card, deprived, unseen } = cause;
  return [
    whatItTook(cause),
    ...(card === deprived ? [] : [{ id: "review-stranded", values: { card } }]),
    ...unseen.map((each) => ({ id: "cause-face-down", values: { card: each } })),
  ];
}

/** @param {Sentence[]} sentences */
export const paragraph = (sentences) =>
  el("span", {}, ...sentences.flatMap(({ id, values }, at) => [at > 0 && " ", shown(id, values)]));

/** @param {Cause} cause */
export const causeSentence = (cause) => paragraph(causeSentences(cause));
