// The plain shapes that all the pictures are drawn from.

import { svg } from "../ui/dom.js";

/** @typedef {{x: number, y: number}} Point */
/** A colour and a path. With a width it is a line, and otherwise it is filled. @typedef {[colour: string, d: string, width?: number]} Shape */

/** @param {Shape} shape */
export const path = ([colour, d, width]) =>
  svg(
    "path",
    width ? { d, fill: "none", stroke: colour, "stroke-width": width } : { d, fill: colour },
  );

/** @param {number} x @param {number} y @param {number} rx @param {number} ry */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** @param {Point[]} points */
export const joined = (points) =>
  points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L");

/** A line that bends smoothly through every point. @param {Point[]} points */
export function curve(points) {
  const bends = points.slice(1).map((to, index) => {
    const from = points[index];
    const [before, after] = [points[index - 1] ?? from, points[index + 2] ?? to];
    const leaving = `${from.x + (to.x - before.x) / 5} ${from.y + (to.y - before.y) / 5}`;
    const arriving = `${to.x - (after.x - from.x) / 5} ${to.y - (after.y - from.y) / 5}`;
    return `C${leaving} ${arriving} ${to.x} ${to.y}`;
  });
  return `M${joined(points.slice(0, 1))}${bends.join("")}`;
}

/** Numbers between 0 and 1 that are the same at each drawing. @param {number} seed */
export function chance(seed) {
  let step = seed;
  return () => (Math.sin(++step * 12.9898) * 43758.5453 + 1e5) % 1;
}

/**
 * Even steps across a picture, counted from its middle, so that the middle is alike at any width.
 * @param {number} width @param {number} step @returns {[x: number, index: number][]}
 */
export function across(width, step) {
  const half = Math.ceil(width / 2 / step) + 1;
  return Array.from({ length: 2 * half + 1 }, (_, at) => [
    width / 2 + (at - half) * step,
    at - half,
  ]);
}

let gradients = 0;

/** Shapes whose colours each run from top to foot. @param {string[]} colours @param {string[]} outlines */
export function fading(colours, ...outlines) {
  const id = `fade-${gradients++}`;
  const stops = colours.map((colour, index) =>
    svg("stop", { offset: index / (colours.length - 1), "stop-color": colour }),
  );
  return svg(
    "g",
    {},
    svg("linearGradient", { id, x2: 0, y2: 1 }, ...stops),
    ...outlines.map((d) => path([`url(#${id})`, d])),
  );
}
