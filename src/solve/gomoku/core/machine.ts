// All that the two compilers do differently. This is TypeScript's half, and assembly/gomoku/machine.ts takes its
// place in WebAssembly. The other files of this folder keep to what both languages share.
import { EMBEDDINGS, LANES } from './layout.js';

/** An engine's memory, and what it asks of the rules. */
export interface Machine {
  readonly words: Int32Array;
  readonly lanes: Int16Array;
  readonly bytes: Uint8Array;
  learnLine(code: number): number;
  isFoul(index: number): number;
}

let machine: Machine;
let words: Int32Array;
let lanes: Int16Array;

/** Says which engine the calls that follow are for. */
export function runOn(next: Machine): void {
  machine = next;
  ({ words, lanes } = next);
}

export function read(table: i32, index: i32): i32 {
  return words[table + index];
}

export function write(table: i32, index: i32, word: i32): void {
  words[table + index] = word;
}

export function writeLane(vector: i32, lane: i32, value: i32): void {
  lanes[2 * vector + lane] = value;
}

export function writeByte(table: i32, index: i32, value: i32): void {
  machine.bytes[4 * table + index] = value;
}

export function copy(to: i32, from: i32, count: i32): void {
  words.copyWithin(to, from, from + count);
}

export function dot(one: i32, other: i32): i32 {
  const all = lanes;
  let sum = 0;
  for (let a = 2 * one, b = 2 * other, end = a + LANES; a < end; a += 2, b += 2)
    sum = (sum + all[a] * all[b] + all[a + 1] * all[b + 1]) | 0;
  return sum;
}

/** Sets `features` to the rectified sum of four kinds' embeddings, and keeps the sum in `total` up to date. */
export function activate(features: i32, total: i32, a: i32, b: i32, c: i32, d: i32): void {
  const all = lanes;
  for (let lane = 0; lane < LANES; lane++) {
    const at = 2 * EMBEDDINGS + lane;
    const sum = all[at + a * LANES] + all[at + b * LANES] + all[at + c * LANES] + all[at + d * LANES];
    const feature = sum & ~(sum >> 31);
    all[2 * total + lane] += feature - all[2 * features + lane];
    all[2 * features + lane] = feature;
  }
}

export function learnLine(code: i32): i32 {
  return machine.learnLine(code);
}

export function isFoul(index: i32): i32 {
  return machine.isFoul(index);
}
