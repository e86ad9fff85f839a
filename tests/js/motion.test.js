import assert from "node:assert/strict";
import test from "node:test";
import { CELEBRATION_MS, celebrating, KINDS, wreath } from "../../web/board/celebrations.js";
import { within } from "../../web/board/layout.js";
import { Motion } from "../../web/board/motion.js";
import { apart } from "../../web/board/route.js";
import { preview } from "../../web/board/selection.js";
import { ALASKA_2, centre, DECK, laidOut, placesOf, ROOMS, snapshotOf } from "./tables.js";

const places = (snapshot) => placesOf(laidOut(snapshot, "390×844"));
const spots = (cards) => cards.map(({ key, x, y }) => `${key} ${Math.round(x)} ${Math.round(y)}`);
const PACK = { x: 170, y: 500 };

function motionAt(pace) {
  const motion = new Motion();
  motion.pace = pace;
  motion.jump(places(ALASKA_2));
  return motion;
}

test("a card rises on its way, passes over the others, and lands flat", () => {
  const [motion, after] = [motionAt(1), places(preview(ALASKA_2, "AS-F"))];
  motion.glide(after, 0);
  const flying = motion.frame(100).sprites.at(-1);
  assert.ok(flying.key === "AS" && flying.lift > 0.5);
  const { sprites, still } = motion.frame(1000);
  assert.ok(still && sprites.every(({ lift, angle, glint }) => !lift && !angle && !glint));
  assert.deepEqual(spots(sprites), spots(after));
});

test("a deal comes face down from one pack, even if the table is laid out again meanwhile", () => {
  const motion = motionAt(1);
  motion.deal(places(ALASKA_2), PACK, 0);
  motion.glide(placesOf(laidOut(ALASKA_2, "390×844", { inset: 400 })), 10);
  const { sprites } = motion.frame(600);
  assert.equal(sprites.length, 52);
  assert.ok(sprites.every((sprite) => !sprite.card && apart(sprite, PACK) < 1));
  assert.deepEqual([motion.isDealing(1000), motion.isDealing(1300)], [true, false]);
  assert.ok(motion.frame(1600).still);
  assert.equal(motion.frame(1600).sprites.filter(({ card }) => card).length, 31);
});

test("a card is shown only where it is drawn, and only once it has turned up", () => {
  const [motion, moved] = [motionAt(1), preview(ALASKA_2, "QH-2")];
  const turned = places({ ...moved, columns: moved.columns.with(3, { hidden: 2, cards: ["6H"] }) });
  motion.glide(turned, 0);
  const shown = (now) =>
    ["8D", "QH", "6H"].map((card) =>
      motion.shows(card, now, centre(turned.find(({ key }) => key === card))),
    );
  assert.deepEqual(shown(30), [true, false, false]);
  assert.deepEqual(shown(400), [true, true, true]);
});

test("with animation off, nothing moves at all", () => {
  const [motion, after] = [motionAt(0), places(preview(ALASKA_2, "AS-F"))];
  motion.deal(places(ALASKA_2), PACK, 0);
  motion.glide(after, 0);
  motion.shake(["7C"], 0);
  const { sprites, still } = motion.frame(0);
  assert.ok(still && !motion.isDealing(0));
  assert.deepEqual(spots(sprites), spots(after));
});

test("each celebration leaves the foundations, stays in sight with no jump, and ends in the ring", () => {
  const homes = [..."CDHS"].map((suit) => [suit, DECK.filter((card) => card[1] === suit)]);
  const won = snapshotOf("//////", "", { foundations: Object.fromEntries(homes) });
  for (const screen of Object.keys(ROOMS)) {
    const [layout, motion] = [laidOut(won, screen), new Motion()];
    motion.jump(placesOf(layout));
    const home = motion.frame(0).sprites;
    for (const [name, kind] of Object.entries(KINDS)) {
      const at = (ms) => celebrating(kind, layout, home, ms).sprites;
      const king = (ms) => at(ms).find(({ key }) => key === "KH");
      assert.deepEqual(at(0), home);
      assert.deepEqual(spots(at(CELEBRATION_MS)), spots(wreath(layout)));
      const seen = at(1500).filter((sprite) => within(sprite, layout.table));
      assert.ok(seen.length > 40, `${name} on ${screen}`);
      for (let ms = 0; ms < 2500; ms += 50) {
        assert.ok(apart(king(ms), king(ms + 4)) < layout.card.width / 2, `${name} at ${ms}`);
      }
    }
  }
});
