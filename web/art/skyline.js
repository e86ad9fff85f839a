// All that lies above a picture's horizon: the sky, its lights, and the mountains.

import { figure } from "./figures.js";
import { across, chance, fading, joined, oval, path } from "./shapes.js";

/** @import { Look } from "./regions.js" */
/** @typedef {{width: number, horizon: number, scale: number}} Frame */

/** @param {Look} look @param {Frame} frame */
export function skyline(look, frame) {
  const { width, horizon, scale } = frame;
  const [light, fromMiddle, up, radius] = look.sun;
  const disc = (/** @type {number} */ times) =>
    oval(width / 2 + fromMiddle * scale, horizon - up * scale, radius * times * scale);
  return [
    fading(look.sky, `M0 0H${width}V${horizon + 20}H0z`),
    ...(look.clouds ? [] : night(frame)),
    ...[2.3, 1.55].map((times) => path([`${light}24`, disc(times)])),
    path([light, disc(1)]),
    ...(look.clouds ? day(look.clouds, frame) : []),
    ...look.ranges.flatMap((range, index) => mountains(range, frame, 40 * index + look.sun[3])),
    look.treeline ? treeline(look.treeline, frame) : null,
  ];
}

/** @param {string} colour @param {Frame} frame */
function day(colour, { width, horizon, scale }) {
  return across(width, 210 * scale).map(([x, index]) => {
    const next = chance(7 * index + colour.charCodeAt(7));
    const y = horizon - scale * (128 + 70 * next());
    return figure("cloud", colour, x + 90 * scale * next(), y, scale * (0.6 + 0.6 * next()));
  });
}

/** Stars, and curtains of light that hang in waves. @param {Frame} frame */
function night({ width, horizon, scale }) {
  const next = chance(3);
  const stars = across(width, 9).map(([x]) => oval(x, horizon * next(), 0.4 + 0.8 * next() ** 2));
  const curtains = [0, 1].flatMap((layer) =>
    across(width, 4).map(([x, index]) => {
      const along = (4 * index) / scale;
      const wave = 26 * Math.sin(along / 74 + 2.4 * layer) + 11 * Math.sin(along / 31 + layer);
      const hem = horizon - scale * (104 + 44 * layer + wave);
      const reach = scale * (78 + 20 * Math.sin(along / 19 + layer) + 16 * next());
      return { layer, d: `M${x} ${hem.toFixed(1)}h4v${-reach.toFixed(1)}h-4z` };
    }),
  );
  const colours = [
    ["#8a5cff00", "#5f9bff38", "#3dffb088", "#b4ffd9d0", "#3dffb000"],
    ["#ff6bd600", "#b06bff38", "#8a7bff58", "#5dffc578", "#5dffc500"],
  ];
  return [
    path(["#ffffffd0", stars.join("")]),
    ...colours.map((each, layer) =>
      fading(each, ...curtains.filter((ray) => ray.layer === layer).map(({ d }) => d)),
    ),
  ];
}

/** Each peak has a lit side, a shaded one, and perhaps snow. @param {Look["ranges"][number]} range @param {Frame} frame @param {number} seed */
function mountains([rock, snow, height], { width, horizon, scale }, seed) {
  const peaks = across(width, (height * 0.62 + 36) * scale).map(([middle, index]) => {
    const next = chance(seed + 11 * index);
    const tall = height * scale * (index ? 0.5 + 0.42 * next() : 1);
    const half = tall * (snow ? 1.05 : 2) + 14 * scale;
    const x = middle + 30 * scale * next();
    /** @param {number[]} pairs each across from the top, and down from it, as shares of the peak */
    const outline = (...pairs) =>
      `M${joined(pairs.flatMap((side, at) => (at % 2 ? [] : { x: x + side * half, y: horizon + 6 - tall * (1 - pairs[at + 1]) })))}z`;
    const shoulder = 0.36 + 0.14 * next();
    const shapes = [
      path([
        rock,
        outline(0, 0, 0.27, 0.34, 0.36, shoulder, 1, 1.1, -1, 1.1, -0.42, 0.46, -0.3, 0.37),
      ]),
      snow
        ? path([
            snow,
            outline(
              0,
              0,
              0.27,
              0.34,
              0.17,
              0.31,
              0.12,
              0.45,
              0.02,
              0.33,
              -0.1,
              0.47,
              -0.15,
              0.32,
              -0.3,
              0.37,
            ),
          ])
        : null,
      path([
        "#14285a24",
        outline(
          0,
          0,
          0.27,
          0.34,
          0.36,
          shoulder,
          1,
          1.1,
          0.22,
          1.1,
          0.04,
          0.62,
          0.09,
          0.4,
          -0.02,
          0.2,
        ),
      ]),
    ];
    return { tall, shapes };
  });
  return peaks.sort((a, b) => b.tall - a.tall).flatMap(({ shapes }) => shapes);
}

/** @param {string} colour @param {Frame} frame */
function treeline(colour, { width, horizon, scale }) {
  const trees = across(width, 9 * scale).map(([x, index]) => {
    const tall = scale * (26 + 16 * chance(index)() + 8 * Math.sin(index / 5));
    return `M${x - 9 * scale} ${horizon + 12}l${9 * scale} ${-tall - 6}l${9 * scale} ${tall + 6}z`;
  });
  return path([colour, trees.join("")]);
}
