// The ranks and suits as paths, so that cards look the same on every device, with no font.

/** @import { Lettering } from "./sizes.js" */

/** Centre lines, 100 high. @type {Record<string, string>} */
export const RANK_GLYPHS = {
  1: "M14 14 32 0V100",
  A: "M0 100 33 0 66 100M12 70H54",
  2: "M3 24C3 8 15 0 29 0C44 0 55 10 55 26C55 42 44 52 32 65L2 100H58",
  3: "M4 17C8 6 17 0 29 0C43 0 53 9 53 23C53 38 42 47 25 47C44 47 56 56 56 73C56 90 44 100 28 100C15 100 5 94 1 82",
  4: "M48 100V0L0 73H64",
  5: "M52 0H10L6 47C12 40 20 37 29 37C46 37 56 49 56 68C56 87 45 100 28 100C15 100 6 94 2 84",
  6: "M49 7C44 2 39 0 32 0C11 0 1 20 1 55C1 85 11 100 29 100C46 100 58 87 58 70C58 52 46 40 30 40C15 40 3 50 1 65",
  7: "M0 0H58L19 100",
  8: "M29 46C14 46 5 37 5 23S15 0 29 0 53 9 53 23 44 46 29 46C12 46 0 57 0 73S12 100 29 100 58 89 58 73 46 46 29 46",
  9: "M9 93C14 98 19 100 26 100C47 100 57 80 57 45C57 15 47 0 29 0C12 0 0 13 0 30C0 48 12 60 28 60C43 60 55 50 57 35",
  10: "M0 13 16 0V100M72 0C54 0 46 18 46 50S54 100 72 100 98 82 98 50 90 0 72 0Z",
  J: "M24 0H52V70C52 90 42 100 27 100C12 100 3 91 2 76",
  Q: "M35 0C12 0 0 19 0 50S12 100 35 100 70 81 70 50 58 0 35 0ZM42 70 76 104",
  K: "M2 0V100M57 0 3 60M22 42 60 100",
  B: "M2 47H28C44 47 53 37 53 23S44 0 28 0H2V100H30C48 100 58 90 58 73S48 47 28 47",
  D: "M2 0V100H24C50 100 62 80 62 50S50 0 24 0Z",
  R: "M2 100V0H28C46 0 56 10 56 26S46 53 28 53H2M30 53 58 100",
  T: "M0 0H64M32 0V100",
  V: "M0 0 33 100 66 0",
  Д: "M0 102V82H76V102M62 82V0H24C24 40 20 66 9 82",
};
// These Cyrillic letters look like Latin ones.
const LOOKALIKES = Object.entries({ В: "B", К: "K", Т: "T" });

/** What the classic face adds to them. @type {Record<string, string>} */
const SERIFS = {
  A: "M-8 100H12M54 100H74",
  2: "M58 100V86",
  4: "M34 100H62",
  7: "M0 0V14",
  10: "M2 100H30",
  J: "M38 0H64",
  K: "M-8 0H14M-8 100H14M44 0H66M46 100H70",
  B: "M-8 0H2M-8 100H2",
  D: "M-8 0H2M-8 100H2",
  R: "M-8 0H2M-8 100H14M58 100H66",
  T: "M0 0V16M64 0V16M18 100H46",
  V: "M-8 0H12M54 0H74",
};

/** @type {Record<string, number>} */
const WIDTHS = { A: 66, 4: 64, 10: 98, Q: 76, K: 60, D: 62, T: 64, V: 66, Д: 76 };
for (const [letter, like] of LOOKALIKES) {
  for (const table of [RANK_GLYPHS, SERIFS, WIDTHS])
    Object.assign(table, { [letter]: table[like] });
}
/** The thickness of the pen that draws a rank. */
export const NIBS = { plain: 18, serif: 18, heavy: 24 };
/** A heavy 10 goes without its flag, which leaves air between its strokes on a narrow card. */
const HEAVY_TEN = "M0 0V100M70 0C50 0 42 18 42 50S50 100 70 100 98 82 98 50 90 0 70 0Z";
/** How far a serif reaches to either side. */
const SERIF = 7;

/** Undefined for a letter that has no path. @param {string} text @param {Lettering} lettering */
export function glyphOf(text, lettering) {
  if (lettering === "heavy" && text === "10") return HEAVY_TEN;
  return RANK_GLYPHS[text]?.concat((lettering === "serif" && SERIFS[text]) || "");
}

/** The room to either side of a glyph, for the serifs that reach out of it. @param {string} text @param {Lettering} lettering */
export const bearing = (text, lettering) =>
  lettering === "serif" && SERIFS[text]?.includes("-") ? SERIF : 0;

/** An index's width as a share of its height. @param {string} text @param {Lettering} lettering */
export function rankWidth(text, lettering) {
  const nib = NIBS[lettering];
  return ((WIDTHS[text] ?? 58 * text.length) + nib + 2 * bearing(text, lettering)) / (100 + nib);
}

/** For a disc of radius 10 round 0, 0. The star is filled; the others are centre lines. */
export const SIGN_GLYPHS = {
  tick: "M-4.6 .4-1.4 3.8 4.6-3.4",
  cross: "M-3.7-3.7 3.7 3.7M3.7-3.7-3.7 3.7",
  query: "M-3.2-2.8C-3.2-6.4 3.2-6.4 3.2-2.8 3.2-.6 0-.8 0 1.6M0 5.2V5.3",
  bang: "M0-5V1M0 5V5.1",
  star: "M0-7 1.9-2.4 6.7-2.1 3 1.1 4.1 5.8 0 3.2-4.1 5.8-3 1.1-6.7-2.1-1.9-2.4Z",
};

/** Filled shapes in a square of 100. @type {Record<string, string>} */
export const SUIT_GLYPHS = {
  C: "M50 0a21 21 0 1 1 0 42 21 21 0 1 1 0-42ZM21 39a21 21 0 1 1 0 42 21 21 0 1 1 0-42ZM79 39a21 21 0 1 1 0 42 21 21 0 1 1 0-42ZM42 38H58Q52 56 62 50V68Q54 60 54 66C55 82 59 93 68 100H32C41 93 45 82 46 66Q46 60 38 68V50Q48 56 42 38Z",
  D: "M50 0Q68 28 91 50Q68 72 50 100Q32 72 9 50Q32 28 50 0Z",
  H: "M50 98C38 79 2 57 2 29C2 13 13 3 27 3C38 3 46 10 50 22C54 10 62 3 73 3C87 3 98 13 98 29C98 57 62 79 50 98Z",
  S: "M50 0C61 20 93 38 93 61C93 74 84 82 73 82C65 82 58 77 54 70C55 84 59 93 67 100H33C41 93 45 84 46 70C42 77 35 82 27 82C16 82 7 74 7 61C7 38 39 20 50 0Z",
};

/** @param {number[]} rows */
const sides = (...rows) => rows.flatMap((y) => [-1, 1].map((x) => ({ x, y })));
/** @param {number[]} rows */
const middle = (...rows) => rows.map((y) => ({ x: 0, y }));

/** Pips from -1 to 1 across and down. @type {Record<string, {x: number, y: number}[]>} */
export const PIPS = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: sides(-1, 1),
  5: [...sides(-1, 1), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  T: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};
