import assert from "node:assert/strict";
import test from "node:test";
import { Session } from "../../web/session/session.js";
import { ALASKA_2 } from "./tables.js";

globalThis.document = new EventTarget();
globalThis.window = new EventTarget();

const DEALT = { ...ALASKA_2, moves: 0, revision: 1 };

/** A session that shows a move ahead of Python, and each count of moves that it shows after that. */
function aheadOfPython() {
  const session = new Session({}, {}, {});
  const shown = [];
  session.adopt(DEALT);
  session.showAhead("QH-2");
  session.follow(({ moves }) => shown.push(moves));
  return { session, shown };
}

test("late news of the old position does not put a moved card back", () => {
  const { session, shown } = aheadOfPython();
  session.adopt({ ...DEALT, verdict: "winnable" });
  assert.deepEqual(shown, [1]);
});

test("a refused move is taken back, and stays so", () => {
  const { session, shown } = aheadOfPython();
  session.showTruth();
  session.adopt({ ...DEALT });
  assert.deepEqual(shown, [0, 0]);
});

test("a new position ends the move's preview, even if its revision comes round again", () => {
  const { session, shown } = aheadOfPython();
  session.adopt({ ...DEALT, revision: 2 });
  session.adopt({ ...DEALT }); // a new worker counts from the start
  assert.deepEqual(shown, [0, 0]);
});
