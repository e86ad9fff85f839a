import assert from "node:assert/strict";
import test from "node:test";
import { marksOf, remarksOf } from "../../web/review/remarks.js";

const [played, better] = [
  { move: "3D-1", onto: "4S" },
  { move: "AC-F", onto: null },
];
const loss = { index: 6, played, better, legal: 7, winning: 5, unsure: 0 };
const found = { done: true, ending: "lost", loss, judgement: "blunder" };
const nothing = { saves: [], stops: [], losing: [] };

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
  const win = { ending: "won", loss: null, judgement: null, losing: [played], stops: [0, 3] };
  const crossroads = board({ ways: [{ ...better, kind: "game" }] }, win);
  assert.deepEqual(drawn(crossroads, 3), ["bad 3D-1", "good AC-F"]);
  assert.deepEqual(said(crossroads, 3), ["review-crossroads-here"]);
  assert.deepEqual(said(crossroads, 4), ["review-still-losing"]);
});

test("a win first says that it was won, and counts the crossroads that the slider marks", () => {
  const win = { ending: "won", loss: null, judgement: null, losing: [played], stops: [0, 3] };
  const [won, first] = remarksOf(board({}, win), 0);
  assert.deepEqual([won.id, won.values.count], ["review-won", 2]);
  assert.deepEqual([first.values.at, first.values.count], [1, 2]);
  assert.equal(said(board({}, { ...win, done: false }), 0)[0], "review-ends-won");
});

const cause = { ...played, kind: "place-taken", code: "took", card: "3H", place: "4S" };
const told = (analysis, at) =>
  remarksOf(analysis, at).map(({ id, more = [] }) => [id, ...more.map((each) => each.id)].join());

test("the cause leads, in the game and in a variation, and owns up to a face-down card", () => {
  assert.equal(told(board({ cause }), 6)[0], "review-lost-elsewhere,cause-took");
  assert.equal(told(board({ cause }), 6)[2], "judgement-blunder-seen");
  assert.deepEqual(marksOf(board({ cause }), 6).doomed, ["3H"]);
  assert.deepEqual(told(board({ cause }), 7), ["review-lost-elsewhere,cause-took"]);
  assert.deepEqual(told(board({ cause }), 8), ["review-stranded", "review-lost-elsewhere"]);
  const tried = board({ cause, line: "variation", branch: 4 });
  assert.deepEqual(told(tried, 7), ["review-variation-lost,cause-took"]);
  const unseen = board({ cause: { ...cause, faceDown: true } }, { loss: { ...loss, kept: true } });
  assert.equal(told(unseen, 6)[0], "review-lost-elsewhere,cause-took,cause-face-down");
  assert.equal(told(unseen, 6)[2], "judgement-blunder-unseen,review-kept");
});

test("a step of Show me why marks every card that it names", () => {
  const facts = [
    { code: "could-go", card: "3H", place: "4C" },
    { code: "blocked", card: "3H", place: "4C", other: "9S" },
    { code: "waits", card: "9S", place: "TH", other: "3H" },
  ];
  const step = board({ cause, line: "why", why: { facts, waits: [], faceDown: ["4C"] } });
  const { doomed, goal, blockers } = marksOf(step, 7);
  assert.deepEqual([doomed, [...new Set(goal)], blockers], [["3H"], ["4C", "TH"], ["9S"]]);
  const sentences = ["because-could-go,because-blocked,because-waits", "because-face-down"];
  assert.deepEqual(told(step, 7), sentences);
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
  const win = board(
    {},
    { ending: "won", loss: null, judgement: null, losing: [played], saves, stops: [2, 3] },
  );
  assert.deepEqual(said(win, 2), ["review-crossroads-here", "review-saved"]);
  assert.deepEqual(said(win, 3), ["review-crossroads-here"]);
});

test("a loss across an unknown stretch blames no move", () => {
  const unknown = { loss: null, judgement: null };
  assert.deepEqual(said(board({ winnable: 3 }, unknown), 5), ["review-slipped-unseen"]);
  assert.deepEqual(said(board({ winnable: 0 }, unknown), 5), ["review-ends-lost"]);
});
