// The small round pictures on the shelf: one for each milestone, and a trophy for each month.

import { svg } from "../ui/dom.js";
import { figure } from "./figures.js";
import { oval, path } from "./shapes.js";

/** @import { FigureName } from "./figures.js" */
/** @import { Trophy } from "../engine/protocol/day.d.ts" */
/** @typedef {[FigureName, background: string, colour?: string, size?: number]} Picture */

const [DAY, DAWN, GREEN, DUSK, NIGHT] = ["#8ecbee", "#ffd9a0", "#2f7d5f", "#7a5c9e", "#1c2d5a"];

/** @type {Record<string, Picture>} */
const MILESTONES = {
  "first-win": ["flag", DAY, "#5aa35b"],
  easy: ["boat", "#3f9fc4"],
  medium: ["tent", DAWN, "#2f8f83", 0.8],
  hard: ["peak", DAY, "#5d7894"],
  expert: ["wolf", "#9db8e0", "#1c2d5a", 0.85],
  "expert-all": ["crown", DUSK],
  "all-games": ["cards", GREEN],
  par: ["target", "#86ba63"],
  "par-all": ["compass", "#33506e"],
  "in-a-row": ["geese", DAWN, "#2b3f55"],
  lessons: ["book", "#3f9fc4"],
  mistake: ["lantern", DUSK],
  journey: ["star", NIGHT],
  hundred: ["cabin", "#b9dfa0", "#a8402e", 0.68],
  "wins-500": ["salmon", "#2f7fa8"],
  "wins-1000": ["nuggets", "#a2663a"],
  "wins-5000": ["bear", NIGHT, "#fffdf2", 0.75],
  week: ["fire", NIGHT],
  month: ["moon", "#33508e"],
  "days-100": ["igloo", "#4f8fcf", "", 0.85],
  year: ["sun", "#d2603a"],
  puzzles: ["eye", DUSK],
  "puzzles-100": ["fox", GREEN],
  "puzzles-500": ["owl", NIGHT],
};

/** From the winter on, in the far north. @type {Picture[]} */
const SEASONS = [
  ["snowy", NIGHT, "#2f7d6f", 0.72],
  ["flowers", "#d9f0c0", "#7b62d4", 1.35],
  ["boat", "#3f9fc4"],
  ["birch", "#b8542f", "#f4c13d", 0.75],
];
const METALS = { bronze: "#c9814a", silver: "#b9c3cc", gold: "#ffc83d" };

/** @param {Picture} picture @param {number} y of its middle @param {number} radius */
function medallion([name, background, colour = "", size = 0.92], y, radius) {
  const scale = (size * radius) / 32;
  return [
    path([background, oval(0, y, radius)]),
    figure(name, colour, 0, y + 0.62 * radius, scale),
  ];
}

/** @param {SVGElement[]} parts */
const small = (...parts) =>
  svg("svg", { class: "badge", viewBox: "-36 -36 72 72", "aria-hidden": "true" }, ...parts);

/** @param {string} milestone */
export const badge = (milestone) =>
  small(...medallion(MILESTONES[milestone], 0, 33), path([METALS.gold, oval(0, 0, 33.5), 3.5]));

/** @param {Trophy} metal @param {string} month such as "2026-12" */
export function trophy(metal, month) {
  const season = SEASONS[Math.floor(Number(month.slice(5)) / 3) % 4];
  return small(
    path([METALS[metal], "M-22-27h-10q-1 22 15 25M22-27h10q1 22-15 25", 4]),
    path([METALS[metal], "M-24-35h48C25-6 17 9 5 13v8l10 5h-30l10-5v-8C-17 9-25-6-24-35z"]),
    path(["#0000001f", "M12-35h12C25-6 17 9 5 13v8l10 5H2V12q13-14 10-47z"]),
    path(["#5a3a28", "M-19 26h38v9h-38z"]),
    ...medallion(season, -14, 17),
  );
}
