// Plays moves by taps that scatter as a finger's do, through the board's own geometry and judgement.
// tests/test_taps.py gives it real games, and reads what it counts.

import { readFileSync } from "node:fs";
import { aimAt, isSqueezed } from "../../web/board/aim.js";
import { outcomeOf } from "../../web/board/intent.js";
import { landing, placeOf } from "../../web/board/layout.js";
import { emptyState } from "../../web/board/state.js";
import { centre, laidOut } from "./tables.js";

const MOST_TAPS = 8;
const PHONES = ["320×568", "375×667", "667×375"];
const { deviation, tries, steps } = JSON.parse(readFileSync(0, "utf8"));

let seed = 1;
const random = () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};
const slip = () =>
  deviation * Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());

/** Tap until some move is played. */
function tapOut(snapshot, move, screen, count) {
  const [card, target] = move.split("-");
  const state = { ...emptyState(), snapshot, options: { oneTap: true } };
  for (let taps = 0; taps < MOST_TAPS; taps++) {
    const layout = laidOut(snapshot, screen, { spread: state.spread });
    const box = state.selected === card ? landing(layout, card, target) : placeOf(layout, card);
    const { x, y } = centre(box);
    const aim = aimAt(layout, { x: x + slip(), y: y + slip() });
    const press = { ...aim, seen: true, squeezed: isSqueezed(layout, aim.target) };
    const outcome = outcomeOf(press, state, null);
    count.taps++;
    if ("spread" in outcome) {
      state.spread = outcome.spread;
      count.spreads++;
    } else state.selected = outcome.select ?? null;
    const [moved, to] = outcome.play?.split("-") ?? [];
    if (snapshot.legal[moved]?.includes(to)) return outcome.play === move ? "right" : "wrong";
  }
  return "unplayed";
}

const counts = PHONES.map((screen) => {
  const count = { taps: 0, spreads: 0, right: 0, wrong: 0, unplayed: 0 };
  for (const { snapshot, move } of steps) {
    for (let turn = 0; turn < tries; turn++) count[tapOut(snapshot, move, screen, count)]++;
  }
  return [screen, count];
});
console.log(JSON.stringify(Object.fromEntries(counts)));
