// Animation is the difference between two layouts, so no kind of move needs code of its own.
// It only decides what is drawn: input always goes by the layout that the cards are heading for.

import { backKey, clamp } from "./layout.js";

/** @import { Place, Point } from "./layout.js" */

/**
 * @typedef {object} Track
 * @property {Place} place where the card is heading
 * @property {Point & {angle: number}} from
 * @property {number} start
 * @property {number} duration
 * @property {number} order its turn to be drawn, at rest
 * @property {number | null} orderBefore the same before it set off; null unless it changes pile
 * @property {{face: string | null, start: number} | null} flip what it showed before turning
 */

/** @typedef {Place & {angle: number, turn: number, order: number}} Sprite a card as it is just now */

const GLIDE_MS = 220;
const FLIP_MS = 240;
const STAGGER_MS = 45;
const ABOVE_ALL = 1000;

export class Motion {
  /** @type {Map<string, Track>} */
  #tracks = new Map();
  /** Durations are multiplied by this; 0 turns animation off. */
  pace = 1;

  /** Put the cards down at once. @param {Place[]} places */
  jump(places) {
    this.#tracks = new Map(places.map((place, order) => [place.key, resting(place, order)]));
  }

  /** Deal the cards from one point. @param {Place[]} places @param {Point} origin @param {number} now */
  deal(places, origin, now) {
    this.jump(places);
    for (const track of this.#tracks.values()) {
      const delay = track.place.depth * 26 + (Number(track.place.pile) || 0) * 12;
      track.from = { ...origin, angle: 0 };
      track.start = now + delay * this.pace;
      track.duration = GLIDE_MS * this.pace;
    }
  }

  /** @param {Place[]} places @param {number} now */
  glide(places, now) {
    const before = this.#tracks;
    const bySpot = new Map([...before.values()].map((t) => [spotOf(t.place), t]));
    /** @type {Map<string, number>} */
    const firstArrival = new Map();
    this.jump(places);
    for (const [key, track] of this.#tracks) {
      const { place } = track;
      const occupant = bySpot.get(spotOf(place));
      const turned = occupant && !occupant.place.card !== !place.card ? occupant : undefined;
      const old = before.get(key) ?? turned;
      if (!old) continue;
      track.flip = before.has(key) ? old.flip : { face: old.place.card, start: now };
      if (old.place.x === place.x && old.place.y === place.y) {
        Object.assign(track, { ...old, place, order: track.order, flip: track.flip });
        continue;
      }
      track.from = pointOf(old, now);
      track.start = now;
      track.duration = GLIDE_MS * this.pace;
      if (old.place.pile !== place.pile || (old.orderBefore !== null && progress(old, now) < 1)) {
        track.orderBefore = old.order;
      }
      if (old.place.pile !== place.pile && !Number(place.pile)) {
        // Cards that go home together leave one after another.
        if (!firstArrival.has(place.pile)) firstArrival.set(place.pile, place.depth);
        const queue = place.depth - (firstArrival.get(place.pile) ?? 0);
        track.start += queue * STAGGER_MS * this.pace;
      }
    }
  }

  /** Let go of dragged cards, which glide on from there. @param {(Point & {key: string})[]} held @param {number} now */
  release(held, now) {
    for (const { key, x, y } of held) {
      const track = this.#tracks.get(key);
      if (!track) continue;
      const duration = GLIDE_MS * this.pace;
      Object.assign(track, { from: { x, y, angle: 0 }, start: now, duration });
      track.orderBefore = track.order;
    }
  }

  /** What to draw, bottom first, and whether anything still moves. @param {number} now */
  frame(now) {
    let moving = false;
    /** @type {Sprite[]} */
    const sprites = [];
    for (const track of this.#tracks.values()) {
      const { place, flip, orderBefore } = track;
      const gliding = progress(track, now) < 1;
      const turned =
        flip && this.pace ? clamp((now - flip.start) / (FLIP_MS * this.pace), 0, 1) : 1;
      let order = track.order;
      if (gliding && orderBefore !== null)
        order = now < track.start ? orderBefore : order + ABOVE_ALL;
      moving ||= gliding || turned < 1;
      sprites.push({
        ...place,
        ...pointOf(track, now),
        card: flip && turned < 0.5 ? flip.face : place.card,
        turn: Math.abs(Math.cos(turned * Math.PI)),
        order,
      });
    }
    return { sprites: sprites.sort((a, b) => a.order - b.order), moving };
  }
}

/** @param {Place} place */
const spotOf = (place) => backKey(place.pile, place.depth);

/** @param {Place} place @param {number} order @returns {Track} */
function resting(place, order) {
  const from = { x: place.x, y: place.y, angle: 0 };
  return { place, from, start: 0, duration: 0, order, orderBefore: null, flip: null };
}

/** @param {Track} track @param {number} now */
function progress({ start, duration }, now) {
  return duration ? clamp((now - start) / duration, 0, 1) : 1;
}

/** @param {Track} track @param {number} now */
function pointOf(track, now) {
  const { from, place } = track;
  const left = (1 - progress(track, now)) ** 3;
  const angle = place.angle ?? 0;
  return {
    x: place.x + (from.x - place.x) * left,
    y: place.y + (from.y - place.y) * left,
    angle: angle + (from.angle - angle) * left,
  };
}
