// What choosing a card or a pile does, whether by mouse, touch, keyboard or screen reader.

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Aim } from "./aim.js" */

/** @typedef {{play: string, onto?: string | null} | {select: string | null} | {cannotMove: string}} Outcome */

/**
 * @param {Snapshot} snapshot @param {string | null} selected @param {Aim} aim
 * @param {boolean} oneTap @returns {Outcome}
 */
export function choose(snapshot, selected, { card, target }, oneTap) {
  const movable = card !== null && card in snapshot.legal;
  if (selected && target) {
    const targets = snapshot.legal[selected] ?? [];
    if (card === selected) return targets.includes("F") ? { play: `${card}-F` } : { select: null };
    const cards = snapshot.columns[Number(target) - 1]?.cards ?? [];
    const atEnd = target === "F" || card === (cards.at(-1) ?? null);
    // A buried card that can move may be meant for itself, so no move is made on a guess.
    const covered = card !== null && snapshot.coveredFits?.[selected]?.includes(card);
    if (movable && !atEnd && (targets.includes(target) || !covered)) {
      if (targets.includes(target)) return { select: card };
    } else if (!cards.includes(selected)) {
      // A wrong target is asked for too. That gets the reason, and sets off no other move.
      return { play: `${selected}-${target}`, onto: card };
    }
  }
  if (!card) return { select: null };
  if (!movable) return { cannotMove: card };
  const tap = oneTap && snapshot.taps[card];
  return tap ? { play: `${card}-${tap}` } : { select: card };
}

/**
 * The table as it will look after a move that Python has listed as legal, until Python answers.
 * A card that the move exposes stays face down, as only Python knows what it is.
 * @param {Snapshot} snapshot @param {string} move @returns {Snapshot | null} null if not listed
 */
export function preview(snapshot, move) {
  const [card = "", target = ""] = move.split("-");
  return snapshot.legal[card]?.includes(target) ? carried(snapshot, card, target) : null;
}

/** With a card and its riders on a pile, whether or not they may go there. @param {Snapshot} snapshot @param {string} card @param {string} target */
export function carried(snapshot, card, target) {
  const { columns, foundations } = structuredClone(snapshot);
  const source = columns.find(({ cards }) => cards.includes(card))?.cards ?? [];
  const pile = target === "F" ? foundations[card.charAt(1)] : columns[Number(target) - 1]?.cards;
  pile?.push(...source.splice(source.indexOf(card)));
  const moves = snapshot.moves + 1;
  return { ...snapshot, columns, foundations, moves, length: moves, legal: {}, taps: {} };
}
