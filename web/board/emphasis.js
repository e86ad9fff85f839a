// Turns what should stand out on the table into shapes to paint. Pure.

import { clearSpot, indicesOf } from "./indices.js";
import { groupOf, landing, placeOf, within } from "./layout.js";
import { apart, bow, route } from "./route.js";

/** @import { Snapshot, Verdict } from "../engine/protocol/shapes.d.ts" */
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
 * @property {string[]} [found] until the next press on the table
 * @property {string[]} [goal] what a hint is for
 * @property {string[]} [needed] the place that a card waits for
 * @property {string[]} [losing] a card whose move has lost
 * @property {string[]} [goesOn]
 * @property {string[]} [takes]
 * @property {string[]} [blockers]
 * @property {string[]} [doomed]
 * @property {{card: string, on: string}[]} [waits] arrows from a card to the one that it waits for
 * @property {{column: number, depth: number} | null} [place] where the next card that is named goes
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

/**
 * In the order that they are drawn. A colour has one meaning: green is a move that wins, red one
 * that loses, blue a place to go to, and violet a card that waits for another.
 * @satisfies {{[name in keyof Marks]: Style}}
 */
const RINGS = {
  lit: { tone: "hint" },
  examples: { tone: "hint" },
  nudge: { tone: "hint" },
  goesOn: { tone: "target" },
  takes: { tone: "taker", dashed: true },
  found: { tone: "hint" },
  goal: { tone: "hint", sign: "star" },
  blockers: { tone: "taker", dashed: true },
  needed: { tone: "target", sign: "star" },
  doomed: { tone: "taker", sign: "bang" },
  losing: { tone: "bad", sign: "cross", dashed: true },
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

/** @type {Style} */
const WAIT = { tone: "taker" };

/**
 * The cards that a text may name. Those that a hover lights are left out, so that none moves under
 * the pointer.
 * @param {Marks} marks
 */
export function namedIn({ move, arrows = [], waits = [], found = [], goesOn, ...marks }) {
  const moved = [move, ...arrows.map((arrow) => arrow.move)].map((each) => each?.slice(0, 2));
  const waiting = waits.flatMap(({ card, on }) => [card, on]);
  const { nudge, goal, blockers, needed, doomed, losing } = marks;
  const ringed = [nudge, goal, blockers, needed, doomed, losing];
  const lists = [moved, waiting, found, found.length ? goesOn : [], ...ringed];
  return lists.flat().filter((card) => card !== undefined);
}

/** Each legal move of a card that has a verdict. @param {Snapshot["legal"]} legal @param {Marks} marks @param {string} card */
export function verdictsOf(legal, { verdicts }, card) {
  return (legal[card] ?? []).flatMap((target) => {
    const verdict = verdicts?.[`${card}-${target}`];
    return verdict ? [{ target, verdict }] : [];
  });
}

/**
 * @param {Layout} layout @param {Snapshot["legal"]} legal @param {Marks} marks
 * @param {{selected?: string | null, held?: string | null, neededBy?: string[]}} hand
 * @returns {Emphasis}
 */
export function emphasise(layout, legal, marks, { selected, held, neededBy = [] }) {
  const sketch = new Sketch(layout, held);
  const active = held ?? selected;
  if (active) {
    sketch.targets = legal[active] ?? [];
    for (const target of sketch.targets) {
      const verdict = marks.verdicts?.[`${active}-${target}`];
      const style = verdict ? VERDICTS[verdict] : RINGS.goesOn;
      sketch.ring(landing(layout, active, target), style);
    }
    for (const card of neededBy) sketch.ring(placeOf(layout, card), RINGS.takes);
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
  // A verdict goes on its card, unless the card's moves differ or its ring says something else.
  const spokenFor = new Set([marks.goal, marks.blockers, marks.needed, marks.doomed].flat());
  for (const card of rated) {
    const verdicts = new Set(legal[card]?.map((target) => marks.verdicts?.[`${card}-${target}`]));
    const [verdict] = verdicts;
    if (verdicts.size > 1) spokenFor.add(card);
    if (verdict && !spokenFor.has(card)) sketch.ring(placeOf(layout, card), VERDICTS[verdict]);
  }
  for (const card of rated.filter((each) => spokenFor.has(each))) {
    for (const { target, verdict } of verdictsOf(legal, marks, card)) {
      const drawn = arrows.some(
        ({ move, tone }) => move === `${card}-${target}` && tone !== "hint",
      );
      if (!drawn) sketch.arrow(card, target, VERDICTS[verdict]);
    }
  }
  for (const { move, tone } of arrows) {
    const [card = "", target = ""] = move.split("-");
    if (!sketch.arrow(card, target, ARROWS[tone])) continue;
    const alone = arrows.filter((each) => each.move.startsWith(card)).length === 1;
    if (tone === "hint") {
      sketch.ringGroup(card, ARROWS.hint);
      sketch.rings.push({
        ...RINGS.goesOn,
        box: /** @type {Box} */ (landing(layout, card, target)),
      });
      sketch.targets.push(target);
    } else if (alone && !spokenFor.has(card) && !rated.includes(card)) {
      sketch.ring(placeOf(layout, card), { ...ARROWS[tone], sign: undefined });
    }
  }
  for (const box of marks.place ? boxesAt(layout, marks.place) : []) {
    sketch.rings.push({ ...RINGS.found, box });
  }
  for (const { card, on } of marks.waits ?? []) sketch.wait(card, on);
  return sketch;
}

/** A place in a column, or else its end; or the foundations. @param {Layout} layout @param {{column: number, depth: number}} place @returns {Box[]} */
function boxesAt({ piles }, { column, depth }) {
  const pile = piles[column];
  if (!pile || pile.target === "F") return piles.slice(column).map(({ slot }) => slot);
  return [pile.places[depth] ?? pile.places.at(-1) ?? pile.slot];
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
    // A card has one ring and one sign, so a later mark takes the place of an earlier one.
    const spot = clearSpot(this.#layout.card, box);
    this.rings = [...this.rings.filter((ring) => ring.box !== box), { ...style, box }];
    this.badges = this.badges.filter((badge) => apart(badge, spot) > 0);
    this.#badge(spot, style);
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
    return this.#link(placeOf(this.#layout, card), landing(this.#layout, card, target), style);
  }

  /** @param {string} card @param {string} on */
  wait(card, on) {
    const [from, to] = [placeOf(this.#layout, card), placeOf(this.#layout, on)];
    if (!from || !to || from.x !== to.x) return void this.#link(from, to, WAIT);
    // Within a column it bows out at the side, and farther on the way up, so that two do not meet.
    const side = from.x > this.#layout.table.width / 2 ? -1 : 1;
    const x = from.x + from.width / 2 + side * (from.width / 2 - 1);
    const [tail, tip] = [from.y + from.strip * 0.75, to.y + to.strip * 0.4];
    const aside = side * from.width * (tip < tail ? 1.1 : 0.55);
    this.arrows.push({ ...WAIT, points: bow({ x, y: tail }, { x, y: tip }, aside) });
  }

  /** @param {Box | undefined} from @param {Box | undefined} to @param {Style} style */
  #link(from, to, style) {
    const { card: size, table } = this.#layout;
    if (!from || !to) return false;
    const taken = [
      ...this.indices.flatMap(({ boxes }) => boxes),
      ...this.badges.map(({ x, y, radius: r }) => ({
        x: x - r,
        y: y - r,
        width: 2 * r,
        height: 2 * r,
      })),
    ];
    const [tail, tip] = [clearSpot(size, from), clearSpot(size, to)];
    const points = route(tail, tip, taken, table);
    this.arrows.push({ ...style, points });
    // The sign rides just behind the head: farther back, it would seem to be about another card.
    const radius = size.badge;
    const spot = points.findLast(
      (point) =>
        apart(point, tip) > 2.7 * radius && !taken.some((box) => within(point, box, radius)),
    );
    if (spot) this.#badge({ ...spot, radius }, style);
    else if (this.badges.every((badge) => apart(badge, tail) > 0)) this.#badge(tail, style);
    return true;
  }

  /** @param {Point & {radius: number}} spot @param {Style} style */
  #badge(spot, { tone, sign }) {
    if (sign) this.badges.push({ ...spot, tone, sign });
  }
}
