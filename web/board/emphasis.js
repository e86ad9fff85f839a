// Turns what should stand out on the table into shapes to paint.

import { groupOf, landing, placeOf } from "./layout.js";

/** @import { Snapshot } from "../app/types.js" */
/** @import { Box, Layout } from "./layout.js" */
/** @import { Emphasis, Glow } from "./painter.js" */

/**
 * @typedef {object} Marks
 * @property {string | null} [move] drawn with an arrow
 * @property {string[]} [lit] cards that can move
 * @property {string[]} [examples] cards that the welcome points to
 * @property {string[]} [goesOn]
 * @property {string[]} [takes]
 * @property {string[]} [blockers]
 */

/**
 * @param {Layout} layout @param {Snapshot} snapshot @param {Marks} marks
 * @param {string | null} selected @param {string | null} held @returns {Emphasis}
 */
export function emphasise(layout, snapshot, marks, selected, held) {
  /** @type {Glow[]} */
  const glows = [];
  /** @param {Glow["tone"]} tone @param {(Box | undefined)[]} boxes */
  const add = (tone, boxes) => {
    for (const box of boxes) if (box) glows.push({ box, tone });
  };
  const shown = (/** @type {string[]} */ cards = []) =>
    cards
      .map((card) => placeOf(layout, card))
      .filter((place) => !layout.spread || place?.pile === layout.spread);
  const whole = (/** @type {string} */ card) => {
    const group = groupOf(layout, card);
    const [first, last] = [group[0], group.at(-1)];
    if (!first || !last || first.x !== last.x) return first;
    return { ...first, height: last.y + last.height - first.y };
  };

  const active = held ?? selected;
  if (active) {
    const targets = snapshot.legal[active] ?? [];
    const reachable = targets.filter(
      (target) => !layout.spread || target === "F" || target === layout.spread,
    );
    add(
      "target",
      reachable.map((target) => landing(layout, active, target)),
    );
    if (!held) add("chosen", [whole(active)]);
    return { glows, arrow: null };
  }
  if (!marks.move)
    add("chosen", shown([...new Set([marks.lit ?? [], marks.examples ?? []].flat())]));
  add("target", shown(marks.goesOn));
  add("taker", shown(marks.takes));
  add("blocker", shown(marks.blockers));

  const [card = "", target = ""] = marks.move?.split("-") ?? [];
  const [from, to] = [placeOf(layout, card), landing(layout, card, target)];
  if (!from || !to) return { glows, arrow: null };
  add("chosen", [whole(card)]);
  add("target", [to]);
  const centre = (/** @type {Box} */ box) => ({
    x: box.x + box.width / 2,
    y: box.y + box.height / 2,
  });
  return { glows, arrow: [centre(from), centre(to)] };
}
