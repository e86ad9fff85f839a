// What the cards do when a game is won. Each kind is a function of time, and all end in one ring.

import { ease } from "./motion.js";
import { clamp } from "./sizes.js";

/** @import { Box, Layout, Place, Point } from "./layout.js" */
/** @import { Sprite } from "./motion.js" */

/**
 * @typedef {object} Dancer
 * @property {number} suit 0 to 3
 * @property {number} rank 0 to 12
 * @property {number} time seconds since the first card left its foundation
 * @property {number} own the same since this card left
 * @property {Point} home the middle of its foundation
 * @property {Box} floor where the middle of a card may be
 * @property {number} size a card's height
 */

/** @typedef {Point & {angle: number, scale?: number, roll?: number}} Step of a card's middle; a `roll` of π shows its back */
/** @typedef {{apart: number, trails?: boolean, step: (dancer: Dancer) => Step}} Kind ranks leave `apart` seconds apart */

/** Seconds: the last card lands, the cards dance, and they gather in the ring. */
const [PAUSE, DANCE, GATHER] = [0.35, 2.15, 0.5];
export const CELEBRATION_MS = 1000 * (PAUSE + DANCE + GATHER);
const TAKE_OFF = 0.45;
const TURN = 2 * Math.PI;

/** @satisfies {Record<string, Kind>} */
export const KINDS = {
  // The cards tumble off their piles and bounce away.
  cascade: {
    apart: 0.11,
    trails: true,
    step({ suit, rank, own, home, floor }) {
      // Each suit is one stream, towards the far side of the table.
      const far = home.x > floor.x + floor.width / 2 ? floor.x : floor.x + floor.width;
      const speed = (far - home.x) * (0.55 + 0.22 * ((suit * 3) % 4) + 0.02 * rank);
      const drop = Math.max(floor.y + floor.height - home.y, 0);
      let [time, half, height] = [own + 0.5, 0.5, drop];
      while (time > 2 * half && half > 0.05) {
        [time, half, height] = [time - 2 * half, half * 0.8, height * 0.64];
      }
      const up = height * Math.max(1 - (time / half - 1) ** 2, 0);
      const scale = Math.max(1 - own, 0.7);
      return { x: home.x + speed * own, y: home.y + drop - up, angle: 0, scale };
    },
  },
  // The whole pack winds into a spinning spiral.
  spiral: {
    apart: 0.03,
    step({ suit, rank, time, floor }) {
      const out = Math.sqrt((suit * 13 + rank + 2) / 53);
      const angle = (0.4 * time + 2.4 * out - 1.9) * TURN;
      const [{ x, y }, [across, down]] = [at(floor, 0.5, 0.5), radii(floor)];
      return {
        x: x + out * across * Math.sin(angle),
        y: y - out * down * Math.cos(angle),
        angle,
        scale: 0.35 + 0.55 * out,
      };
    },
  },
  // Each suit goes up like a rocket, and bursts.
  fireworks: {
    apart: 0,
    step({ suit, rank, time, floor, size }) {
      const open = ease(clamp((time - TAKE_OFF - 0.22 * suit) / 0.7, 0, 1));
      const angle = open * ((rank - 6) / 13 + 0.14 * time * (suit % 2 ? 1 : -1)) * TURN;
      const [long, short] = [0.1 + 0.24 * suit, suit % 2 ? 0.78 : 0.22];
      const upright = floor.height > floor.width;
      const { x, y } = upright ? at(floor, short, long) : at(floor, long, short);
      const reach = open * size * (0.45 + 0.3 * time);
      return {
        x: x + reach * Math.sin(angle),
        y: y - reach * Math.cos(angle) + 0.1 * size * time ** 2,
        angle,
        scale: 1 - 0.45 * open,
      };
    },
  },
  // One ribbon runs in a figure of eight, and a wave turns it over.
  ribbon: {
    apart: 0.04,
    step({ suit, rank, time, floor }) {
      const way = (0.42 * time + (suit * 13 + rank) / 62) * TURN;
      const [long, short] = [Math.sin(way) / 2, Math.sin(2 * way) / 2];
      const upright = floor.height > floor.width;
      const wave = clamp((time - 0.9) * 2.6 - (suit * 13 + rank) / 40, 0, 2);
      return {
        ...(upright ? at(floor, 0.5 + short, 0.5 + long) : at(floor, 0.5 + long, 0.5 + short)),
        angle: 0.45 * Math.cos(2 * way),
        roll: wave * Math.PI,
      };
    },
  },
};

/** @param {Box} box @param {number} across @param {number} down shares of it */
const at = (box, across, down) => ({ x: box.x + box.width * across, y: box.y + box.height * down });
/** Of the largest oval that is not too flat. @param {Box} box @returns {[number, number]} */
const radii = ({ width, height }) => [
  Math.min(width, 1.7 * height) / 2,
  Math.min(height, 1.9 * width) / 2,
];

/** Where the middle of a card may be. Above the columns' numbers lies the score. @param {Layout} layout @returns {Box} */
function floorOf({ piles, card, table, numberRow }) {
  const [top, edge] = [(piles[0]?.slot.y ?? 0) - numberRow, card.height * 0.6];
  const [width, height] = [table.width - 2 * edge, table.height - top - 2 * edge];
  return { x: edge, y: top + edge, width, height };
}

/** Every card in one ring. @param {Layout} layout @returns {Place[]} */
export function wreath(layout) {
  const { card, piles } = layout;
  const floor = floorOf(layout);
  const [{ x, y }, [across, down]] = [at(floor, 0.5, 0.5), radii(floor)];
  return piles
    .flatMap((pile) => pile.places)
    .map((place, index, places) => {
      const turn = (index / places.length - 0.5) * TURN;
      return {
        ...place,
        pile: "wreath",
        x: x - card.width / 2 + across * Math.sin(turn),
        y: y - card.height / 2 - down * Math.cos(turn),
        angle: Math.atan2(down * Math.sin(turn), across * Math.cos(turn)),
      };
    });
}

/**
 * The cards some way into a celebration, bottom first, and whether they leave trails.
 * @param {Kind} kind @param {Layout} layout @param {Sprite[]} atHome @param {number} ms
 */
export function celebrating(kind, layout, atHome, ms) {
  const { width, height } = layout.card;
  const [time, floor, ring] = [ms / 1000 - PAUSE, floorOf(layout), wreath(layout)];
  const gathered = ease(clamp((time - DANCE) / GATHER, 0, 1));
  const sprites = atHome.map((sprite) => {
    const order = ring.findIndex(({ key }) => key === sprite.key);
    const [suit, rank, end] = [Math.floor(order / 13), order % 13, ring[order]];
    const own = time - (12 - rank + suit / 4) * kind.apart;
    if (own <= 0 || !end) return sprite;
    const home = { x: sprite.x + width / 2, y: sprite.y + height / 2 };
    const step = kind.step({ suit, rank, time, own, home, floor, size: height });
    const away = kind.trails ? 1 : ease(Math.min(own / TAKE_OFF, 1));
    /** @param {number} first @param {number} danced @param {number} last */
    const blend = (first, danced, last) =>
      (first + (danced - first) * away) * (1 - gathered) + last * gathered;
    // It ends its turning by the shortest way.
    const final = kind.step({ suit, rank, time: DANCE, own, home, floor, size: height }).angle;
    const turns = Math.round((final - (end.angle ?? 0)) / TURN);
    const facing = Math.cos(step.roll ?? 0);
    return {
      ...sprite,
      x: blend(sprite.x, step.x - width / 2, end.x),
      y: blend(sprite.y, step.y - height / 2, end.y),
      angle: blend(0, step.angle, (end.angle ?? 0) + turns * TURN),
      scale: blend(1, step.scale ?? 1, 1),
      card: facing < 0 ? null : sprite.card,
      turn: Math.abs(facing),
      glint: 0,
      order: ring.length + order,
    };
  });
  const trails = Boolean(kind.trails) && time > 0.1 && !gathered;
  return { sprites: sprites.sort((a, b) => a.order - b.order), trails };
}
