// The census's hot loop. It is a module of its own, so that a bundle that only validates leaves it out.

/** Entries that stay in cache while all the passes within them run. */
const TILE: u32 = 1 << 14;

/**
 * Memory from address 0 holds an i32 for each subset of `bits` things, at least four entries.
 * Replaces each with the sum over its own subsets.
 */
export function sumSubsets(bits: u32): void {
  const bytes: u32 = 4 << bits;
  const tile = min(bytes, 4 * TILE);
  for (let start: u32 = 0; start < bytes; start += tile) {
    sumWithinVectors(start, start + tile);
    sumAcross(start, start + tile, 16);
  }
  sumAcross(0, bytes, tile);
}

function sumWithinVectors(start: u32, end: u32): void {
  for (let at = start; at < end; at += 16) {
    const entries = v128.load(at);
    const pairs = i32x4.add(entries, i64x2.shl(entries, 32));
    v128.store(at, i32x4.add(pairs, i64x2.shuffle(i64x2.splat(0), pairs, 0, 2)));
  }
}

/** Handles the bits worth `firstGap` bytes and more, two to a pass, as memory is what limits it. */
function sumAcross(start: u32, end: u32, firstGap: u32): void {
  let gap = firstGap;
  for (; gap * 4 <= end - start; gap *= 4) {
    for (let block = start; block < end; block += 4 * gap) {
      for (let at = block; at < block + gap; at += 16) {
        const neither = v128.load(at);
        const low = i32x4.add(v128.load(at + gap), neither);
        const high = v128.load(at + 2 * gap);
        v128.store(at + gap, low);
        v128.store(at + 2 * gap, i32x4.add(high, neither));
        v128.store(at + 3 * gap, i32x4.add(v128.load(at + 3 * gap), i32x4.add(high, low)));
      }
    }
  }
  if (gap === end - start) return;
  for (let at = start; at < start + gap; at += 16) {
    v128.store(at + gap, i32x4.add(v128.load(at + gap), v128.load(at)));
  }
}
