// The trees, animals and buildings. Each stands on its origin, and is about 50 units in size.

import { svg } from "../ui/dom.js";
import { oval, path } from "./shapes.js";

/** @import { Shape } from "./shapes.js" */

/** It takes the colour that the figure is given. */
const OWN = "currentColor";
const [SHADE, SNOW, WOOD, DARK, GOLD, RED] = [
  "#0a1a2a38",
  "#fbfdff",
  "#7a4b2c",
  "#2b2320",
  "#ffc83d",
  "#d2452f",
];

/** @param {number} half of its width @returns {Shape} */
const shadow = (half) => ["#0a1a2a2b", oval(2, 0, half, half / 5)];

/** @type {Shape[]} */
const SPRUCE = [
  shadow(17),
  [WOOD, "M-2 0h4v-10h-4z"],
  [OWN, "M0-62 9-44H5l10 16H9L20-8h-40l11-20h-6l10-16h-4z"],
  [SHADE, "M0-62 9-44H5l10 16H9L20-8H0z"],
];
/** @type {Shape[]} */
const CABIN = [
  shadow(40),
  ["#ffffff70", oval(19, -56, 4) + oval(24, -65, 5.5) + oval(33, -74, 7)],
  ["#6f7378", "M14-30v-20h8v20z"],
  ["#a2663a", "M-32 0v-24l17-16 17 16V0z"],
  [WOOD, "M2 0v-24h30V0z"],
  ["#00000030", "M-32-6h64M-32-12h64M-32-18h64M-30-24H0", 1],
  [OWN, "M-15-44h35l17 22H2l-17-16-18 17-4-3z"],
  [DARK, "M-21 0v-17h11V0z"],
  ["#ffd978", "M8-17h8v8H8zM20-17h8v8h-8z"],
];

const FIGURES = /** @satisfies {Record<string, Shape[]>} */ ({
  spruce: SPRUCE,
  snowy: [
    ...SPRUCE,
    [
      "#dbe9fb",
      "M0-62 9-44l-6-3-3 4-4-4-5 3zM-9-38l-6 10 9-3 5 3 6-3 10 3-6-10-8 3zM-14-19l-6 11 10-3 9 3 9-3 12 3-6-11-13 3z",
    ],
  ],
  birch: [
    shadow(14),
    [OWN, oval(0, -42, 12, 16) + oval(-8, -30, 10) + oval(8, -30, 10, 11)],
    ["#0a1a2a1c", oval(8, -29, 10)],
    ["#f6f1e4", "M0 0v-38M0-22l-7-8M0-27l6-7", 2.6],
    [DARK, "M-1-6h1M0-12h1M-1-18h1", 1],
  ],
  rock: [shadow(18), [OWN, "M-16 0l4-11 10-5 11 4 7 12z"], [SHADE, "M-2-16l11 4 7 12H1l2-8z"]],
  bush: [
    shadow(17),
    [OWN, `${oval(0, -10, 10)}${oval(-9, -6, 7, 6)}${oval(10, -6, 7, 6)}`],
    ["#ffffff45", oval(-3, -14, 1.6) + oval(5, -9, 1.6) + oval(-10, -7, 1.6)],
  ],
  tuft: [[OWN, "M0 0v-11M-3 0q0-5-4-8M3 0q0-5 4-8", 1.6]],
  flowers: [
    ["#3d7a45", "M0 0v-14M-2 0q-5-4-7-11M2 0q5-4 7-9", 1.5],
    [OWN, "M0-30q7 13 0 18-7-5 0-18zM-10-22q6 9 1 13-6-3-1-13zM11-20q4 10-2 13-5-4 2-13z"],
  ],
  pond: [
    ["#0a1a2a24", "M-42-1c0-10 22-14 44-13s42 5 40 14S16 12-6 11s-36-4-36-12z"],
    [OWN, "M-40 0c0-8 22-11 42-10s40 4 38 11S16 11-6 10-40 6-40 0z"],
    ["#ffffffa0", "M-22-2h16M4 4h18", 1.5],
  ],
  shards: [
    shadow(22),
    [OWN, "M-20 0l4-20 7 7 7-27 10 22 6-7 6 25z"],
    ["#ffffffb0", "M-20 0l4-20 2 20zM-9-13l7-27 1 40h-9z"],
    ["#1c5f9a38", "M-2-40 8-18 6 0h-7zM14-25l6 25h-7z"],
  ],
  drift: [
    [OWN, "M-24 0q10-11 22-7t26 7z"],
    ["#ffffff70", "M-24 0q10-11 22-7-10 1-12 7z"],
  ],
  cabin: CABIN,
  lighthouse: [
    ["#fff6c440", "M0-71l-90-16v30zM0-71l70-12v24z"],
    ["#77848c", "M-36 4l8-13 18-5h26l14 7 8 11z"],
    [SHADE, "M10-14h6l14 7 8 11H4z"],
    [SNOW, "M-11-11l4-53H7l4 53z"],
    [RED, "M-10-22l.8-11H9.200L10-22zM-8.5-44l.8-10H7.700l.8 10zM-9-77l9-9 9 9z"],
    ["#0a1a2a20", "M2-11v-53h5l4 53z"],
    ["#ffdf7a", "M-6-65v-12H6v12z"],
    [DARK, "M-10-65h20M0-66v-10", 2],
  ],
  boat: [
    [SNOW, "M2-9v-38q16 16 18 38z"],
    ["#ffe6b8", "M-2-9v-31L-19-9z"],
    [RED, "M-22-6h46l-8 8h-32z"],
    ["#ffffffa0", "M-28 4h14M-6 5h26", 1.5],
  ],
  whale: [
    ["#24384f", "M-7 0q5-9 3-17-17-1-21-16 8 5 15 4t10 5q3-6 10-5t15-4Q21-18 4-17q0 9 5 17z"],
    ["#ffffffc0", "M-17 1q8 3 17 1t18-1M-20-20v3M20-20v4", 1.8],
  ],
  bear: [
    shadow(30),
    [
      OWN,
      `M-27 0v-15c-3-12 4-19 14-19 5 0 8 1 13-2s11 0 15 4l6-1q6 1 8 6l7 3-1 5-10 2-8 1-1 13 3 3H9L6-12H3L1-3l2 3h-9l-1-12h-6l-5 6v3l2 3z${oval(20, -33, 3.2)}`,
    ],
    [DARK, oval(35, -23, 1.7) + oval(26, -26.5, 1)],
  ],
  moose: [
    shadow(28),
    [OWN, "M-19-22l-2 11 1 11M-13-22l2 11-2 11M6-22V0M12-22l3 10-1 12", 3.6],
    [
      OWN,
      "M-23-21c-4-12 2-17 10-17 8 0 11-1 16-4s11 0 14 1l8-3q5 2 12 9c2 4-2 6-6 5l-6-2-2 7-3-7-5 11q-16 4-38 0z",
    ],
    ["#f0dcb4", "M21-44q-12 0-15-12l4 3 1-6 3 6 3-5 1 6 4 3zM24-44q11-1 13-12l-4 3-1-5-3 6-3-3z"],
  ],
  wolf: [
    shadow(20),
    [
      OWN,
      "M-11 0q-14 1-16-9 7 5 13 3c-1-10 5-17 12-23l1-7-5-4 7-2 12-11 2 3-4 5 5-2-4 10q4 9 0 17l-1 17 3 3H6L4-13 1-3l2 3z",
    ],
  ],
  tent: [
    shadow(30),
    [OWN, "M-28 0l17-32h24L30 0z"],
    [SHADE, "M-11-32h24L30 0H5z"],
    [DARK, "M-18 0l7-19 7 19z"],
    [WOOD, "M-11-32v-5M13-32v-5", 1.6],
  ],
  fire: [
    [WOOD, "M-16-1l32-7M16-1l-32-7", 5],
    ["#f26b2b", "M0-6c-17-1-16-15-9-24q1 5 4 6-1-11 6-19 1 9 8 15c8 9 6 21-9 22z"],
    [GOLD, "M0-7c-9-1-7-10 0-19 7 9 9 18 0 19z"],
  ],
  igloo: [
    shadow(34),
    [SNOW, "M-28 0a28 30 0 0 1 56 0z"],
    ["#bcd9ee", "M6-29A28 30 0 0 1 28 0H12q4-16-6-29z"],
    ["#8fb8d8", "M-26-10h52M-20-20h40M-6-20v-9M-12-10v-10M4-10v-10M18 0v-10", 1],
    ["#e3f0fa", "M-22 1a13 17 0 0 1 26 0z"],
    ["#2c4a6b", "M-16 1a7 11 0 0 1 14 0z"],
  ],
  lantern: [
    ["#ffd97826", oval(0, -20, 24) + oval(0, -20, 15)],
    ["#ffdf8a", "M-7-6l-2-22H9L7-6z"],
    ["#f26b2b", "M0-10c-5-1-4-6 0-12 4 6 5 11 0 12z"],
    [DARK, "M-10-1v-5h20v5zM-12-27l8-8h8l8 8z"],
    [DARK, "M-4-35a4 5 0 1 1 8 0M-7-6l-2-22M7-6l2-22", 1.6],
  ],
  cloud: [[OWN, "M-40 0a10 10 0 0 1 9-14 16 16 0 0 1 30-7 12 12 0 0 1 20 6A12 10 0 0 1 40 0z"]],
  geese: [
    [
      OWN,
      [
        [0, -34],
        [-11, -22],
        [11, -22],
        [-19, -8],
        [19, -8],
      ]
        .map(([x, y]) => `M${x - 7} ${y - 2}q4-3 7 2 3-5 7-2`)
        .join(""),
      1.8,
    ],
  ],
  flag: [
    [OWN, "M-24 0q24-16 48 0z"],
    [RED, "M-5-44q7-4 13 0t13 0v17q-7 4-13 0t-13 0z"],
    [DARK, "M-5-6v-40", 2.4],
  ],
  peak: [
    [OWN, "M-27 0l15-26 5 5 10-23L27 0z"],
    [SNOW, "M3-44l9 17-6-2-4 6-3-6-5 3z"],
    [SHADE, "M3-44 27 0H8L2-22z"],
  ],
  crown: [
    [
      GOLD,
      `M-19-7l-4-27 13 11 10-18 10 18 13-11-4 27z${oval(0, -41, 3)}${oval(-23, -34, 3)}${oval(23, -34, 3)}`,
    ],
    ["#d99a1c", "M-19-8h38v6h-38z"],
    [RED, "M0-23l4 5-4 5-4-5z"],
  ],
  cards: [
    ["#e9e2cf", "M-26-33l19-7 10 30-19 7zM26-33l-19-7-10 30 19 7z"],
    [SHADE, "M-13-41h26v36h-26z"],
    [SNOW, "M-11-42h22v35h-22z"],
    [RED, "M0-17c-13-9-5-18 0-12 5-6 13 3 0 12z"],
  ],
  target: [
    [SNOW, oval(0, -22, 21)],
    [RED, oval(0, -22, 17) + oval(0, -22, 7.5), 4],
    [DARK, "M0-22l19-19M13-41v6h6M17-45v6h6", 2],
  ],
  compass: [
    [GOLD, oval(0, -22, 22)],
    [SNOW, oval(0, -22, 18)],
    [RED, "M8-37 4.5-20l-9-4z"],
    ["#33506e", "M-8-7l3.5-17 9 4z"],
  ],
  book: [
    [WOOD, "M-25-34h50v29H4l-4 2-4-2h-21z"],
    [SNOW, "M0-34q-9-7-22-4v29q13-3 22 3 9-6 22-3v-29q-13-3-22 4z"],
    ["#9aa5ab", "M0-34v27M-17-30q6-1 12 2M-17-23q6-1 12 2M17-30q-6-1-12 2M17-23q-6-1-12 2", 1.3],
  ],
  star: [
    ["#5dffb560", "M-27-14q13-10 27-2t27-6v12Q14 4 0-4t-27 2z"],
    ["#fff3c4", "M0-46l3 15 8-4-4 8 14 3-14 3 4 8-8-4-3 15-3-15-8 4 4-8-14-3 14-3-4-8 8 4z"],
  ],
  salmon: [
    ["#e2563c", "M13-27C4-36-10-32-17-19l-10-5 4 11-1 10 9-10c12 2 22 0 30-5zM-6-29l3-9 8 7z"],
    ["#5b8a4c", "M12-28q9 0 15 6l-5 2 3 2q-6 3-12 1-4-5-1-11z"],
    [DARK, oval(18, -24, 1.2)],
    ["#ffffffb0", "M-16-2q4-3 8 0t8 0 8 0 8 0", 1.6],
  ],
  nuggets: [
    ["#55606a", "M-26-17h52L17-3h-34z"],
    [GOLD, "M-18-17l3-10 9-2 5 12zM-4-17l1-15 9-5 8 8-1 12zM12-17l3-8 6 3 1 5z"],
    ["#fff3c4", "M-12-42v8M-16-38h8M18-40v6M15-37h6", 1.6],
  ],
  moon: [["#fff3c4", "M5-43a21 21 0 1 0 14 31A19 19 0 0 1 5-43z"]],
  sun: [
    [GOLD, oval(0, -22, 12)],
    [GOLD, "M0-44v5M0-5v5M-22-22h5M17-22h5M-16-38l4 4M12-10l4 4M16-38l-4 4M-12-10l-4 4", 3],
  ],
  eye: [
    [SNOW, "M-25-22q25-28 50 0-25 28-50 0z"],
    ["#2f8f83", oval(0, -22, 11)],
    [DARK, oval(0, -22, 5.5)],
    [SNOW, oval(3.5, -25.5, 2.2)],
  ],
  fox: [
    ["#ec7a2c", "M-19-43l12 10H7l12-10 4 24L0-1l-23-18z"],
    [SNOW, "M-23-19q15-3 23 18 8-21 23-18L0-1zM-16-37l6 6-7 4zM16-37l-6 6 7 4z"],
    [DARK, oval(0, -3, 3) + oval(-8, -21, 2) + oval(8, -21, 2)],
  ],
  owl: [
    ["#8a6240", "M-16-44l8 5H8l8-5q4 14 1 27Q13 0 0 0t-17-17q-3-13 1-27z"],
    ["#ead9b8", oval(-7.5, -28, 7) + oval(7.5, -28, 7) + oval(0, -10, 9, 8)],
    [DARK, oval(-7, -28, 3) + oval(7, -28, 3)],
    [GOLD, "M-3-24h6l-3 7z"],
  ],
});

/** @typedef {keyof typeof FIGURES} FigureName */

/**
 * @param {FigureName} name @param {string} color for the parts that have none of their own
 * @param {number} x @param {number} y @param {number} size
 */
export function figure(name, color, x, y, size) {
  const transform = `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${size.toFixed(2)})`;
  return svg("g", { color, transform }, ...FIGURES[name].map(path));
}
