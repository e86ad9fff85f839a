// The felt's colours and the landscape woven into it. It is an SVG under the canvas, so the browser
// draws it once, and no frame of a move or a drag pays for it.

import { svg } from "../ui/dom.js";
import { feltColours } from "./palette.js";

/** @import { RegionId } from "../engine/protocol/journey.d.ts" */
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
const at = (...numbers) => numbers.map((n) => n.toFixed(1)).join(" ");
/** The ground under a skyline. @param {number} step @param {(x: number) => number} height */
const land = (step, height) =>
  `M0 ${HEIGHT}${along(step, (x) => `L${at(x, HEIGHT - height(x))}`)}V${HEIGHT}Z`;

/** @param {number} height @param {number} seed */
const hills = (height, seed) => land(12, (x) => height * (1 + 0.3 * swell(x, seed)));

/** A skyline of mountains. @param {number} height @param {number} seed */
const range = (height, seed) => (/** @type {number} */ x) => {
  const ridge = (/** @type {number} */ span) =>
    1 - Math.abs(Math.sin((x - 850 - span / 2) / span + seed));
  return height * (0.4 + 0.42 * ridge(131) + 0.24 * ridge(47) + 0.06 * scatter(x + seed));
};
/** @param {number} height @param {number} seed */
const peaks = (height, seed) => land(15, range(height, seed));

/** What lies on those peaks above a ragged line. @param {number} height @param {number} seed */
function snow(height, seed) {
  const top = range(height, seed);
  const line = (/** @type {number} */ x) =>
    Math.min(top(x), height * (0.58 + 0.16 * scatter(x * 7)));
  const back = along(15, (x) => `L${at(WIDTH - x, HEIGHT - line(WIDTH - x))}`);
  return `M${at(0, HEIGHT - top(0))}${along(15, (x) => `L${at(x, HEIGHT - top(x))}`)}${back}Z`;
}

/** @param {number} height @param {number} size @param {number} seed */
const forest = (height, size, seed) =>
  hills(height, seed) +
  along(size * 0.36, (step) => {
    const x = step + size * 0.2 * scatter(step + seed);
    const tall = size * (0.55 + 0.65 * scatter(step * 3 + seed));
    const foot = HEIGHT - height * (1 + 0.3 * swell(x, seed)) + 6;
    const tiers = [0, 0.22, 0.44, 0.64].map((up) => {
      const [half, y] = [tall * 0.21 * (1 - up), foot - tall * up];
      return `M${at(x - half, y)}L${at(x, y - tall * 0.38)} ${at(x + half, y)}Z`;
    });
    return tiers.join("");
  });

/** A curtain of light that hangs in a wave, and frays upwards. @param {number} reach */
function curtain(reach) {
  const hem = (/** @type {number} */ x) => 160 + 38 * swell(x * 0.8, 1);
  const rays = (/** @type {number} */ x) =>
    0.75 + 0.25 * swell(x * 2.3, 2) + 0.16 * swell(x * 11, 4);
  const back = along(4, (x) => `L${at(WIDTH - x, hem(WIDTH - x) + reach * 0.08)}`);
  return `M${at(0, hem(0))}${along(4, (x) => `L${at(x, hem(x) - reach * rays(x))}`)}${back}Z`;
}

const stars = () => along(17, (x) => `M${at(x, 190 * scatter(x))}a.9 .9 0 1 0 .1 0Z`);

/** @typedef {{d: string} & Record<string, string | number>} Layer a path's attributes */

/** In one of the felt's own colours. @param {"far" | "between" | "near"} distance @param {string} d */
const ground = (distance, d) => ({ d, class: distance });
/** @param {string} fill @param {number} opacity @param {string} d */
const light = (fill, opacity, d) => ({ d, fill, "fill-opacity": opacity });

/** The felts that every player has. @type {Record<Exclude<Felt, RegionId>, () => Layer[]>} */
const LANDSCAPES = {
  spruce: () => [
    ground("far", peaks(230, 0)),
    light("#baffdf", 0.11, snow(230, 0)),
    ground("between", forest(66, 52, 2)),
    ground("near", forest(16, 80, 5)),
  ],
  glacier: () => [
    ground("far", peaks(260, 0)),
    light("#a8dcff", 0.2, snow(260, 0)),
    ground("between", peaks(160, 1.3)),
    light("#a8dcff", 0.12, snow(160, 1.3)),
    ground("near", peaks(76, 2.2)),
  ],
  aurora: () => [
    light("#fff", 0.55, stars()),
    ...[120, 104, 88, 73, 59, 46, 35, 25, 16, 9].map((reach) =>
      light(reach > 80 ? "#9a6bff" : "#3dffb0", 0.03, curtain(reach)),
    ),
    ground("far", peaks(120, 0.6)),
    light("#b9c4ff", 0.1, snow(120, 0.6)),
    ground("near", forest(12, 52, 3)),
  ],
  fireweed: () => [
    light("#ffb37a", 0.07, "M960 84a84 84 0 1 0 .1 0Z"),
    light("#ffb37a", 0.16, "M960 114a54 54 0 1 0 .1 0Z"),
    ground("far", hills(112, 4)),
    ground("between", hills(72, 2)),
    ground("near", forest(16, 44, 7)),
  ],
};

/** @param {Felt} felt @returns {felt is RegionId} */
export const isRegion = (felt) => !(felt in LANDSCAPES);

/** Its middle shows in a narrow space. @param {Felt} felt */
export function landscape(felt) {
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "xMidYMax slice" };
  const picture = svg("svg", { class: "landscape", "aria-hidden": "true", ...frame });
  if (isRegion(felt)) {
    picture.classList.add("of-region");
    import("../art/scene.js").then(({ scene }) => picture.append(scene(felt, WIDTH, HEIGHT)));
  } else picture.append(...LANDSCAPES[felt]().map((layer) => svg("path", layer)));
  return picture;
}

/** Gives an element the felt's colours, as styles name them. @param {HTMLElement} element @param {{felt: Felt, dark: boolean}} look */
export function dye({ style }, look) {
  const { cloth, lit, bar } = feltColours(look);
  style.setProperty("--felt", cloth);
  style.setProperty("--felt-light", lit);
  style.setProperty("--bar", bar);
}
