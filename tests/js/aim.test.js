import assert from "node:assert/strict";
import test from "node:test";
import { aimAt, cardNear, coversOf, dropTarget } from "../../web/board/aim.js";
import { placeOf } from "../../web/board/layout.js";
import { ALASKA_2, centre, laidOut, placesOf, ROOMS, withColumnOf } from "./tables.js";

test("every pixel of a card means that card, on a spread column and beside it too", () => {
  for (const screen of Object.keys(ROOMS)) {
    for (const layout of [
      laidOut(ALASKA_2, screen),
      laidOut(withColumnOf(40), screen, { spread: "7" }),
    ]) {
      for (const { card, pile, x, y, width, height } of placesOf(layout)) {
        for (const across of [0, width / 2, width - 0.5]) {
          for (let down = 0; down < height; down++) {
            const aim = aimAt(layout, { x: x + across, y: y + down });
            assert.ok(aim.card === card && aim.target === pile, `${card} on ${screen}`);
          }
        }
      }
    }
  }
});

test("the felt means no card", () => {
  const layout = laidOut(ALASKA_2, "1440×900");
  const { x, y, width, height } = placeOf(layout, "7D");
  for (const below of [0, 20]) {
    assert.deepEqual(aimAt(layout, { x: x + 9, y: y + height + below }), {
      card: null,
      target: "3",
    });
  }
  assert.deepEqual(aimAt(layout, { x: x + width + 2, y: y + 9 }), { card: null, target: null });
  assert.deepEqual(aimAt(layout, { x: x + 9, y: y + 2 * height }), { card: null, target: null });
});

test("a foundation means its top card", () => {
  const foundations = { C: [], D: ["AD", "2D"], H: [], S: [] };
  const layout = laidOut({ ...withColumnOf(1), foundations }, "390×844");
  assert.deepEqual(aimAt(layout, centre(layout.piles[8].slot)), { card: "2D", target: "F" });
  assert.deepEqual(aimAt(layout, centre(layout.piles[7].slot)), { card: null, target: "F" });
});

const dropAt = (layout, at, pile, legal, y = 0) =>
  dropTarget(coversOf(layout, { pile, x: 0, y }, at), legal);

/** Where the card goes if `share` of the part of it that is on any pile is on the first. */
function dropBetween(layout, first, share, source, legal) {
  const [left, right] = [first - 1, first].map((index) => layout.piles[index].slot);
  const onPiles = left.width - (right.x - left.x - left.width);
  const box = { ...left, x: left.x + left.width - share * onPiles, y: left.y + 30 };
  return dropAt(layout, box, source, legal);
}

test("a sloppy drop is forgiven, and one that is aimed elsewhere is not", () => {
  for (const screen of Object.keys(ROOMS)) {
    const layout = laidOut(ALASKA_2, screen);
    const targets = [0.025, 0.2, 0.35, 0.9].map((share) =>
      dropBetween(layout, 1, share, "6", ["1"]),
    );
    assert.deepEqual(targets, ["2", "2", "1", "1"], screen);
    assert.equal(dropBetween(layout, 1, 0.45, "6", ["1", "2"]), "2");
  }
});

test("a card that lies most on its own column, or barely on any, is put back", () => {
  const layout = laidOut(ALASKA_2, "390×844");
  assert.equal(dropBetween(layout, 1, 0.45, "2", ["1"]), null);
  assert.equal(dropBetween(layout, 1, 0.55, "2", ["1"]), "1");
  const { slot } = layout.piles[0];
  assert.equal(dropAt(layout, { ...slot, y: slot.y - slot.height + 3 }, "6", ["1"]), null);
});

test("a card left far below a column is given up, unless it was carried straight across", () => {
  const layout = laidOut(ALASKA_2, "390×844");
  const { x, y, height } = layout.piles[0].slot;
  assert.equal(dropAt(layout, { x, y: y + 2 * height }, "6", ["1"]), "1");
  assert.equal(dropAt(layout, { x, y: 600 }, "6", ["1"]), null);
  assert.equal(dropAt(layout, { x, y: 600 }, "6", ["1"], 590), "1");
});

test("a drop is on the card at the pointer, or on the last if it is below them all", () => {
  const layout = laidOut(ALASKA_2, "390×844");
  const { x, y } = centre(placeOf(layout, "6S"));
  const near = (point) => cardNear(layout, "3", point);
  const points = [
    { x, y },
    { x: x + 35, y },
    { x, y: 700 },
    { x, y: 0 },
  ];
  assert.deepEqual(points.map(near), ["6S", "6S", "7D", null]);
});

test("the foundations are one target", () => {
  const layout = laidOut(ALASKA_2, "390×844");
  for (const { slot } of layout.piles.slice(7)) {
    assert.equal(dropAt(layout, { ...slot, x: slot.x - 26, y: slot.y + 30 }, "1", ["F"]), "F");
  }
});
