// Converts the values at address 0 into cells: first each into a signed byte, in place, then the bytes into cells.
// It is a module of its own, so that a bundle that only validates leaves it out.
import { none, opaque, or4 } from './vectors';

// Adding 1.5 * 2^23 to a float, or 1.5 * 2^52 to a double, leaves the nearest whole number in its low bits.
const FLOAT_SHIFT: f32 = 12582912;
const DOUBLE_SHIFT: f64 = 6755399441055744;

/** Sixteen i32 as bytes. One that does not fit saturates, and so stays a value of no cell. */
function toBytes(a: v128, b: v128, c: v128, d: v128): v128 {
  return i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d));
}

/** Four floats as i32. A fraction, a large value or NaN comes out far from 0. */
function fromFloats(at: usize, shift: v128, far: v128): v128 {
  const values = v128.load(at);
  const shifted = f32x4.add(values, shift);
  return v128.bitselect(i32x4.sub(shifted, shift), far, f32x4.eq(f32x4.sub(shifted, shift), values));
}

/** Four i64 as i32, likewise. */
function fromLongs(low: v128, high: v128, far: v128): v128 {
  const lows = i32x4.shuffle(low, high, 0, 2, 4, 6);
  const highs = i32x4.shuffle(low, high, 1, 3, 5, 7);
  return v128.bitselect(lows, far, i32x4.eq(highs, i32x4.shr_s(lows, 31)));
}

/** Two doubles as i64, likewise. */
function fromDoubles(at: usize, shift: v128, far: v128): v128 {
  const values = v128.load(at);
  const shifted = f64x2.add(values, shift);
  return v128.bitselect(i64x2.sub(shifted, shift), far, f64x2.eq(f64x2.sub(shifted, shift), values));
}

function fourWide(at: usize, isFloat: bool, shift: v128, far: v128): v128 {
  return isFloat
    ? inline.always(
        fromLongs(
          inline.always(fromDoubles(at, shift, far)),
          inline.always(fromDoubles(at + 16, shift, far)),
          far,
        ),
      )
    : inline.always(fromLongs(v128.load(at), v128.load(at, 16), far));
}

function narrowWide(count: u32, isFloat: bool): void {
  const shift = f64x2.splat(DOUBLE_SHIFT);
  const far = i32x4.splat(100);
  for (let at: u32 = 0; at < count; at += 16) {
    const a = inline.always(fourWide(8 * at, isFloat, shift, far));
    const b = inline.always(fourWide(8 * at + 32, isFloat, shift, far));
    const c = inline.always(fourWide(8 * at + 64, isFloat, shift, far));
    const d = inline.always(fourWide(8 * at + 96, isFloat, shift, far));
    v128.store(at, inline.always(toBytes(a, b, c, d)));
  }
}

export function narrowIntegers(count: u32, width: u32): void {
  if (width === 8) narrowWide(count, false);
  for (let at: u32 = 0; width === 4 && at < count; at += 16) {
    const from = 4 * at;
    v128.store(
      at,
      inline.always(toBytes(v128.load(from), v128.load(from, 16), v128.load(from, 32), v128.load(from, 48))),
    );
  }
  for (let at: u32 = 0; width === 2 && at < count; at += 16)
    v128.store(at, i8x16.narrow_i16x8_s(v128.load(2 * at), v128.load(2 * at, 16)));
}

/** Takes floats for as long as they are all +0 or 1, as planes are, and returns how many it took. */
function narrowSimpleFloats(count: u32): u32 {
  const one = opaque(f32x4.splat(1), count);
  let at: u32 = 0;
  for (; at < count; at += 16) {
    const a = v128.load(4 * at);
    const b = v128.load(4 * at, 16);
    const c = v128.load(4 * at, 32);
    const d = v128.load(4 * at, 48);
    const isOneA = i32x4.eq(a, one);
    const isOneB = i32x4.eq(b, one);
    const isOneC = i32x4.eq(c, one);
    const isOneD = i32x4.eq(d, one);
    const others = inline.always(
      or4(v128.andnot(a, isOneA), v128.andnot(b, isOneB), v128.andnot(c, isOneC), v128.andnot(d, isOneD)),
    );
    if (v128.any_true(others)) break;
    v128.store(at, i8x16.abs(inline.always(toBytes(isOneA, isOneB, isOneC, isOneD))));
  }
  return at;
}

export function narrowFloats(count: u32, width: u32): void {
  if (width === 8) {
    narrowWide(count, true);
    return;
  }
  const done = narrowSimpleFloats(count);
  const shift = opaque(f32x4.splat(FLOAT_SHIFT), count);
  const far = opaque(i32x4.splat(100), count);
  for (let at = done; at < count; at += 16) {
    const a = inline.always(fromFloats(4 * at, shift, far));
    const b = inline.always(fromFloats(4 * at + 16, shift, far));
    const c = inline.always(fromFloats(4 * at + 32, shift, far));
    const d = inline.always(fromFloats(4 * at + 48, shift, far));
    v128.store(at, inline.always(toBytes(a, b, c, d)));
  }
}

/**
 * Turns -1 into 2, if `isSigned`, and any other value that is no cell's into 255.
 * False if both 2 and -1 occur, which they may not on one board; the caller then looks at each board.
 */
export function readValues(count: u32, isSigned: bool): bool {
  v128.store(count, none());
  const two = opaque(i8x16.splat(2), count);
  const minusOne = opaque(i8x16.splat(isSigned ? -1 : 2), count);
  let twos = none();
  let minusOnes = none();
  for (let at: u32 = 0; at < count; at += 16) {
    const values = v128.load(at);
    const isMinusOne = i8x16.eq(values, minusOne);
    twos = v128.or(twos, i8x16.eq(values, two));
    minusOnes = v128.or(minusOnes, isMinusOne);
    const cells = v128.bitselect(two, values, isMinusOne);
    v128.store(at, v128.or(cells, i8x16.gt_u(cells, two)));
  }
  return !(isSigned && v128.any_true(twos) && v128.any_true(minusOnes));
}

/** Cells from their planes, of which exactly one must be 1 and the others 0. */
function cellsOf(x: v128, o: v128, empty: v128, one: v128): v128 {
  const sum = i8x16.add_sat_u(i8x16.add_sat_u(x, o), empty);
  return v128.or(i8x16.add(x, i8x16.add(o, o)), i8x16.ne(sum, one));
}

/** The plane of empty cells, where the tensor has none. */
function neither(x: v128, o: v128, one: v128): v128 {
  return i8x16.sub_sat_u(one, v128.or(x, o));
}

export function readPlanesFirst(
  to: usize,
  boards: u32,
  size: u32,
  planes: u32,
  x: u32,
  o: u32,
  empty: i32,
): void {
  const one = opaque(i8x16.splat(1), size);
  for (let board: u32 = 0; board < boards; board++) {
    const from = board * planes * size;
    for (let at: u32 = 0; at < size; at += 16) {
      const xs = v128.load(from + x * size + at);
      const os = v128.load(from + o * size + at);
      const empties = empty < 0 ? inline.always(neither(xs, os, one)) : v128.load(from + empty * size + at);
      v128.store(to + board * size + at, inline.always(cellsOf(xs, os, empties, one)));
    }
  }
}

/** One plane of sixteen cells, whose places among the bytes from `from` are `picks`. */
function gather(from: usize, planes: u32, picks: v128): v128 {
  let plane = none();
  let left = picks;
  for (let vector: u32 = 0; vector < planes; vector++) {
    plane = v128.or(plane, i8x16.swizzle(v128.load(from + 16 * vector), left));
    left = i8x16.sub(left, i8x16.splat(16));
  }
  return plane;
}

export function readPlanesLast(to: usize, count: u32, planes: u32, x: u32, o: u32, empty: i32): void {
  const one = i8x16.splat(1);
  let firsts = none();
  for (let plane: u32 = 0; plane < planes; plane++)
    firsts = i8x16.add(firsts, i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
  for (let at: u32 = 0; at < count; at += 16) {
    const xs = inline.always(gather(at * planes + x, planes, firsts));
    const os = inline.always(gather(at * planes + o, planes, firsts));
    const empties =
      empty < 0 ? inline.always(neither(xs, os, one)) : gather(at * planes + empty, planes, firsts);
    v128.store(to + at, inline.always(cellsOf(xs, os, empties, one)));
  }
}
