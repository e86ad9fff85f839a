// The felt's colours and the landscape woven into it. It is an SVG under the canvas, so the browser
// draws it once, and no frame of a move or a drag pays for it.

import { svg } from "../ui/dom.js";
import { feltColours } from "./palette.js";

/** @import { Felt } from "./palette.js" */

const WIDTH = 1800;
const HEIGHT = 300;

/** Evenly spread between 0 and 1, with no pattern that the eye finds. @param {number} n */
const scatter = (n) => (Math.sin(n * 12.9898) * 43758.5453 + 1e5) % 1;
/** A wavy height between -1 and 1. @param {number} x @param {number} seed */
const swell = (x, seed) => 0.65 * Math.sin(x / 130 + seed) + 0.35 * Math.sin(x / 57 + 3 * seed);

/** @param {number} step @param {(x: number) => string} piece */
const along = (step, piece) =>
  Array.from({ length: Math.ceil(WIDTH / step) + 1 }, (_, index) => piece(index * step)).join("");
/** @param {number[]} numbers */
const at = (...numbers) => numbers.map(Math.round).join(" ");
/** The ground under a skyline. @param {number} step @param {(x: number) => number} height */
const land = (step, height) =>
  `M0 ${HEIGHT}${along(step, (x) => `L${at(x, HEIGHT - height(x))}`)}V${HEIGHT}Z`;

/** @param {number} height @param {number} seed */
const hills = (height, seed) => land(12, (x) => height * (1 + 0.3 * swell(x, seed)));

/** @param {number} height @param {number} seed */
const peaks = (height, seed) =>
  land(15, (x) => {
    const ridge = (/** @type {number} */ span) => 1 - Math.abs(Math.sin((x - 900) / span + seed));
    return height * (0.4 + 0.42 * ridge(131) + 0.24 * ridge(47) + 0.06 * scatter(x + seed));
  });

/** @param {number} ground @param {number} size @param {number} seed */
const forest = (ground, size, seed) =>
  hills(ground, seed) +
  along(size * 0.36, (step) => {
    const x = step + size * 0.2 * scatter(step + seed);
    const tall = size * (0.55 + 0.65 * scatter(step * 3 + seed));
    const foot = HEIGHT - ground * (1 + 0.3 * swell(x, seed)) + 6;
    const tiers = [0, 0.22, 0.44, 0.64].map((up) => {
      const [half, y] = [tall * 0.21 * (1 - up), foot - tall * up];
      return `M${at(x - half, y)}L${at(x, y - tall * 0.38)} ${at(x + half, y)}Z`;
    });
    return tiers.join("");
  });

/** Rays that hang in a wave. @param {number} reach @param {number} seed */
const curtain = (reach, seed) =>
  along(3, (x) => {
    const length = reach * (0.7 + 0.3 * swell(x * 2.3, seed + 1) + 0.25 * scatter(x + reach));
    return `M${at(x, 150 + 38 * swell(x * 0.8, seed))}h3v${at(-length)}h-3Z`;
  });

const stars = () => along(17, (x) => `M${at(x, 190 * scatter(x))}a.9 .9 0 1 0 .1 0Z`);

/** Layers from far to near: a shape, its colour and its opacity. @type {Record<Felt, () => [string, string, number][]>} */
const LANDSCAPES = {
  spruce: () => [
    [peaks(220, 0), "#fff", 0.045],
    [forest(62, 52, 2), "#000", 0.13],
    [forest(18, 84, 5), "#000", 0.2],
  ],
  glacier: () => [
    [peaks(250, 0), "#fff", 0.08],
    [peaks(150, 1.3), "#fff", 0.06],
    [peaks(84, 2.2), "#000", 0.24],
  ],
  aurora: () => [
    [stars(), "#fff", 0.55],
    [curtain(92, 1), "#9a6bff", 0.07],
    ...[64, 42, 24, 11].map(
      (reach) => /** @type {[string, string, number]} */ ([curtain(reach, 1), "#3dffb0", 0.055]),
    ),
    [peaks(110, 0.6), "#000", 0.3],
    [forest(10, 48, 3), "#000", 0.35],
  ],
  fireweed: () => [
    ["M960 100a80 80 0 1 0 .1 0Z", "#ffb37a", 0.07],
    ["M960 126a54 54 0 1 0 .1 0Z", "#ffb37a", 0.12],
    [hills(104, 4), "#000", 0.16],
    [hills(66, 2), "#000", 0.16],
    [forest(16, 40, 7), "#000", 0.24],
  ],
};

/** Its middle shows in a narrow space. @param {Felt} felt */
export function landscape(felt) {
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "xMidYMax slice" };
  const layers = LANDSCAPES[felt]().map(([d, fill, opacity]) =>
    svg("path", { d, fill, "fill-opacity": opacity }),
  );
  return svg("svg", { class: "landscape", "aria-hidden": "true", ...frame }, ...layers);
}

/** Gives an element the felt's colours, as styles name them. @param {HTMLElement} element @param {{felt: Felt, dark: boolean}} look */
export function dye({ style }, look) {
  const { cloth, lit, bar } = feltColours(look);
  style.setProperty("--felt", cloth);
  style.setProperty("--felt-light", lit);
  style.setProperty("--bar", bar);
}
