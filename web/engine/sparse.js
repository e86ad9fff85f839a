/**
 * Stores memory without its blocks of zeros, which are most of it. Unlike inflating, reading it
 * back is a plain copy. The form: the length, a flag for each block, and the flagged blocks.
 */

const BLOCK = 1024;
const HEADER = 4;

/** @param {Uint8Array} memory */
export function pack(memory) {
  const block = (/** @type {number} */ index) =>
    memory.subarray(index * BLOCK, (index + 1) * BLOCK);
  const flags = Uint8Array.from({ length: Math.ceil(memory.length / BLOCK) }, (_, index) =>
    Number(block(index).some(Boolean)),
  );
  let end = HEADER + flags.length;
  const packed = new Uint8Array(end + BLOCK * flags.reduce((sum, flag) => sum + flag, 0));
  new DataView(packed.buffer).setUint32(0, memory.length);
  packed.set(flags, HEADER);
  for (const [index, flag] of flags.entries()) {
    if (!flag) continue;
    packed.set(block(index), end);
    end += BLOCK;
  }
  return packed.buffer;
}

/** @param {ArrayBuffer} packed */
export function unpack(packed) {
  const length = new DataView(packed).getUint32(0);
  const flags = new Uint8Array(packed, HEADER, Math.ceil(length / BLOCK));
  const memory = new Uint8Array(flags.length * BLOCK);
  let offset = HEADER + flags.length;
  for (let first = flags.indexOf(1); first >= 0; ) {
    const gap = flags.indexOf(0, first);
    const end = gap < 0 ? flags.length : gap;
    memory.set(new Uint8Array(packed, offset, (end - first) * BLOCK), first * BLOCK);
    offset += (end - first) * BLOCK;
    first = flags.indexOf(1, end);
  }
  return memory.subarray(0, length);
}
