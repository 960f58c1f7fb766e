/** The bits of X in a word of folded cells. */
// biome-ignore lint/correctness/noPrecisionLoss: AssemblyScript reads this as a u64.
export const X_BITS: u64 = 0x5555555555555555;

export function none(): v128 {
  return i64x2.splat(0);
}

export function all(): v128 {
  return i64x2.splat(-1);
}

/** Packs four vectors of cells into one, two bits a cell, the first lowest. x86 has no byte shift, hence i16. */
export function fold(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.or(v128.or(a, i16x8.shl(b, 2)), v128.or(i16x8.shl(c, 4), i16x8.shl(d, 6)));
}

export function or4(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.or(v128.or(a, b), v128.or(c, d));
}

export function largest(a: v128, b: v128, c: v128, d: v128): v128 {
  return i8x16.max_u(i8x16.max_u(a, b), i8x16.max_u(c, d));
}

export function hasBadByte(cells: v128): bool {
  return v128.any_true(i8x16.sub_sat_u(cells, i8x16.splat(2)));
}

/** V8 rebuilds a constant vector at each use, but keeps this in a register. `small` is any value below 2^31. */
export function opaque(constant: v128, small: u32): v128 {
  return v128.or(constant, i32x4.splat(small >> 31));
}

/** It writes up to 15 bytes too many. For a short row that is far quicker than `memory.copy`, which calls out. */
export function copyBytes(to: usize, from: usize, length: u32): void {
  for (let at: u32 = 0; at < length; at += 16) v128.store(to + at, v128.load(from + at));
}
