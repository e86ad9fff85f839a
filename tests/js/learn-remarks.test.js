import assert from "node:assert/strict";
import test from "node:test";
import { actionsOf, messagesOf } from "../../web/learn/remarks.js";

const puzzle = (changes) => ({ kind: "puzzle", standing: "open", par: 3, more: 0, ...changes });

test("a wrong move in a puzzle is told only what is proven", () => {
  const told = (changes, moves) => messagesOf(puzzle(changes), { moves });
  assert.deepEqual(told({ standing: "slow", more: 4 }, 1), [
    { id: "puzzle-slow", count: 5, par: 3 },
  ]);
  assert.deepEqual(told({ standing: "slow" }, 1), [{ id: "puzzle-off", count: 3 }]);
  assert.deepEqual(told({ standing: "slow", over: true }, 4), [
    { id: "puzzle-late", count: 4, par: 3 },
  ]);
  assert.deepEqual(told({ standing: "blocked" }, 1), [{ id: "puzzle-blocked" }]);
});

test("a mistake's verdict speaks of face-down cards only where there are some", () => {
  const mistake = { kind: "mistake", standing: "blocked" };
  const told = (hidden) => messagesOf(mistake, { columns: [{ hidden }] }).map(({ id }) => id);
  assert.deepEqual(told(2), ["mistake-blocked", "verdict-peeked"]);
  assert.deepEqual(told(0), ["mistake-blocked"]);
});

test("a puzzle cannot be skipped before its first try is over", () => {
  assert.deepEqual(actionsOf(puzzle({ outcome: null })).offered, ["nudge", "reveal"]);
  assert.ok(actionsOf(puzzle({ outcome: "failed" })).offered.includes("next"));
});

test("the solution is not offered until a nudge or the first try is spent", () => {
  assert.deepEqual(actionsOf(puzzle({ untried: true })).offered, ["nudge"]);
});

test("every wrong move has a way back", () => {
  for (const standing of ["blocked", "slow", "unproven"]) {
    assert.equal(actionsOf(puzzle({ standing })).primary, "takeBack");
  }
});
