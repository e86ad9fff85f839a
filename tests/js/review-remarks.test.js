import assert from "node:assert/strict";
import test from "node:test";
import { marksOf } from "../../web/review/marks.js";
import { remarksOf } from "../../web/review/remarks.js";

const [played, better] = [
  { move: "3D-1", onto: "4S" },
  { move: "AC-F", onto: null },
];
const loss = { index: 6, played, better, legal: 7, unseen: [], winning: 5, unsure: 0 };
const found = { done: true, ending: "lost", loss, judgement: "blunder" };
const nothing = { undone: [], stops: [], losing: [] };

function board(changes = {}, findings = {}) {
  const review = { ...found, ...nothing, ...findings };
  const table = { ways: [], ratings: {}, doomed: null, blockers: [], stuck: false };
  return { line: "game", branch: 18, winnable: 7, lost: 7, ...table, review, ...changes };
}

const said = (analysis, at) => remarksOf(analysis, at).map(({ id }) => id);
const drawn = (analysis, at) => marksOf(analysis, at).arrows.map((a) => `${a.tone} ${a.move}`);

test("the two moves are drawn and told only where they could be played", () => {
  assert.deepEqual(drawn(board(), 6), ["bad 3D-1", "good AC-F"]);
  assert.deepEqual(said(board(), 6), ["review-lost-at", "review-better-of"]);
  assert.deepEqual([drawn(board(), 7), said(board(), 7)], [[], ["review-lost-elsewhere"]]);
  assert.deepEqual(said(board({ line: "variation", branch: 6 }), 6), said(board(), 6));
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

const cause = {
  ...played,
  kind: "place-taken",
  code: "took",
  card: "3H",
  deprived: "3H",
  place: "4S",
  unseen: [],
};
const told = (analysis, at) =>
  remarksOf(analysis, at).map(({ id, more = [] }) => [id, ...more.map((each) => each.id)].join());

test("what the face-up cards showed leads, and the cause owns up to a face-down card", () => {
  const [first] = told(board({ cause }), 6);
  assert.equal(first, "review-lost-elsewhere,judgement-blunder-seen,cause-took");
  assert.deepEqual([...new Set(marksOf(board({ cause }), 6).doomed)], ["3H"]);
  assert.deepEqual(told(board({ cause }), 7), ["review-lost-elsewhere,cause-took"]);
  assert.deepEqual(told(board({ cause }), 8), ["review-stranded", "review-lost-elsewhere"]);
  const tried = board({ cause, line: "variation", branch: 4 });
  assert.deepEqual(told(tried, 7), ["review-variation-lost,cause-took"]);
  const unseen = board({ cause: { ...cause, unseen: ["3H"] } }, { loss: { ...loss, kept: true } });
  assert.deepEqual(told(unseen, 6), [
    "review-lost-elsewhere,judgement-blunder-unseen,cause-took,cause-face-down",
    "review-better-of",
    "review-kept",
  ]);
});

test("a card that is not stranded needs its place only in the win", () => {
  const need = (card) => remarksOf(board({ cause: { ...cause, card } }), 7)[0].more[0].values.need;
  assert.deepEqual([need("3H"), need("QC")], ["sure", "win"]);
});

test("a step says which of its cards were face down, or else that its proof peeked", () => {
  const step = (unseen, peeked) => {
    const why = { facts: [{ code: "stranded", card: "3H" }], unseen, peeked };
    return said(board({ cause, line: "why", why }), 7).slice(1);
  };
  assert.deepEqual(step(["3H"], true), ["steps-face-down"]);
  assert.deepEqual([step([], true), step([], false)], [["steps-peeked"], []]);
});

test("bad luck names the face-down cards", () => {
  const unlucky = board({ cause }, { judgement: "bad-luck", loss: { ...loss, unseen: ["9S"] } });
  const { id, values } = remarksOf(unlucky, 6)[2];
  assert.deepEqual([id, values], ["judgement-bad-luck-unseen", { cards: ["9S"] }]);
});

test("a step of Show me why marks every card that it names, and only the loser in red", () => {
  const facts = [
    { code: "could-go", card: "3H", place: "4C" },
    { code: "blocked", card: "3H", place: "4C", other: "9S" },
  ];
  const step = board({ cause, line: "why", why: { facts, wait: null, unseen: [] } });
  const { doomed, needed, blockers, losing } = marksOf(step, 7);
  assert.deepEqual([doomed[0], needed[0], blockers, losing], ["3H", "4C", ["9S"], []]);
  assert.deepEqual(told(step, 7), ["because-could-go,because-blocked"]);
  const first = {
    facts: [
      { code: "lost", move: played },
      { code: "cause", card: "3H" },
    ],
  };
  assert.deepEqual(marksOf(board({ cause, line: "why", why: first }), 7).losing, ["3D"]);
});

test("the card whose move lost is never starred as a place", () => {
  assert.deepEqual(marksOf(board({ cause: { ...cause, place: "3D" } }), 6).needed, []);
  assert.deepEqual(marksOf(board({ cause: { ...cause, place: "4C" } }), 6).needed, ["4C"]);
});

test("a win says how short it could have been, whether that makes par, and where", () => {
  const stretches = [
    { start: 9, end: 13 },
    { start: 2, end: 4 },
  ];
  const win = (par, short = []) => {
    const waste = { length: 90, par, stretches, short };
    const written = { first: 1, moves: Array(99).fill(played), wasted: [11] };
    return board({ played: 95, written }, { ending: "won", loss: null, judgement: null, waste });
  };
  const summaries = [95, 90, 89, null].map((par) => told(win(par), 0)[0].split(",")[1]);
  assert.deepEqual(summaries, [
    "review-par-made",
    "review-par-within",
    "review-par-beyond",
    undefined,
  ]);
  assert.deepEqual(told(win(90), 2), ["review-circle"]);
  assert.equal(remarksOf(win(90), 2)[0].values.rank, 2);
  assert.deepEqual(told(win(90, [better]), 9), ["review-shortcut,review-instead"]);
  assert.deepEqual(told(win(90, Array(8).fill(better)), 9), ["review-shortcut,review-needless"]);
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
  const undone = [{ index: 2, move: "9S-7" }];
  const win = board(
    {},
    { ending: "won", loss: null, judgement: null, losing: [played], undone, stops: [2, 3] },
  );
  assert.deepEqual(said(win, 2), ["review-crossroads-here", "review-undone"]);
  assert.deepEqual(said(win, 3), ["review-crossroads-here"]);
});

test("a loss across an unknown stretch blames no move", () => {
  const unknown = { loss: null, judgement: null };
  assert.deepEqual(said(board({ winnable: 3 }, unknown), 5), ["review-slipped-unseen"]);
  assert.deepEqual(said(board({ winnable: 0 }, unknown), 5), ["review-ends-lost"]);
});
