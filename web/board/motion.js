// Animation is the difference between two layouts, so no kind of move needs code of its own.
// It only decides what is drawn: input always goes by the layout that the cards are heading for.

import { backKey } from "./column.js";
import { within } from "./layout.js";
import { apart } from "./route.js";
import { clamp } from "./sizes.js";

/** @import { Place, Point } from "./layout.js" */

/**
 * @typedef {Point & {angle: number, lift: number}} Pose `lift` is 0 on the table and 1 in the hand
 * @typedef {Place & Pose & {turn: number, order: number, scale?: number, glint?: number}} Sprite a
 *   card as it is just now. `turn` is 1 when it lies flat, and 0 when it is seen edge on
 */

/**
 * @typedef {object} Track
 * @property {Place} place where the card is heading
 * @property {Pose} from
 * @property {number} start
 * @property {number} duration
 * @property {number} arc how high it rises on the way
 * @property {number} order its turn to be drawn, at rest
 * @property {number | null} orderBefore the same before it set off; null unless it changes pile
 * @property {{face: string | null, start: number} | null} flip what it showed before turning
 * @property {number} glint when it reached its foundation
 * @property {number} shake when it was found not to move
 */

const SLIDE_MS = 200;
/** A flight takes longer than a slide by this much for each pixel, up to a limit. */
const FLIGHT = { msPerPixel: 0.4, mostMs: 380 };
/** Each rider sets off this long after the card under it, and each card that goes home too. */
const TRAIL_MS = { column: 9, home: 45 };
const FLIP = { waitMs: 70, apartMs: 12, ms: 280 };
const GLINT_MS = 380;
const SHAKE_MS = 320;
const GATHER_MS = 220;
/** From the start of a shuffle to the first card dealt, and from each card to the next. */
export const DEAL = { shuffleMs: 600, apartMs: 12 };
const ABOVE_ALL = 1000;
const NEVER = -Infinity;

export class Motion {
  /** @type {Map<string, Track>} */
  #tracks = new Map();
  /** The last deal's cards, on their way to the pack. @type {{sprites: Sprite[], pack: Point, start: number} | null} */
  #shuffle = null;
  #dealtBy = NEVER;
  /** Durations are multiplied by this; 0 turns animation off. */
  pace = 1;

  /** Put the cards down at once. @param {Place[]} places */
  jump(places) {
    this.#tracks = new Map(places.map((place, order) => [place.key, resting(place, order)]));
    this.#shuffle = null;
    this.#dealtBy = NEVER;
  }

  /** Gather and shuffle the cards that are out, and deal these row by row. @param {Place[]} places @param {Point} pack @param {number} now */
  deal(places, pack, now) {
    const { sprites } = this.frame(now);
    const { pace } = this;
    this.jump(places);
    if (!pace) return;
    this.#shuffle = { sprites, pack, start: now };
    const inTurn = [...this.#tracks.values()].sort((a, b) => a.place.depth - b.place.depth);
    for (const [turn, track] of inTurn.entries()) {
      track.from = { ...pack, angle: 0, lift: 0 };
      track.start = now + (DEAL.shuffleMs + turn * DEAL.apartMs) * pace;
      track.duration = flightMs(pack, track.place) * pace;
      track.arc = 0.7;
      track.orderBefore = -turn;
      if (track.place.card) track.flip = { face: null, start: track.start };
      this.#dealtBy = track.start;
    }
  }

  /** Whether some cards have yet to leave the pack. @param {number} now */
  isDealing(now) {
    return now < this.#dealtBy;
  }

  /** Whether a card is drawn face up, and at this point. @param {string} card @param {number} now @param {Point} [point] */
  shows(card, now, point) {
    const track = this.#tracks.get(card);
    if (!track) return false;
    const turned = !track.flip || now >= track.flip.start + (FLIP.ms * this.pace) / 2;
    return turned && (!point || within(point, { ...track.place, ...poseOf(track, now) }));
  }

  /** @param {Place[]} places @param {number} now */
  glide(places, now) {
    const { pace } = this;
    const before = this.#tracks;
    const bySpot = new Map([...before.values()].map((t) => [spotOf(t.place), t]));
    /** @type {Map<string, number>} */
    const arrivals = new Map();
    let flips = 0;
    this.#tracks = new Map();
    for (const [order, place] of places.entries()) {
      const occupant = bySpot.get(spotOf(place));
      const turned = occupant && !occupant.place.card !== !place.card ? occupant : undefined;
      const old = before.get(place.key) ?? turned;
      const track = old ? { ...old, place, order } : resting(place, order);
      this.#tracks.set(place.key, track);
      if (!old) continue;
      if (!before.has(place.key)) {
        // A card turns up once the one that covered it has moved off, and down at once.
        const wait = place.card ? FLIP.waitMs + flips++ * FLIP.apartMs : 0;
        track.flip = { face: old.place.card, start: now + wait * pace };
      }
      if (old.place.x === place.x && old.place.y === place.y) continue;
      track.from = poseOf(old, now);
      if (now < old.start && old.place.pile === place.pile) continue; // it still waits its turn
      Object.assign(track, { start: now, duration: SLIDE_MS * pace, arc: 0 });
      const airborne = old.orderBefore !== null && progress(old, now) < 1;
      track.orderBefore = airborne || old.place.pile !== place.pile ? old.order : null;
      if (old.place.pile === place.pile) continue;

      const goesHome = place.pile === place.card?.[1];
      const queue = arrivals.get(place.pile) ?? 0;
      arrivals.set(place.pile, queue + 1);
      if (!track.from.lift) {
        track.start += queue * TRAIL_MS[goesHome ? "home" : "column"] * pace;
        track.arc = 1;
      }
      track.duration = flightMs(track.from, place) * pace;
      track.glint = goesHome ? track.start + 0.8 * track.duration : NEVER;
    }
  }

  /** Let go of dragged cards, which glide on from there. @param {(Point & {key: string})[]} held @param {number} now */
  release(held, now) {
    for (const { key, x, y } of held) {
      const track = this.#tracks.get(key);
      if (!track) continue;
      track.from = { x, y, angle: 0, lift: 1 };
      const duration = flightMs(track.from, track.place) * this.pace;
      Object.assign(track, { start: now, duration, arc: 0, orderBefore: track.order });
    }
  }

  /** These cards shake their heads. @param {string[]} keys @param {number} now */
  shake(keys, now) {
    for (const [key, track] of this.#tracks) if (keys.includes(key)) track.shake = now;
  }

  /**
   * What to draw, bottom first. It is `moving` until every card has arrived, and `still` when
   * nothing more will change.
   * @param {number} now @returns {{sprites: Sprite[], moving: boolean, still: boolean}}
   */
  frame(now) {
    /** How far something has come. @param {number} start @param {number} ms */
    const since = (start, ms) => (this.pace ? clamp((now - start) / (ms * this.pace), 0, 1) : 1);
    if (this.#shuffle && since(this.#shuffle.start, DEAL.shuffleMs) < 1) {
      const { sprites, pack, start } = this.#shuffle;
      const ms = (now - start) / this.pace;
      return { sprites: shuffling(sprites, pack, ms), moving: true, still: false };
    }
    let [moving, still] = [false, true];
    /** @type {Sprite[]} */
    const sprites = [];
    for (const track of this.#tracks.values()) {
      const { place, flip, orderBefore } = track;
      const gliding = progress(track, now) < 1;
      const turned = flip ? since(flip.start, FLIP.ms) : 1;
      const [glint, shaken] = [since(track.glint, GLINT_MS), since(track.shake, SHAKE_MS)];
      let order = track.order;
      if (gliding && orderBefore !== null)
        order = now < track.start ? orderBefore : order + ABOVE_ALL;
      moving ||= gliding || turned < 1;
      still &&= !moving && glint === 1 && shaken === 1;
      const pose = poseOf(track, now);
      sprites.push({
        ...place,
        ...pose,
        x: pose.x + place.width * 0.07 * Math.sin(shaken * 5 * Math.PI) * (1 - shaken),
        lift: Math.max(pose.lift, hump(turned)),
        card: flip && turned < 0.5 ? flip.face : place.card,
        turn: Math.abs(Math.cos(turned * Math.PI)),
        glint: glint % 1,
        order,
      });
    }
    return { sprites: sprites.sort((a, b) => a.order - b.order), moving, still };
  }
}

/** Quick to leave and slow to land. @param {number} way from 0 to 1 */
export const ease = (way) => 1 - (1 - way) ** 3 * (1 + 2 * way);
/** From 0 up to 1 and back. @param {number} way from 0 to 1 */
const hump = (way) => 4 * way * (1 - way);
/** @param {Point} from @param {Point} to */
const flightMs = (from, to) =>
  Math.min(SLIDE_MS + FLIGHT.msPerPixel * apart(from, to), FLIGHT.mostMs);
/** @param {Place} place */
const spotOf = (place) => backKey(place.pile, place.depth);

/** @param {Place} place @param {number} order @returns {Track} */
function resting(place, order) {
  const from = { x: place.x, y: place.y, angle: 0, lift: 0 };
  const idle = { start: 0, duration: 0, arc: 0, flip: null, glint: NEVER, shake: NEVER };
  return { place, from, order, orderBefore: null, ...idle };
}

/** @param {Track} track @param {number} now */
function progress({ start, duration }, now) {
  return duration ? clamp((now - start) / duration, 0, 1) : 1;
}

/** A card leans the way that it flies. @param {Track} track @param {number} now @returns {Pose} */
function poseOf(track, now) {
  const { from, place } = track;
  const way = ease(progress(track, now));
  const rise = track.arc * hump(way);
  const lean = clamp((place.x - from.x) / place.width / 40, -0.1, 0.1);
  return {
    x: place.x + (from.x - place.x) * (1 - way),
    y: place.y + (from.y - place.y) * (1 - way),
    angle: from.angle * (1 - way) + (place.angle ?? 0) * way + lean * rise,
    lift: Math.min(from.lift * (1 - way) + rise, 1),
  };
}

/** Cards turn down as they are swept together; then the pack is cut and riffled. @param {Sprite[]} sprites @param {Point} pack @param {number} ms */
function shuffling(sprites, pack, ms) {
  const swept = ease(Math.min(ms / GATHER_MS, 1));
  const riffle = Math.max(ms - GATHER_MS, 0) / (DEAL.shuffleMs - GATHER_MS);
  return sprites.map((sprite, index) => {
    const fallen = clamp((riffle - 0.3 - (0.5 * index) / sprites.length) / 0.2, 0, 1);
    const aside = (index % 2 ? 1 : -1) * ease(Math.min(riffle / 0.3, 1)) * (1 - fallen);
    return {
      ...sprite,
      x: sprite.x * (1 - swept) + pack.x * swept + aside * sprite.width * 0.6,
      y: sprite.y * (1 - swept) + pack.y * swept,
      angle: sprite.angle * (1 - swept) + aside * 0.25,
      card: swept < 0.5 ? sprite.card : null,
      under: null,
      cut: false,
      turn: sprite.card ? Math.abs(Math.cos(swept * Math.PI)) : 1,
    };
  });
}
