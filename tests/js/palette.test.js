// WCAG contrast: 4.5 for whatever is read, and 3 for shapes.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { BACKS, FELTS, feltColours, paletteFor } from "../../web/board/palette.js";

/** Red, green and blue of a colour such as #rrggbb or #rrggbbaa, laid over another. */
function channels(colour, under = "#000000") {
  const read = (text) => text.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16) / 255);
  const [red, green, blue, alpha = 1] = read(colour);
  return [red, green, blue].map((value, index) => value * alpha + read(under)[index] * (1 - alpha));
}

function luminance(rgb) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = rgb.map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(colour, under) {
  const [a, b] = [channels(colour, under), channels(under)].map((rgb) => luminance(rgb) + 0.05);
  return Math.max(a / b, b / a);
}

function atLeast(least, colour, under) {
  const ratio = contrast(colour, under);
  assert.ok(ratio >= least, `${colour} on ${under} has ${ratio.toFixed(2)}`);
}

const LOOKS = Object.keys(FELTS).flatMap((felt) =>
  Object.keys(BACKS).flatMap((back) =>
    [false, true].flatMap((dark) =>
      [false, true].map((fourColour) => ({ felt, back, dark, fourColour })),
    ),
  ),
);

test("the measure agrees with the standard's own figures", () => {
  assert.equal(contrast("#000000", "#ffffff"), 21);
  assert.equal(contrast("#767676", "#ffffff").toFixed(2), "4.54");
  assert.equal(LOOKS.length, 144);
});

test("every suit can be read on its card, and every back told from a face", () => {
  for (const look of LOOKS) {
    for (const byColour of [false, true]) {
      const { suits, paper, veil, backColour } = paletteFor({ ...look, byColour });
      assert.equal(new Set(Object.values(suits)).size, look.fourColour ? 4 : 2);
      for (const ink of [...Object.values(suits), backColour]) {
        for (const ground of [paper, veil]) atLeast(4.5, ink, ground);
      }
    }
  }
});

test("cards, slots, numbers and marks stand out on every felt", () => {
  for (const look of LOOKS) {
    const { paper, slot, number, casing, tones } = paletteFor(look);
    for (const felt of Object.values(feltColours(look))) {
      for (const shape of [paper, slot, ...Object.values(tones)]) atLeast(3, shape, felt);
      atLeast(4.5, number, felt);
    }
    for (const ground of [paper, ...Object.values(tones)]) atLeast(4.5, casing, ground);
  }
});

test("the bar's and the score's text can be read on every felt", async () => {
  const styles = await readFile(new URL("../../web/styles/base.css", import.meta.url), "utf8");
  for (const name of ["on-felt", "on-felt-soft"]) {
    const inks = [...styles.matchAll(new RegExp(`--${name}: (#\\w{6});`, "g"))];
    assert.equal(inks.length, 2, `--${name} has a light and a dark value`);
    for (const look of LOOKS) {
      for (const felt of Object.values(feltColours(look))) atLeast(4.5, inks[+look.dark][1], felt);
    }
  }
});
