// The colours of the table. tests/js/palette.test.js holds their contrast in every combination.

const BLACK = "#17191f";
const RED = "#b81826";
const BLUE = "#1252b0";

/** Each has its cloth, the lit middle of it and its bar: first in the light theme, then the dark. */
export const FELTS = {
  spruce: [
    { cloth: "#135239", lit: "#1f6c4d", bar: "#0d3a29" },
    { cloth: "#0c2019", lit: "#16382b", bar: "#081510" },
  ],
  glacier: [
    { cloth: "#16466b", lit: "#22648f", bar: "#0f324e" },
    { cloth: "#0b1b2a", lit: "#15334a", bar: "#07121c" },
  ],
  aurora: [
    { cloth: "#1a1d47", lit: "#303572", bar: "#121432" },
    { cloth: "#0b0d20", lit: "#191c3d", bar: "#070814" },
  ],
  fireweed: [
    { cloth: "#5a1c35", lit: "#82304c", bar: "#401325" },
    { cloth: "#220c15", lit: "#3d1826", bar: "#16070d" },
  ],
  // Each of these is earned by finishing its region of a journey.
  coast: [
    { cloth: "#0f4d5c", lit: "#17687a", bar: "#0a3843" },
    { cloth: "#091e24", lit: "#10353f", bar: "#061418" },
  ],
  forest: [
    { cloth: "#2b4a20", lit: "#3f662d", bar: "#1e3516" },
    { cloth: "#121e0d", lit: "#213618", bar: "#0c1409" },
  ],
  tundra: [
    { cloth: "#5e2f24", lit: "#854632", bar: "#432119" },
    { cloth: "#24120e", lit: "#3f2119", bar: "#180c09" },
  ],
  ice: [
    { cloth: "#2b4766", lit: "#3d6188", bar: "#1e334a" },
    { cloth: "#111c29", lit: "#1e3146", bar: "#0b131b" },
  ],
  lights: [
    { cloth: "#101c40", lit: "#1a3a62", bar: "#0a132d" },
    { cloth: "#070c1d", lit: "#0f2038", bar: "#050813" },
  ],
};
export const BACKS = { star: "#22437f", salmon: "#a32530", peaks: "#12606b", paw: "#5a3a28" };
export const FACES = /** @type {const} */ (["large", "classic"]);

/**
 * @typedef {keyof typeof FELTS} Felt
 * @typedef {keyof typeof BACKS} Back
 * @typedef {(typeof FACES)[number]} Face
 * @typedef {{dark: boolean, forced: boolean, fourColour: boolean, felt: Felt, back: Back,
 *   face: Face, largeText: boolean, byColour?: boolean}} Look
 * @typedef {ReturnType<typeof paletteFor>} Palette
 */

/** @param {{felt: Felt, dark: boolean}} look */
export const feltColours = ({ felt, dark }) =>
  /** @type {(typeof FELTS)[Felt][number]} */ (FELTS[felt][dark ? 1 : 0]);

/** @param {{fourColour: boolean, byColour?: boolean}} look @returns {Record<string, string>} */
export function suitInks({ fourColour, byColour }) {
  if (!fourColour) return { C: BLACK, D: RED, H: RED, S: BLACK };
  // Where cards are built by colour, the red suits stay warm and the black ones cold.
  if (byColour) return { C: BLUE, D: "#a04c00", H: RED, S: BLACK };
  return { C: "#0a6c31", D: BLUE, H: RED, S: BLACK };
}

/** @param {Look} look */
export function paletteFor({ dark, forced, fourColour, byColour, back }) {
  const dim = dark && !forced;
  return {
    suits: suitInks({ fourColour, byColour }),
    paper: dim ? "#ece8dd" : "#fffdf7",
    veil: "#dde6f2",
    edge: forced ? "#000" : "#141e1959",
    back,
    backColour: BACKS[back],
    slot: forced ? "CanvasText" : dim ? "#ffffff66" : "#ffffff8c",
    number: forced ? "CanvasText" : dim ? "#ffffff99" : "#ffffffd1",
    well: forced ? "transparent" : "#00000029",
    casing: "#15171c",
    tones: {
      hint: "#ffc83d",
      target: "#5fdcff",
      taker: "#eeaaff",
      good: "#5fe896",
      bad: "#ff9c8a",
      unsure: "#d5dae0",
    },
  };
}
