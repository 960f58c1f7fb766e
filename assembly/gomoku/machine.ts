// WebAssembly's half of src/solve/gomoku/core/machine.ts, which says what these do. The build puts it in that one's place.
import { EMBEDDINGS, VECTOR } from '../../src/solve/gomoku/core/layout';

export declare function learnLine(code: i32): i32;
export declare function isFoul(index: i32): i32;

export function read(table: i32, index: i32): i32 {
  return load<i32>((table + index) << 2);
}

export function write(table: i32, index: i32, word: i32): void {
  store<i32>((table + index) << 2, word);
}

export function writeLane(vector: i32, lane: i32, value: i32): void {
  store<i16>((vector << 2) + (lane << 1), value);
}

export function writeByte(table: i32, index: i32, value: i32): void {
  store<u8>((table << 2) + index, value);
}

export function copy(to: i32, from: i32, count: i32): void {
  memory.copy(to << 2, from << 2, count << 2);
}

export function dot(one: i32, other: i32): i32 {
  const a = one << 2;
  const b = other << 2;
  let sums = i32x4.dot_i16x8_s(v128.load(a), v128.load(b));
  sums = i32x4.add(sums, i32x4.dot_i16x8_s(v128.load(a, 16), v128.load(b, 16)));
  sums = i32x4.add(sums, i32x4.dot_i16x8_s(v128.load(a, 32), v128.load(b, 32)));
  sums = i32x4.add(sums, i32x4.dot_i16x8_s(v128.load(a, 48), v128.load(b, 48)));
  sums = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
}

/** Rectifies the sum of four vectors, puts it at `to`, and adds to the accumulator what that changed. */
function rectify(to: i32, total: i32, a: v128, b: v128, c: v128, d: v128): void {
  const feature = i16x8.max_s(i16x8.add(i16x8.add(a, b), i16x8.add(c, d)), i16x8.splat(0));
  v128.store(total, i16x8.add(v128.load(total), i16x8.sub(feature, v128.load(to))));
  v128.store(to, feature);
}

// Unrolled, since the offset of a load is free only if it is a constant.
export function activate(features: i32, total: i32, one: i32, two: i32, three: i32, four: i32): void {
  const a = (EMBEDDINGS + one * VECTOR) << 2;
  const b = (EMBEDDINGS + two * VECTOR) << 2;
  const c = (EMBEDDINGS + three * VECTOR) << 2;
  const d = (EMBEDDINGS + four * VECTOR) << 2;
  const to = features << 2;
  const sum = total << 2;
  inline.always(rectify(to, sum, v128.load(a), v128.load(b), v128.load(c), v128.load(d)));
  inline.always(
    rectify(to + 16, sum + 16, v128.load(a, 16), v128.load(b, 16), v128.load(c, 16), v128.load(d, 16)),
  );
  inline.always(
    rectify(to + 32, sum + 32, v128.load(a, 32), v128.load(b, 32), v128.load(c, 32), v128.load(d, 32)),
  );
  inline.always(
    rectify(to + 48, sum + 48, v128.load(a, 48), v128.load(b, 48), v128.load(c, 48), v128.load(d, 48)),
  );
}
