import assert from "node:assert/strict";
import test from "node:test";
import { wreath } from "../../web/board/celebrations.js";
import { clearSpot, indexBoxes } from "../../web/board/indices.js";
import { groupOf, inHand, placeOf } from "../../web/board/layout.js";
import { ALASKA_2, laidOut, overlap, placesOf, ROOMS, withColumnOf } from "./tables.js";

const holds = (outer, { x, y, width, height }) =>
  x >= outer.x &&
  y >= outer.y &&
  x + width <= outer.x + outer.width &&
  y + height <= outer.y + outer.height;

const PRINTS = [false, true].flatMap((classic) =>
  [false, true].map((largeText) => ({ classic, largeText, letters: { T: "10", J: "Kn", Q: "Д" } })),
);

test("every card and slot stays on the table and covers no other's box", () => {
  for (const screen of [...Object.keys(ROOMS), [190, 150], [190, 400]]) {
    for (const faces of [1, 5, 12, 20, 32, 40]) {
      for (const more of [{}, { leftHanded: true }, { spread: "7" }, { largeText: true }]) {
        const layout = laidOut(withColumnOf(faces), screen, more);
        const homes = layout.piles.filter(({ target }) => target === "F").map(({ slot }) => slot);
        const boxes = [...placesOf(layout), ...homes];
        const where = `${screen}, ${faces} faces, ${JSON.stringify(more)}`;
        for (const [index, box] of boxes.entries()) {
          assert.ok(box.height > 0 && holds(layout.table, box), `${box.key} is off ${where}`);
          assert.ok(!boxes.slice(0, index).some((other) => overlap(box, other)), where);
        }
      }
    }
  }
});

test("an index lies within the part of its card that shows, and its rank is clear of its suit", () => {
  for (const screen of Object.keys(ROOMS)) {
    for (const faces of [5, 13, 24, 40]) {
      for (const print of PRINTS) {
        const layout = laidOut(withColumnOf(faces), screen, print);
        for (const place of placesOf(layout).filter(({ card }) => card)) {
          const [rank, suit] = indexBoxes(layout.card, place, place.card);
          const where = `${place.card} on ${screen}`;
          assert.ok(holds(place, rank) && holds(place, suit) && !overlap(rank, suit), where);
        }
      }
    }
  }
});

test("above a tall panel, a column that fits when it is closed up shows all of its last card", () => {
  for (const room of [273, 320]) {
    for (const faces of [5, 6, 7]) {
      const layout = laidOut(withColumnOf(faces), [390, room], { sideways: false });
      assert.equal(layout.piles[6].places.at(-1).height, layout.card.height, `${room} ${faces}`);
    }
  }
});

test("on an upright phone a dozen cards each have room for a fingertip", () => {
  const faces = placesOf(laidOut(withColumnOf(12), "390×844")).filter(({ card }) => card);
  assert.equal(Math.min(...faces.map(({ width, height }) => Math.min(width, height))), 44);
});

test("on a small phone, either way up, a new deal's strips are 30 px or more", () => {
  for (const screen of ["320×568", "360×640", "667×375", "844×390"]) {
    const faces = placesOf(laidOut(ALASKA_2, screen)).filter(({ card }) => card);
    assert.ok(Math.min(...faces.map(({ height }) => height)) >= 30, screen);
  }
});

test("larger text makes the rank of a new deal's cards twice as tall, and the suit half as much again", () => {
  for (const screen of Object.keys(ROOMS)) {
    for (const card of ["9H", "TS", "JH"]) {
      const [plain, large] = [false, true].map((largeText) => {
        const layout = laidOut(ALASKA_2, screen, { largeText });
        return indexBoxes(layout.card, placeOf(layout, card), card).map(({ height }) => height);
      });
      assert.ok(large[0] >= 1.9 * plain[0] && large[1] >= 1.5 * plain[1], `${card} on ${screen}`);
    }
  }
});

test("larger text never makes a card smaller, and on a wide screen makes it larger", () => {
  for (let width = 300; width < 2600; width += 97) {
    for (let height = 200; height < 1400; height += 53) {
      const [plain, large] = [false, true].map(
        (largeText) => laidOut(ALASKA_2, [width, height], { largeText }).card,
      );
      const least = width > height && height > 450 ? 1.03 : 1;
      const grown = large.width >= least * plain.width && large.height >= plain.height;
      assert.ok(grown, `${width}×${height}`);
    }
  }
});

test("with larger text a named card has room for a badge below its index", () => {
  for (const screen of Object.keys(ROOMS)) {
    const layout = laidOut(ALASKA_2, screen, { largeText: true, named: ["9H"] });
    const place = placeOf(layout, "9H");
    const { y, radius } = clearSpot(layout.card, place);
    const [rank] = indexBoxes(layout.card, place, "9H");
    assert.ok(y - radius >= rank.y + rank.height, screen);
  }
});

test("a new deal fills a phone: across when it is on its side, and down when it is upright", () => {
  for (const screen of ["568×320", "667×375", "844×390"]) {
    const { piles, card, table } = laidOut(ALASKA_2, screen);
    const span = piles.at(-1).slot.x + card.width - piles[0].slot.x;
    assert.ok(span > 0.95 * table.width && card.height > 1.25 * card.width, screen);
  }
  const { places } = laidOut(ALASKA_2, "390×844").piles[6];
  assert.ok(places[0].height >= 18 && places.at(-1).y + places.at(-1).height > 500);
});

test("named cards open up in a tight column, which grows no longer, and stay put in a loose one", () => {
  const named = ["3C", "4C", "9D"];
  for (const faces of [23, 25, 32]) {
    const layout = laidOut(withColumnOf(faces), [390, 368], { named });
    const { places } = layout.piles[6];
    for (const card of named) {
      const place = placeOf(layout, card);
      assert.ok(place.height >= 20 && place.strip === layout.card.tightStrip, `${card}, ${faces}`);
    }
    assert.ok(places.every((place) => place.height >= 2 && holds(layout.table, place)));
  }
  const loose = withColumnOf(12);
  assert.deepEqual(laidOut(loose, "390×844", { named }), laidOut(loose, "390×844"));
});

test("a column is squeezed just when a card shows under 20 px, or 28 with larger text", () => {
  for (const screen of Object.keys(ROOMS)) {
    for (let faces = 2; faces <= 40; faces++) {
      for (const largeText of [false, true]) {
        const { places, squeezed } = laidOut(withColumnOf(faces), screen, { largeText }).piles[6];
        const thinnest = Math.min(...places.slice(6).map(({ height }) => height));
        assert.equal(squeezed, thinnest < (largeText ? 28 : 20), `${faces} on ${screen}`);
        assert.ok(!squeezed || faces > 10, `${faces} on ${screen}`);
      }
    }
  }
});

test("each card of a spread column shows 28 px, also above a message or beside a panel", () => {
  for (const screen of [...Object.keys(ROOMS), [360, 300], [280, 320]]) {
    for (let faces = 8; faces <= 35; faces++) {
      for (const more of [{}, { largeText: true }, { inset: 70 }, { inset: 70, largeText: true }]) {
        const { piles, spread, table } = laidOut(withColumnOf(faces), screen, {
          ...more,
          spread: "7",
        });
        const foot = table.height - (more.inset ?? 0);
        const easy = piles[6].places
          .slice(6)
          .every(({ y, height }) => height >= 28 && y + height <= foot);
        assert.ok(easy || !spread, `${faces} on ${screen}, ${JSON.stringify(more)}`);
      }
    }
  }
});

test("a column that grows seldom moves the cards that it holds, until it is squeezed", () => {
  const most = { "390×844": 3, "1440×900": 3, "360×640": 3, "320×568": 4, "844×390": 4 };
  for (const [screen, allowed] of Object.entries(most)) {
    const pileOf = (faces) => laidOut(withColumnOf(faces), screen).piles[6];
    const tops = (faces) => pileOf(faces).places.map(({ y }) => y);
    const jumps = Array.from({ length: 19 }, (_, index) => index + 1).filter(
      (faces) => !pileOf(faces).squeezed && `${tops(faces)}` !== `${tops(faces + 1).slice(0, -1)}`,
    );
    assert.ok(jumps.length <= allowed, `${screen}: after ${jumps} cards`);
    assert.ok(jumps[0] >= 7, `${screen}: after ${jumps} cards`);
  }
});

test("a short message moves no card on an upright phone, and a tall one covers none", () => {
  for (let faces = 1; faces <= 20; faces++) {
    const [plain, short, tall] = [0, 60, 200].map((inset) =>
      placesOf(laidOut(withColumnOf(faces), "390×844", { inset })),
    );
    assert.deepEqual(short, plain);
    assert.ok(tall.every(({ y, height }) => y + height <= 792 - 200));
  }
});

test("only a squeezed column spreads, and then each of its cards can be read", () => {
  assert.deepEqual(laidOut(ALASKA_2, "667×375", { spread: "7" }), laidOut(ALASKA_2, "667×375"));
  for (const screen of ["320×568", "568×320", "667×375", "844×390"]) {
    assert.ok(laidOut(withColumnOf(32), screen).piles[6].squeezed);
    const layout = laidOut(withColumnOf(32), screen, { spread: "7" });
    const group = groupOf(layout, "AC");
    assert.equal(layout.spread, "7");
    assert.equal(group.length, 32);
    assert.ok(group.every((place) => holds(layout.panel, place)));
    // The end of a lane is cut short, so that it cannot be taken for the exposed card.
    assert.deepEqual(
      group.filter(({ height }) => height > 1.3 * group[0].height),
      group.slice(-1),
    );
    const held = inHand(group);
    assert.ok(held.slice(1).every(({ x, y }, at) => x === 0 && y === held[at].y + held[at].height));
  }
});

test("a face-down card that is named gets the room of a face, and stays face down", () => {
  const columns = ALASKA_2.columns.with(2, { ...ALASKA_2.columns[2], under: [null, "KC"] });
  const layout = laidOut({ ...ALASKA_2, columns }, "390×844");
  const { card, depth, height } = placeOf(layout, "KC");
  assert.deepEqual([card, depth, height], [null, 1, placeOf(layout, "5D").height]);
  assert.ok(layout.piles[2].places[0].height < height / 2);
});

test("the foundations lie under the hand that plays", () => {
  for (const screen of ["390×844", "844×390"]) {
    const [right, left] = [false, true].map(
      (leftHanded) => laidOut(ALASKA_2, screen, { leftHanded }).piles,
    );
    assert.ok(right[10].slot.x >= right[6].slot.x && left[7].slot.x <= left[0].slot.x);
  }
});

test("foundations at the side stand apart from the columns, even beside a panel", () => {
  for (const screen of ["568×320", "1440×900", [900, 742]]) {
    const { piles, card } = laidOut(ALASKA_2, screen);
    const [sixth, seventh, home] = [5, 6, 7].map((index) => piles[index].slot.x);
    assert.ok(home - seventh - (seventh - sixth) > card.width / 4, `${screen}`);
  }
});

test("upright, the ring of a win keeps below the score, which lies beside the foundations", () => {
  for (const screen of ["320×568", "360×640", "390×844", "820×1180"]) {
    const layout = laidOut(ALASKA_2, screen);
    const { y, height } = layout.piles.at(-1).slot;
    for (const place of wreath(layout)) assert.ok(place.y >= y + height, screen);
  }
});
