// WebAssembly's half of src/solve/gomoku/core/machine.ts, which says what these do. The build puts it in that one's place.
// The loops over a vector are unrolled for 32 cell channels, 8 line channels and 32 hidden units.
import { HIDDEN, LINE_POLICIES, LINE_SUMS_AT, POLICY } from '../../src/solve/gomoku/core/layout';
import {
  CELL_CHANNELS,
  EMBEDDING_LANES,
  FEATURE_BITS,
  FEATURE_LANES,
  LINE_CHANNELS,
  LINE_POOL_BITS,
  POOLED_LANES,
  ZERO_BIT,
} from '../../src/solve/gomoku/core/shape';

export declare function learnLine(code: i32): i32;
export declare function isFoul(index: i32): i32;

// In bytes, for one view.
const CELL: i32 = 2 * CELL_CHANNELS;
const LINE: i32 = 2 * LINE_CHANNELS;
const EMBEDDING: i32 = 2 * EMBEDDING_LANES;
const FEATURE: i32 = 2 * FEATURE_LANES;
const POOL: i32 = 2 * POOLED_LANES;
const LINE_SUMS: i32 = LINE_SUMS_AT << 2;

export function read(table: i32, index: i32): i32 {
  return load<i32>((table << 2) + (index << 2));
}

export function write(table: i32, index: i32, word: i32): void {
  store<i32>((table << 2) + (index << 2), word);
}

export function writeByte(table: i32, index: i32, value: i32): void {
  store<u8>((table << 2) + index, value);
}

export function copy(to: i32, from: i32, count: i32): void {
  memory.copy(to << 2, from << 2, count << 2);
}

export function placeOfGreatest(first: i32, count: i32): i32 {
  const start = first << 2;
  const end = start + (count << 2);
  let most = i32x4.splat(i32.MIN_VALUE);
  v128.store(end, most);
  for (let at = start; at < end; at += 16) most = i32x4.max_s(most, v128.load(at));
  most = i32x4.max_s(most, i32x4.shuffle(most, most, 2, 3, 0, 1));
  most = i32x4.max_s(most, i32x4.shuffle(most, most, 1, 0, 3, 2));
  let at = start;
  while (!v128.any_true(i32x4.eq(v128.load(at), most))) at += 16;
  return ((at - start) >> 2) + ctz(i32x4.bitmask(i32x4.eq(v128.load(at), most)));
}

export function addEmbedding(to: i32, from: i32): void {
  for (let at = 0; at < EMBEDDING; at += 16)
    v128.store((to << 2) + at, i32x4.add(v128.load((to << 2) + at), v128.load((from << 2) + at)));
}

/** Where the line of a direction starts, in an array that has both views' channels for each line. */
// @inline
function lineAt(lines: i32, direction: i32): i32 {
  return ((lines >> (8 * direction)) & 255) * 2 * LINE;
}

// @inline
function sumOfFour(a: i32, b: i32, c: i32, d: i32, at: i32): v128 {
  return i32x4.add(
    i32x4.add(v128.load(a + at), v128.load(b + at)),
    i32x4.add(v128.load(c + at), v128.load(d + at)),
  );
}

/** Rectifies a sum, puts it so far into a cell's features, and adds to a total what it gains on the older ones. */
// @inline
function rectify(sum: v128, zero: v128, features: i32, older: i32, at: i32, total: i32): void {
  const feature = i16x8.sub_sat_u(sum, zero);
  v128.store(total, i32x4.add(v128.load(total), i32x4.sub(feature, v128.load(older + at))));
  v128.store(features + at, feature);
}

// @inline
function activateView(
  view: i32,
  features: i32,
  older: i32,
  sums: i32,
  lines: i32,
  a: i32,
  b: i32,
  c: i32,
  d: i32,
): void {
  const zero = i32x4.splat(0x10001 << ZERO_BIT);
  const at = view * EMBEDDING;
  const to = view * FEATURE;
  const total = sums + view * POOL;
  rectify(sumOfFour(a, b, c, d, at), zero, features, older, to, total);
  rectify(sumOfFour(a, b, c, d, at + 16), zero, features, older, to + 16, total + 16);
  rectify(sumOfFour(a, b, c, d, at + 32), zero, features, older, to + 32, total + 32);
  rectify(sumOfFour(a, b, c, d, at + 48), zero, features, older, to + 48, total + 48);
  const shared = sumOfFour(a, b, c, d, at + CELL);
  const own = at + CELL + LINE;
  const totals = sums + LINE_SUMS + view * LINE;
  rectify(i32x4.add(shared, v128.load(a + own)), zero, features, older, to + CELL, lineAt(lines, 0) + totals);
  rectify(
    i32x4.add(shared, v128.load(b + own)),
    zero,
    features,
    older,
    to + CELL + LINE,
    lineAt(lines, 1) + totals,
  );
  rectify(
    i32x4.add(shared, v128.load(c + own)),
    zero,
    features,
    older,
    to + CELL + 2 * LINE,
    lineAt(lines, 2) + totals,
  );
  rectify(
    i32x4.add(shared, v128.load(d + own)),
    zero,
    features,
    older,
    to + CELL + 3 * LINE,
    lineAt(lines, 3) + totals,
  );
}

export function activate(
  features: i32,
  older: i32,
  sums: i32,
  lines: i32,
  a: i32,
  b: i32,
  c: i32,
  d: i32,
): void {
  activateView(0, features << 2, older << 2, sums << 2, lines, a << 2, b << 2, c << 2, d << 2);
  activateView(1, features << 2, older << 2, sums << 2, lines, a << 2, b << 2, c << 2, d << 2);
}

function partnersOf(channels: v128): v128 {
  return i32x4.shuffle(channels, channels, 2, 3, 0, 1);
}

function lesserOf(channels: v128): v128 {
  return i16x8.min_s(channels, partnersOf(channels));
}

export function poolLines(sums: i32, count: i32): void {
  const start = sums << 2;
  let first = i16x8.splat(0);
  let second = first;
  for (let at = start; at < start + count * 2 * LINE; at += 2 * LINE) {
    first = i16x8.add(first, lesserOf(v128.load(at, LINE_SUMS)));
    second = i16x8.add(second, lesserOf(v128.load(at, LINE_SUMS + LINE)));
  }
  v128.store(start, i16x8.shl(first, LINE_POOL_BITS), CELL);
  v128.store(start, i16x8.shl(second, LINE_POOL_BITS), POOL + CELL);
}

function narrowed(low: v128, high: v128, shift: i32): v128 {
  return i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift));
}

export function applyBlock(
  to: i32,
  from: i32,
  count: i32,
  weights: i32,
  biases: i32,
  shift: i32,
  least: i32,
): void {
  let a = v128.load(biases << 2);
  let b = v128.load(biases << 2, 16);
  let c = v128.load(biases << 2, 32);
  let d = v128.load(biases << 2, 48);
  for (let at = from << 2, row = weights << 2; at < (from + count) << 2; at += 4, row += 64) {
    const pair = v128.load32_splat(at);
    a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(row)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(row, 16)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(row, 32)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(row, 48)));
  }
  const floor = i16x8.splat(<i16>least);
  v128.store(to << 2, i16x8.max_s(narrowed(a, b, shift), floor));
  v128.store(to << 2, i16x8.max_s(narrowed(c, d, shift), floor), 16);
}

function products(one: i32, other: i32): v128 {
  return i32x4.dot_i16x8_s(v128.load(one), v128.load(other));
}

/** Of 32 lanes. */
function longProducts(one: i32, other: i32): v128 {
  const low = i32x4.add(products(one, other), products(one + 16, other + 16));
  return i32x4.add(low, i32x4.add(products(one + 32, other + 32), products(one + 48, other + 48)));
}

function totalOf(sums: v128): i32 {
  const halves = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

export function dotHidden(weights: i32): i32 {
  return totalOf(longProducts(HIDDEN << 2, weights << 2));
}

function weighLine(sums: i32, at: i32, gains: v128): void {
  const partners = partnersOf(v128.load((sums << 2) + at, LINE_SUMS));
  const low = i32x4.extmul_low_i16x8_s(gains, partners);
  const high = i32x4.extmul_high_i16x8_s(gains, partners);
  v128.store(at, narrowed(low, high, FEATURE_BITS), LINE_POLICIES << 2);
}

export function weighLines(sums: i32, count: i32): void {
  const first = v128.load((POLICY << 2) + CELL);
  const second = v128.load((POLICY << 2) + POOL + CELL);
  for (let at = 0; at < count * 2 * LINE; at += 2 * LINE) {
    weighLine(sums, at, first);
    weighLine(sums, at + LINE, second);
  }
}

function rateLine(features: i32, lines: i32, direction: i32): v128 {
  const at = features + CELL + direction * LINE;
  const weights = lineAt(lines, direction) + (LINE_POLICIES << 2);
  return i32x4.add(products(at, weights), products(at + FEATURE, weights + LINE));
}

export function rate(features: i32, lines: i32): i32 {
  const at = features << 2;
  let sums = i32x4.add(longProducts(at, POLICY << 2), longProducts(at + FEATURE, (POLICY << 2) + POOL));
  sums = i32x4.add(sums, i32x4.add(rateLine(at, lines, 0), rateLine(at, lines, 1)));
  sums = i32x4.add(sums, i32x4.add(rateLine(at, lines, 2), rateLine(at, lines, 3)));
  return totalOf(sums);
}
