// Arrays of floats, by their addresses. Every length is a multiple of four.

export const FLOAT: i32 = 4;
export const ZEROS = f32x4.splat(0);

/** The runtime frees nothing, so new memory is zero. */
export function floats(count: i32): i32 {
  return <i32>heap.alloc(count * FLOAT);
}

export function clear(array: i32, count: i32): void {
  memory.fill(array, 0, count * FLOAT);
}

export function addVector(address: i32, amounts: v128): void {
  v128.store(address, f32x4.add(v128.load(address), amounts));
}

export function addFloat(address: i32, amount: f32): void {
  store<f32>(address, load<f32>(address) + amount);
}

/** Adds one array to another, so many times. */
// @inline
export function addTimes(to: i32, from: i32, times: f32, count: i32): void {
  const factor = f32x4.splat(times);
  for (let at = 0; at < count * FLOAT; at += 16) addVector(to + at, f32x4.mul(v128.load(from + at), factor));
}

export function total(sums: v128): f32 {
  const halves = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** `sums`, with the products of two arrays added. */
// @inline
export function withProducts(sums: v128, one: i32, other: i32, count: i32): v128 {
  for (let at = 0; at < count * FLOAT; at += 16)
    sums = f32x4.add(sums, f32x4.mul(v128.load(one + at), v128.load(other + at)));
  return sums;
}

export function dot(one: i32, other: i32, count: i32): f32 {
  return total(withProducts(ZEROS, one, other, count));
}
