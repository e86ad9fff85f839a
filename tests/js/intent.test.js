import assert from "node:assert/strict";
import test from "node:test";
import { outcomeOf } from "../../web/board/intent.js";
import { emptyState } from "../../web/board/state.js";
import { ALASKA_2 } from "./tables.js";

const SNAPSHOT = {
  ...ALASKA_2,
  taps: { ...ALASKA_2.taps, AS: "F" },
  coveredFits: { "4S": ["3S"] },
};
const columnOf = (card) => `${SNAPSHOT.columns.findIndex(({ cards }) => cards.includes(card)) + 1}`;
const on = (card, more = {}) => ({ card, target: columnOf(card), seen: true, ...more });

/** What each press of one run does, if none of them changes the table. */
function run(presses, more = {}) {
  const state = { ...emptyState(), snapshot: SNAPSHOT, options: { oneTap: true }, ...more };
  let earlier = null;
  return presses.map((press) => {
    earlier = outcomeOf(press, state, earlier);
    if ("play" in earlier || "select" in earlier) state.selected = earlier.select ?? null;
    return earlier.play ?? Object.entries(earlier)[0].join(" ");
  });
}

test("a card that was not seen is not played, nor by the rest of that double or triple tap", () => {
  const unseen = "ignored unseen";
  assert.deepEqual(run([on("4S", { seen: false }), on("4S"), on("4S")]), [unseen, unseen, unseen]);
  assert.deepEqual(run([on("4S"), on("6S"), on("6S")]), ["4S-5", unseen, unseen]);
  assert.deepEqual(run([on("AS", { seen: false, to: "F" })]), [unseen]);
  assert.deepEqual(run([on("4S", { target: "7" })]), [unseen]);
});

test("holding a card only asks, and a tap straight afterwards plays it", () => {
  assert.deepEqual(run([on("6S", { held: true }), on("6S")]), ["ignored asked", "6S-5"]);
  assert.deepEqual(run([on("KH", { held: true })], { selected: "QH" }), ["ignored asked"]);
});

test("any first touch on a squeezed column spreads it, and a double tap does no more", () => {
  for (const press of [on("6S"), on("7D"), on("6S", { held: true }), on("6S", { card: null })]) {
    const squeezed = { ...press, squeezed: true };
    assert.deepEqual(run([squeezed, on("6S")]), ["spread 3", "ignored unseen"]);
    assert.deepEqual(run([squeezed], { selected: "QH" }), ["spread 3"]);
  }
});

test("a selected card is put on the lit end of a squeezed column, and nowhere else in it", () => {
  assert.deepEqual(run([on("KH", { squeezed: true })], { selected: "QH" }), ["QH-2"]);
  assert.deepEqual(run([on("2H", { squeezed: true })], { selected: "QH" }), ["spread 2"]);
});

test("the felt closes a spread column, but a near miss between its lanes does not", () => {
  const felt = (target) => run([{ card: null, target, seen: true }], { spread: "3" });
  assert.deepEqual([felt(null), felt("3")], [["spread "], ["select "]]);
});

test("a double tap on a wrong target sends it home if it can go, and else sets off no move", () => {
  const selected = { selected: "6S" };
  assert.deepEqual(run([on("AS"), on("AS"), on("AD")], selected), [
    "6S-4",
    "AS-F",
    "ignored unseen",
  ]);
  assert.deepEqual(run([on("8D"), on("8D")], selected), ["6S-1", "ignored unseen"]);
});

test("a covered card that would take the selected one gets the reason, and is not played", () => {
  const snapshot = { ...SNAPSHOT, legal: { "4S": ["1"], "3S": ["7"] }, taps: { "3S": "7" } };
  assert.deepEqual(run([on("3S")], { snapshot, selected: "4S" }), ["4S-5"]);
});

test("Space selects, and a picker is only told", () => {
  assert.deepEqual(run([on("4S", { onlySelects: true })]), ["select 4S"]);
  const state = { ...emptyState(), snapshot: SNAPSHOT, picker() {} };
  assert.deepEqual(outcomeOf(on("4S"), state, null), { pick: on("4S") });
});
