// Turns what should stand out on the table into shapes to paint. Pure.

import { badgeRadius, clearSpot, indicesOf } from "./indices.js";
import { groupOf, landing, placeOf, within } from "./layout.js";
import { route } from "./route.js";

/** @import { Snapshot, Verdict } from "../app/types.js" */
/** @import { Box, Layout, Place, Point } from "./layout.js" */

/**
 * What the host can mark.
 * @typedef {object} Marks
 * @property {string | null} [move] the hint's arrow
 * @property {{move: string, tone: "hint" | "good" | "bad"}[]} [arrows]
 * @property {Record<string, Verdict>} [verdicts] by move
 * @property {string[]} [lit] cards that can move
 * @property {string[]} [examples] cards that the welcome points to
 * @property {string[]} [nudge]
 * @property {string[]} [found]
 * @property {string[]} [goal]
 * @property {string[]} [goesOn]
 * @property {string[]} [takes]
 * @property {string[]} [blockers]
 * @property {string[]} [doomed]
 */

/**
 * @typedef {"hint" | "target" | "taker" | "good" | "bad" | "unsure"} Tone
 * @typedef {"tick" | "cross" | "query" | "star" | "bang"} Sign
 * @typedef {{tone: Tone, dashed?: boolean, sign?: Sign}} Style no two differ in colour alone
 * @typedef {Style & {box: Box}} Ring
 * @typedef {Style & {points: Point[]}} Arrow
 * @typedef {Point & {radius: number, tone: Tone, sign: Sign}} Badge
 */

/**
 * @typedef {object} Emphasis
 * @property {Ring[]} rings
 * @property {Arrow[]} arrows
 * @property {Badge[]} badges
 * @property {string[]} targets the piles that the chosen card can go to
 * @property {{place: Place, boxes: Box[]}[]} indices what the marks must leave readable
 */

/** In the order that they are drawn. @satisfies {{[name in keyof Marks]: Style}} */
const RINGS = {
  lit: { tone: "hint" },
  examples: { tone: "hint" },
  nudge: { tone: "hint" },
  goesOn: { tone: "target" },
  takes: { tone: "taker", dashed: true },
  found: { tone: "hint" },
  goal: { tone: "good", sign: "star" },
  blockers: { tone: "bad", dashed: true },
  doomed: { tone: "bad", sign: "bang" },
};
/** @type {Record<"hint" | "good" | "bad", Style>} */
const ARROWS = {
  hint: { tone: "hint" },
  good: { tone: "good", sign: "tick" },
  bad: { tone: "bad", sign: "cross", dashed: true },
};
/** @type {Record<Verdict, Style>} */
const VERDICTS = {
  winnable: ARROWS.good,
  lost: ARROWS.bad,
  unknown: { tone: "unsure", sign: "query" },
};

/** Each legal move of a card that has a verdict. @param {Snapshot["legal"]} legal @param {Marks} marks @param {string} card */
export function verdictsOf(legal, { verdicts }, card) {
  return (legal[card] ?? []).flatMap((target) => {
    const verdict = verdicts?.[`${card}-${target}`];
    return verdict ? [{ target, verdict }] : [];
  });
}

/**
 * @param {Layout} layout @param {Snapshot["legal"]} legal @param {Marks} marks
 * @param {{selected?: string | null, held?: string | null}} hand @returns {Emphasis}
 */
export function emphasise(layout, legal, marks, { selected, held }) {
  const sketch = new Sketch(layout, held);
  const active = held ?? selected;
  if (active) {
    sketch.targets = legal[active] ?? [];
    for (const target of sketch.targets) {
      const verdict = marks.verdicts?.[`${active}-${target}`];
      const style = verdict ? VERDICTS[verdict] : RINGS.goesOn;
      sketch.ring(landing(layout, active, target), style);
    }
    if (!held) sketch.ringGroup(active, ARROWS.hint);
    return sketch;
  }

  const arrows = [...(marks.arrows ?? [])];
  if (marks.move) arrows.push({ move: marks.move, tone: "hint" });
  const rated = Object.keys(legal).filter((card) => verdictsOf(legal, marks, card).length);
  for (const [name, style] of Object.entries(RINGS)) {
    // Beside an arrow or a verdict, every card that merely can move would be noise.
    if ((arrows.length || rated.length) && (name === "lit" || name === "examples")) continue;
    for (const card of marks[/** @type {keyof typeof RINGS} */ (name)] ?? []) {
      sketch.ring(placeOf(layout, card), style);
    }
  }
  for (const card of rated) {
    const moves = verdictsOf(legal, marks, card);
    const [first] = moves;
    const alike = moves.filter(({ verdict }) => verdict === first?.verdict);
    if (first && alike.length === legal[card]?.length) {
      sketch.ring(placeOf(layout, card), VERDICTS[first.verdict]);
      continue;
    }
    // One sign cannot speak for moves that differ, so each of them gets an arrow.
    for (const { target, verdict } of moves) {
      const drawn = arrows.some(
        ({ move, tone }) => move === `${card}-${target}` && tone !== "hint",
      );
      if (!drawn) sketch.arrow(card, target, VERDICTS[verdict]);
    }
  }
  for (const { move, tone } of arrows) {
    const [card = "", target = ""] = move.split("-");
    if (!sketch.arrow(card, target, ARROWS[tone])) continue;
    const alone = arrows.every((other) => other.move === move || !other.move.startsWith(card));
    if (tone !== "hint") {
      if (alone) sketch.ring(placeOf(layout, card), { ...ARROWS[tone], sign: undefined });
      continue;
    }
    sketch.ringGroup(card, ARROWS.hint);
    sketch.ring(landing(layout, card, target), RINGS.goesOn);
    sketch.targets.push(target);
  }
  return sketch;
}

class Sketch {
  /** @type {Ring[]} */
  rings = [];
  /** @type {Arrow[]} */
  arrows = [];
  /** @type {Badge[]} */
  badges = [];
  /** @type {string[]} */
  targets = [];
  #layout;

  /** @param {Layout} layout @param {string | null | undefined} held */
  constructor(layout, held) {
    const lifted = held ? groupOf(layout, held) : [];
    this.#layout = layout;
    this.indices = indicesOf(layout).filter(({ place }) => !lifted.includes(place));
  }

  /** @param {Box | undefined} box @param {Style} style */
  ring(box, style) {
    if (!box) return;
    this.rings = [...this.rings.filter((ring) => ring.box !== box), { ...style, box }];
    this.#badge(clearSpot(this.#layout.card, box), style);
  }

  /** A card and all that rides on it: one ring in each lane. @param {string} card @param {Style} style */
  ringGroup(card, style) {
    const group = groupOf(this.#layout, card);
    for (const first of group.filter(({ x }, index) => x !== group[index - 1]?.x)) {
      const last = group.findLast(({ x }) => x === first.x) ?? first;
      this.rings.push({ ...style, box: { ...first, height: last.y + last.height - first.y } });
    }
  }

  /** False if the move is not on this table. @param {string} card @param {string} target @param {Style} style */
  arrow(card, target, style) {
    const { card: size, table } = this.#layout;
    const [from, to] = [placeOf(this.#layout, card), landing(this.#layout, card, target)];
    if (!from || !to) return false;
    const boxes = this.indices.flatMap((index) => index.boxes);
    const points = route(clearSpot(size, from), clearSpot(size, to), boxes, table);
    this.arrows.push({ ...style, points });
    const radius = badgeRadius(size);
    const offCentre = (/** @type {Point} */ point) =>
      Math.abs(points.indexOf(point) - points.length * 0.45);
    const middle = points.slice(1, -4).sort((a, b) => offCentre(a) - offCentre(b));
    const spot = middle.find((point) => !boxes.some((box) => within(point, box, radius + 1)));
    this.#badge(spot ? { ...spot, radius } : clearSpot(size, to), style);
    return true;
  }

  /** @param {Point & {radius: number}} spot @param {Style} style */
  #badge(spot, { tone, sign }) {
    if (sign) this.badges.push({ ...spot, tone, sign });
  }
}
