import assert from "node:assert/strict";
import test from "node:test";
import { choose, preview } from "../../web/board/selection.js";
import { ALASKA_2 } from "./tables.js";

// The selected card; what is chosen, as a card and its pile; one-tap moves; and the outcome.
const CASES = {
  "a card with one move is played": [null, ["4S", "2"], true, { play: "4S-5" }],
  "or selected, without one-tap moves": [null, ["4S", "2"], false, { select: "4S" }],
  "a card with several moves is selected": [null, ["QH", "4"], true, { select: "QH" }],
  "and then placed on a card": ["QH", ["KH", "2"], true, { play: "QH-2" }],
  "or on the felt of that column": ["QH", [null, "2"], true, { play: "QH-2" }],
  "or on a card there that cannot move": ["QH", ["9S", "2"], true, { play: "QH-2" }],
  "a buried card that can move is only selected": ["QH", ["4S", "2"], true, { select: "4S" }],
  "a wrong target is asked for, for the reason": ["QH", ["5S", "5"], true, { play: "QH-5" }],
  "even if it has a move of its own": ["QH", ["7D", "3"], true, { play: "QH-3" }],
  "and so is a wrong foundation": ["QH", ["AC", "F"], true, { play: "QH-F" }],
  "a card that may be needed is selected": [null, ["AS", "4"], true, { select: "AS" }],
  "and goes home when chosen again": ["AS", ["AS", "4"], true, { play: "AS-F" }],
  "any other is let go when chosen again": ["QH", ["QH", "4"], true, { select: null }],
  "the bare felt lets go": ["QH", [null, null], true, { select: null }],
  "a card with no move is reported": [null, ["7C", "2"], true, { cannotMove: "7C" }],
  "and so is a card at home": [null, ["2C", "F"], true, { cannotMove: "2C" }],
};

for (const [name, [selected, [card, target], oneTap, outcome]] of Object.entries(CASES)) {
  test(name, () => {
    const { onto, ...choice } = choose(ALASKA_2, selected, { card, target }, oneTap);
    assert.deepEqual(choice, outcome);
    assert.equal(onto, "play" in outcome && selected && selected !== card ? card : undefined);
  });
}

test("a preview moves the group, turns no card and offers no move", () => {
  const { columns, legal } = preview(ALASKA_2, "QH-2");
  assert.deepEqual(columns[3], { hidden: 3, cards: [] });
  assert.deepEqual(columns[1].cards.slice(4), ["KH", "QH", "4H", "2S", "AD", "AS"]);
  assert.deepEqual(legal, {});
  assert.deepEqual(preview(ALASKA_2, "AS-F").foundations.S, ["AS"]);
  assert.equal(preview(ALASKA_2, "QH-3"), null);
  assert.equal(ALASKA_2.columns[3].cards.length, 5);
});
