// Draws the four backs. Mostly only a top edge shows, so each has a small emblem there.

import { cornerOf, outline } from "./faces.js";

/** @import { Pen } from "./faces.js" */
/** @import { CardSize } from "./sizes.js" */
/** @import { Back } from "./palette.js" */

const GOLD = "#f0c35a";
const CREAM = "#fdf3dc";

/**
 * `tile` is the centre lines of one square of the pattern, 10 across. `emblem` is filled, and lies
 * within 50 of 0, 0.
 * @type {Record<Back, {tile: string, emblem: string, ink: string}>}
 */
const DESIGNS = {
  star: {
    tile: "M0 0 10 10M10 0 0 10",
    emblem: "M0-48 5-12 19-19 12-5 48 0 12 5 19 19 5 12 0 48-5 12-19 19-12 5-48 0-12-5-19-19-5-12Z",
    ink: GOLD,
  },
  salmon: {
    tile: "M0 0A5 5 0 0 0 10 0M-5 5A5 5 0 0 0 5 5 5 5 0 0 0 15 5",
    emblem:
      "M-44 1C-36-10-22-15-10-15L0-25 6-13C14-11 22-7 28-4L44-16 38 0 44 16 28 4C22 8 17 10 12 11L10 20 1 13C-14 16-32 14-44 1ZM-30-5a2.6 2.6 0 1 0 .1 0Z",
    ink: CREAM,
  },
  peaks: {
    tile: "M0 4 5 0 10 4M0 9 5 5 10 9",
    emblem: "M-40 22-18-8-10 0 6-32 20-8 25-13 40 22ZM6-21-3-3 3-7 7 1 10-8 14-6Z",
    ink: CREAM,
  },
  paw: {
    tile: "M5 1 9 5 5 9 1 5ZM5 5h.1",
    emblem:
      "M0-4C14-4 27 10 27 22 27 36 10 29 0 29S-27 36-27 22C-27 10-14-4 0-4ZM0-14a7 11 0 1 1 .1 0ZM-16-10a6.5 10-15 1 1 .1 0ZM16-10a6.5 10 15 1 1 .1 0ZM-29 3a6 8.5-30 1 1 .1 0ZM29 3a6 8.5 30 1 1 .1 0Z",
    ink: GOLD,
  },
};

/** How much paper shows round a back. @param {CardSize} size */
export const rimOf = (size) => 0.9 + size.width * 0.014;

/** @param {Pen} pen @param {CardSize} size @param {Back} back @param {string} colour */
export function drawBack(pen, size, back, colour, rim = rimOf(size)) {
  const { width, height } = size;
  const { tile, emblem, ink } = DESIGNS[back];
  outline(pen, { x: 0, y: 0, width, height }, cornerOf(size), -rim);
  pen.fillStyle = colour;
  pen.fill();
  pen.clip();

  const across = Math.round(4 + width / 20);
  const side = (width - 2 * rim) / across;
  const [square, pattern] = [new Path2D(tile), new Path2D()];
  for (let y = rim; y < height; y += side) {
    for (let column = 0; column < across; column++) {
      pattern.addPath(square, { a: side / 10, d: side / 10, e: rim + column * side, f: y });
    }
  }
  pen.strokeStyle = "rgb(255 255 255 / 30%)";
  pen.lineWidth = 0.5 + width / 250;
  pen.stroke(pattern);

  const small = Math.min(width * 0.16, 10);
  const frieze = rim + small + 0.5;
  const badges = [
    { y: height / 2, radius: Math.min(width * 0.33, height / 2 - 2 * frieze), angle: 0 },
    { y: frieze, radius: small, angle: 0 },
    { y: height - frieze, radius: small, angle: Math.PI },
  ];
  for (const { y, radius, angle } of badges) {
    pen.save();
    pen.translate(width / 2, y);
    pen.rotate(angle);
    pen.scale(radius / 55, radius / 55);
    pen.beginPath();
    pen.arc(0, 0, 55, 0, 2 * Math.PI);
    pen.fill();
    pen.strokeStyle = pen.fillStyle = ink;
    pen.lineWidth = 2.5;
    if (radius !== small) pen.stroke();
    pen.fill(new Path2D(emblem), "evenodd");
    pen.restore();
  }
}
