import assert from "node:assert/strict";
import test from "node:test";
import { marksOf, remarksOf } from "../../web/review/remarks.js";

const [played, better] = [
  { move: "3D-1", onto: "4S" },
  { move: "AC-F", onto: null },
];
const loss = { index: 6, played, better, legal: 7, winning: 5, unsure: 0 };
const found = { done: true, ending: "lost", loss, judgement: "blunder" };
const nothing = { saves: [], crossroads: [], stops: [], losing: [] };

function board(changes = {}, findings = {}) {
  const review = { ...found, ...nothing, ...findings };
  const table = { ways: [], ratings: {}, doomed: null, blockers: [], stuck: false };
  return { line: "game", branch: 18, winnable: 7, lost: 7, ...table, review, ...changes };
}

const said = (analysis, at) => remarksOf(analysis, at).map(({ id }) => id);
const drawn = (analysis, at) => marksOf(analysis, at).arrows.map((a) => `${a.tone} ${a.move}`);

test("the two moves are drawn and told only where they could be played", () => {
  assert.deepEqual(drawn(board(), 6), ["bad 3D-1", "good AC-F"]);
  assert.deepEqual(said(board(), 6), ["review-lost-at", "review-better-of", "judgement-blunder"]);
  assert.deepEqual([drawn(board(), 7), said(board(), 7)], [[], ["review-lost-elsewhere"]]);
  const variation = board({ line: "variation", branch: 4 });
  assert.deepEqual([drawn(variation, 6), said(variation, 6)], [[], ["review-variation-winnable"]]);
});

test("no count of winning moves is given before they are rated", () => {
  const early = board({}, { done: false, judgement: null, loss: { ...loss, legal: 0 } });
  assert.deepEqual(said(early, 6), ["review-lost-at", "review-better", "review-working"]);
});

test("a crossroads draws its losing moves beside the one that was played", () => {
  const win = { ending: "won", loss: null, judgement: null, losing: [played] };
  const crossroads = board({ ways: [{ ...better, kind: "game" }] }, win);
  assert.deepEqual(drawn(crossroads, 3), ["bad 3D-1", "good AC-F"]);
  assert.deepEqual(said(crossroads, 3), ["review-crossroads-here"]);
});

test("a variation is not called unproven while it is being searched", () => {
  const open = { line: "variation", branch: 2, winnable: 3, lost: 9 };
  assert.deepEqual(said(board({ ...open, deciding: true }), 3), ["review-working"]);
  assert.deepEqual(said(board(open), 3), ["review-variation-unknown"]);
});

test("a pasted position is not called a deal", () => {
  const never = { loss: null, judgement: "never-winnable" };
  assert.deepEqual(said(board({ dealt: true }, never), 0), ["never-winnable"]);
  assert.deepEqual(said(board({ dealt: false }, never), 0), ["never-winnable-position"]);
});

test("a crossroads is not crowded by lines taken back elsewhere", () => {
  const saves = [{ index: 2, move: "9S-7" }];
  const win = board({}, { ending: "won", loss: null, judgement: null, losing: [played], saves });
  assert.deepEqual(said(win, 2), ["review-crossroads-here", "review-saved"]);
  assert.deepEqual(said(win, 3), ["review-crossroads-here"]);
});

test("a loss across an unknown stretch blames no move", () => {
  const unknown = { loss: null, judgement: null };
  assert.deepEqual(said(board({ winnable: 3 }, unknown), 5), ["review-slipped-unseen"]);
  assert.deepEqual(said(board({ winnable: 0 }, unknown), 5), ["review-ends-lost"]);
});
