// The colours on the canvas. Those of the page around it are in styles/base.css.

/** @import { Variant } from "../app/types.js" */

const BLACK = "#17191f";
const RED = "#c41e2c";
const BLUE = "#1456b8";

/** @typedef {{dark: boolean, forced: boolean, fourColour: boolean}} Look */
/** @typedef {ReturnType<typeof paletteFor>} Palette */

/** @param {Variant} game @param {boolean} fourColour @returns {Record<string, string>} */
export function suitInks(game, fourColour) {
  if (!fourColour) return { C: BLACK, D: RED, H: RED, S: BLACK };
  // Yukon is played by colour, so there the red suits stay warm and the black ones cold.
  if (game === "yukon") return { C: BLUE, D: "#c85a00", H: RED, S: BLACK };
  return { C: "#0b7435", D: BLUE, H: RED, S: BLACK };
}

/** @param {Variant} game @param {Look} look */
export function paletteFor(game, { dark, forced, fourColour }) {
  return {
    suits: suitInks(game, fourColour),
    paper: dark && !forced ? "#e9e5da" : "#fffdf7",
    edge: forced ? "#000" : "rgb(20 30 25 / 42%)",
    back: dark ? "#1d3563" : "#22437f",
    slot: forced ? "CanvasText" : "rgb(255 255 255 / 26%)",
    well: forced ? "transparent" : "rgb(0 0 0 / 13%)",
    panel: forced ? "Canvas" : dark ? "#08120f" : "#0b3022",
    chosen: forced ? "Highlight" : "#ffc83d",
    target: forced ? "Highlight" : "#4fd8ff",
    taker: forced ? "LinkText" : "#e58bff",
    blocker: forced ? "LinkText" : "#ff6b57",
  };
}
