import assert from "node:assert/strict";
import test from "node:test";
import { emphasise, namedIn } from "../../web/board/emphasis.js";
import { placeOf, within } from "../../web/board/layout.js";
import { route } from "../../web/board/route.js";
import { ALASKA_2, laidOut, overlap, placesOf, ROOMS, withColumnOf } from "./tables.js";

const PHONE = laidOut(ALASKA_2, "390×844");
const marked = (marks, hand = {}, layout = PHONE) => emphasise(layout, ALASKA_2.legal, marks, hand);
const cardAt = (layout, point) => placesOf(layout).find((place) => within(point, place))?.card;
const cardsIn = (layout, { box }) =>
  placesOf(layout)
    .filter((place) => overlap(place, box))
    .map(({ card }) => card);
const signs = ({ badges }) => badges.map((badge) => `${cardAt(PHONE, badge)} ${badge.sign}`);

test("an arrow runs from its card to its target, and neither end lies on an index", () => {
  const ends = { "4S-5": "5S", "QH-2": "KH", "QH-7": "JH", "9D-1": "8D", "8D-3": "7D" };
  for (const screen of Object.keys(ROOMS)) {
    for (const classic of [false, true]) {
      const layout = laidOut(ALASKA_2, screen, { classic });
      for (const [move, target] of Object.entries(ends)) {
        const { arrows, indices } = marked({ move }, {}, layout);
        const [{ points }] = arrows;
        const tips = [points[0], points.at(-1)];
        assert.deepEqual(
          tips.map((tip) => cardAt(layout, tip)),
          [move.slice(0, 2), target],
        );
        const boxes = indices.flatMap((index) => index.boxes);
        assert.equal(boxes.length, 62);
        assert.ok(!tips.some((tip) => boxes.some((box) => within(tip, box))), `${move}, ${screen}`);
        assert.ok(points.every((point) => within(point, layout.table)));
      }
    }
  }
});

test("an arrow bends round what is in its way, but not off the table", () => {
  const table = { x: 0, y: 0, width: 300, height: 300 };
  const wall = { x: 140, y: 0, width: 20, height: 60 };
  const points = route({ x: 50, y: 20 }, { x: 250, y: 20 }, [wall], table);
  assert.ok(points.every((point) => within(point, table) && !within(point, wall)));
});

test("on a spread column the hint and the selection ring their own cards and no others", () => {
  const snapshot = withColumnOf(32);
  const riders = snapshot.columns[6].cards.slice(3);
  for (const screen of ["320×568", "667×375"]) {
    const layout = laidOut(snapshot, screen, { spread: "7" });
    for (const [marks, hand] of [
      [{ move: "4C-2" }, {}],
      [{}, { selected: "4C" }],
    ]) {
      const { rings } = emphasise(layout, { "4C": ["2"] }, marks, hand);
      const ringed = (tone) =>
        rings.filter((ring) => ring.tone === tone).flatMap((ring) => cardsIn(layout, ring));
      assert.deepEqual(ringed("hint"), riders);
      assert.deepEqual(ringed("target"), snapshot.columns[1].cards);
    }
  }
});

test("each verdict has a sign of its own, on its card", () => {
  const verdicts = { "4S-5": "winnable", "6S-5": "lost", "9D-1": "unknown", "7C-1": "lost" };
  assert.deepEqual(signs(marked({ verdicts })), ["4S tick", "6S cross", "9D query"]);
});

test("a card whose moves differ, or are not all rated, has no sign but an arrow for each", () => {
  const differing = { "QH-2": "winnable", "QH-7": "lost" };
  const { rings, arrows, badges } = marked({ verdicts: differing });
  assert.deepEqual(rings, []);
  assert.deepEqual(
    arrows.map(({ points, sign }) => `${cardAt(PHONE, points.at(-1))} ${sign}`),
    ["KH tick", "JH cross"],
  );
  assert.equal(badges.length, 2);
  assert.deepEqual(marked({ verdicts: { "QH-2": "winnable" } }).rings, []);
  assert.deepEqual(signs(marked({ verdicts: differing }, { selected: "QH" })), [
    "KH tick",
    "JH cross",
  ]);
});

test("a verdict does not take the place of a doomed card's ring", () => {
  const emphasis = marked({ doomed: ["4S"], verdicts: { "4S-5": "lost" } });
  assert.equal(signs(emphasis)[0], "4S bang");
  assert.deepEqual(
    emphasis.arrows.map(({ sign }) => sign),
    ["cross"],
  );
});

test("marks that may be seen together differ in more than colour", () => {
  const cards = { doomed: ["4S"], blockers: ["7C"], goal: ["9S"], nudge: ["2H"] };
  const arrows = ["hint", "good", "bad"].map((tone) => ({ move: "8D-3", tone }));
  const kinds = (shapes) => new Set(shapes.map(({ dashed, sign }) => `${dashed} ${sign}`)).size;
  assert.equal(kinds(marked(cards).rings), 4);
  assert.equal(kinds(marked({ arrows }).arrows), 3);
});

test("a card that waits has an arrow to the other, be that face down or in the same column", () => {
  const columns = ALASKA_2.columns.with(1, { ...ALASKA_2.columns[1], under: ["KC"] });
  const layout = laidOut({ ...ALASKA_2, columns }, "390×844");
  const waits = ["QH KC", "4S 9S", "9S 4S", "QH 2C"].map((pair) => ({
    card: pair.slice(0, 2),
    on: pair.slice(3),
  }));
  const { arrows } = marked({ waits }, {}, layout);
  assert.equal(arrows.length, 3);
  for (const [index, { points }] of arrows.entries()) {
    assert.ok(within(points[0], placeOf(layout, waits[index].card)));
    assert.ok(within(points.at(-1), placeOf(layout, waits[index].on)));
  }
  const [there, back] = arrows.slice(1).map(({ points }) => points[points.length >> 1].x);
  assert.ok(Math.abs(there - back) > layout.card.width / 2);
});

test("cards are opened up for what a text names, and not for a hover", () => {
  assert.deepEqual(namedIn({ goesOn: ["2H"], takes: ["3H"], lit: ["4H"], move: null }), []);
  const marks = { move: "4S-5", doomed: ["AC"], waits: [{ card: "2C", on: "3C" }] };
  assert.deepEqual(namedIn(marks).sort(), ["2C", "3C", "4S", "AC"]);
});

test("a face-down card is ringed only once it is named", () => {
  assert.deepEqual(marked({ doomed: ["KC"], move: "KC-1" }).rings, []);
  const columns = ALASKA_2.columns.with(1, { ...ALASKA_2.columns[1], under: ["KC"] });
  const layout = laidOut({ ...ALASKA_2, columns }, "390×844");
  assert.equal(marked({ doomed: ["KC"] }, {}, layout).rings[0].box, placeOf(layout, "KC"));
});
