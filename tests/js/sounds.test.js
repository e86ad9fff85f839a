import assert from "node:assert/strict";
import test from "node:test";
import { soundsOf } from "../../web/actions/sounding.js";
import { preview } from "../../web/board/selection.js";
import { SOUND_NAMES, samplesOf } from "../../web/ui/sound-waves.js";
import { playSound } from "../../web/ui/sounds.js";
import { ALASKA_2 } from "./tables.js";

test("each sound can be heard, never clips, and ends in silence", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const peak = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  for (const name of SOUND_NAMES) {
    const samples = samplesOf(name, random);
    assert.ok(peak(samples) > 0.1 && peak(samples) < 0.8, name);
    assert.ok(peak(samples.slice(-100)) < 0.002, name);
  }
});

test("each change of the table has its sound, and a won game that is only opened has none", () => {
  const start = { ...ALASKA_2, id: "a", deal: "2", stage: "game", state: "playing", length: 0 };
  const heard = (before, after) => soundsOf(before, after).map(([name]) => name);
  const moved = preview(start, "QH-2");
  const turned = { ...moved, columns: moved.columns.with(3, { hidden: 2, cards: ["2C"] }) };
  const won = { ...turned, state: "won" };
  assert.deepEqual(heard(start, moved), ["slide"]);
  assert.deepEqual(heard(moved, turned), ["flip"]);
  assert.deepEqual(heard(turned, start), ["slide", "flip"]);
  assert.deepEqual(heard(start, preview(start, "AS-F")), ["home"]);
  assert.deepEqual(heard(turned, { ...start, id: "b", deal: "3" }), ["shuffle", "deal"]);
  assert.deepEqual(heard(turned, won), ["win"]);
  assert.deepEqual([heard(null, won), heard(won, won)], [[], []]);
});

test("a sound that the browser refuses or holds back is never played, and silence does not last", async (context) => {
  let [now, started, resume] = [0, 0, () => Promise.reject(new Error("refused"))];
  context.mock.method(performance, "now", () => now);
  const made = [];
  const audioSession = { type: "auto" };
  Object.defineProperty(globalThis, "navigator", { value: { audioSession } });
  Object.assign(globalThis, {
    window: { setTimeout() {} },
    AudioContext: class {
      number = made.push(this);
      state = "running";
      resume = () => resume();
      close = () => Promise.reject(new Error("closed"));
    },
    AudioBuffer: class {
      copyToChannel() {}
    },
    AudioBufferSourceNode: class {
      connect() {}
      start = () => started++;
    },
  });
  await playSound("slide");

  const held = [];
  resume = () => new Promise((resolve) => held.push(resolve));
  const waiting = ["slide", "flip", "home"].map((name) => playSound(name));
  now = 5000;
  for (const release of held) release();
  await Promise.all(waiting);
  assert.equal(started, 0);

  resume = async () => {};
  await Promise.all([playSound("slide"), playSound("slide")]);
  assert.deepEqual([started, audioSession.type], [1, "ambient"]);

  // An iPhone leaves it interrupted: after saying that it has resumed, or without ever answering.
  resume = async () => Object.assign(made.at(-1), { state: "interrupted" });
  await playSound("flip");
  assert.equal(started, 1);
  resume = async () => {};
  await playSound("flip");
  Object.assign(made.at(-1), { state: "interrupted", resume: () => new Promise(() => {}) });
  await playSound("home");
  assert.deepEqual([started, made.length], [3, 4]);
});
