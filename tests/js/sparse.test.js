import assert from "node:assert/strict";
import test from "node:test";
import { pack, unpack } from "../../web/engine/sparse.js";

test("memory comes back whole, wherever its zeros are and whatever its length", () => {
  for (const length of [0, 1, 1024, 1025, 5000, 8192]) {
    for (const filled of [[], [0], [length - 1], [1023, 1024], [0, 2048, 3072, length - 1]]) {
      const memory = new Uint8Array(length);
      for (const index of filled) memory[index] = 1 + (index % 255);
      assert.deepEqual(unpack(pack(memory)), memory);
    }
  }
});

test("zeros take next to no room", () => {
  const memory = new Uint8Array(1e6).fill(7, 500_000, 501_000);
  assert.ok(pack(memory).byteLength < 4000);
});
