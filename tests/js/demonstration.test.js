import assert from "node:assert/strict";
import test from "node:test";
import { Demonstration } from "../../web/board/demonstration.js";
import { preview } from "../../web/board/selection.js";
import { ALASKA_2 } from "./tables.js";

const AFTER_ONE = preview(ALASKA_2, "AS-F");
const STEPS = [
  { move: "AS-F", snapshot: AFTER_ONE },
  { move: "AD-F", snapshot: preview({ ...AFTER_ONE, legal: { AD: ["F"] } }, "AD-F") },
];

/** A board that notes what it is asked to show: the arrow, column 4's last card, and if any can move. */
function stage(context) {
  const waiting = new Set();
  context.mock.method(globalThis, "setTimeout", (then) => waiting.add(then) && then);
  context.mock.method(globalThis, "clearTimeout", (then) => waiting.delete(then));
  const shown = [];
  const state = { snapshot: ALASKA_2, marks: {}, options: { pace: 1 } };
  const show = (supposed) => {
    const { snapshot, marks } = supposed ?? state;
    shown.push([marks.move, snapshot.columns[3].cards.at(-1), "QH" in snapshot.legal]);
  };
  const passTime = () => {
    for (const then of waiting) if (waiting.delete(then)) then();
  };
  return { demonstration: new Demonstration(state, show), shown, passTime };
}

test("each arrow is shown before its move, and then the real table comes back", async (context) => {
  const { demonstration, shown, passTime } = stage(context);
  const whole = demonstration.run(STEPS);
  passTime();
  assert.equal(await whole, true);
  assert.deepEqual(shown, [
    ["AS-F", "AS", false],
    ["AD-F", "AD", false],
    [undefined, "2S", false],
    [undefined, "AS", true],
  ]);
});

test("one that is cut short shows nothing more", async (context) => {
  const { demonstration, shown, passTime } = stage(context);
  const whole = demonstration.run(STEPS);
  assert.deepEqual([demonstration.end(), demonstration.end()], [true, false]);
  passTime();
  assert.equal(await whole, false);
  assert.deepEqual(shown.slice(1), [[undefined, "AS", true]]);
});
