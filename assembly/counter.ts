// The census's hot loop. It is a module of its own, so that a bundle that only validates leaves it out.
// Memory from address 0 holds an i32 for each subset of some things, at least four entries.

/** In bytes: what stays in the nearest cache, and in the next, while all the passes within it run. */
const NEAR_TILE: u32 = 1 << 13;
const FAR_TILE: u32 = 1 << 19;

/** Replaces each entry with the sum over its own subsets. */
export function sumSubsets(bits: u32): void {
  inline.always(gatherSubsets(bits, false));
}

/** Replaces each entry with the OR over its own subsets. */
export function uniteSubsets(bits: u32): void {
  inline.always(gatherSubsets(bits, true));
}

function gatherSubsets(bits: u32, isUnion: bool): void {
  const bytes: u32 = 4 << bits;
  const near = min(bytes, NEAR_TILE);
  const far = min(bytes, FAR_TILE);
  for (let start: u32 = 0; start < bytes; start += near) {
    const end = start + near;
    inline.always(withinVectors(start, end, isUnion));
    inline.always(across(start, end, 16, isUnion));
    if (end % far === 0) inline.always(across(end - far, end, near, isUnion));
  }
  inline.always(across(0, bytes, far, isUnion));
}

function join(a: v128, b: v128, isUnion: bool): v128 {
  return isUnion ? v128.or(a, b) : i32x4.add(a, b);
}

function withinVectors(start: u32, end: u32, isUnion: bool): void {
  for (let at = start; at < end; at += 16) {
    const entries = v128.load(at);
    const pairs = inline.always(join(entries, i64x2.shl(entries, 32), isUnion));
    v128.store(at, inline.always(join(pairs, i64x2.shuffle(i64x2.splat(0), pairs, 0, 2), isUnion)));
  }
}

/** Handles the bits worth `firstGap` bytes and more, two to a pass, as memory is what limits it. */
function across(start: u32, end: u32, firstGap: u32, isUnion: bool): void {
  let gap = firstGap;
  for (; gap * 4 <= end - start; gap *= 4) {
    for (let block = start; block < end; block += 4 * gap) {
      for (let at = block; at < block + gap; at += 16) {
        const neither = v128.load(at);
        const low = inline.always(join(v128.load(at + gap), neither, isUnion));
        const high = v128.load(at + 2 * gap);
        const both = inline.always(join(v128.load(at + 3 * gap), high, isUnion));
        v128.store(at + gap, low);
        v128.store(at + 2 * gap, inline.always(join(high, neither, isUnion)));
        v128.store(at + 3 * gap, inline.always(join(both, low, isUnion)));
      }
    }
  }
  if (gap === end - start) return;
  for (let at = start; at < start + gap; at += 16) {
    v128.store(at + gap, inline.always(join(v128.load(at + gap), v128.load(at), isUnion)));
  }
}
