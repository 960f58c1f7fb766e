// All that the two compilers do differently. This is TypeScript's half, and assembly/gomoku/machine.ts takes its
// place in WebAssembly. The other files of this folder keep to what both languages share.
// A word holds two lanes of 16 bits, so both views of a vector take as many words as one view has lanes.
import { HIDDEN, LINE_POLICIES, LINE_SUMS_AT, POLICY } from './layout.js';
import {
  BLOCK_UNITS,
  CELL_CHANNELS,
  EMBEDDING_LANES,
  FEATURE_BITS,
  FEATURE_LANES,
  HIDDEN_UNITS,
  LINE_CHANNELS,
  LINE_POOL_BITS,
  POOLED_LANES,
  ZERO_BIT,
} from './shape.js';

/** An engine's memory, and what it asks of the rules. */
export interface Machine {
  readonly words: Int32Array;
  readonly lanes: Int16Array;
  readonly bytes: Uint8Array;
  learnLine(code: number): number;
  isFoul(index: number): number;
}

const CELL_WORDS = CELL_CHANNELS / 2;
const LINE_WORDS = LINE_CHANNELS / 2;
/** An exclusive or with it leads from a line channel to its partner. */
const PARTNER = LINE_CHANNELS / 2;
const BOTH_LANES = 0x10001;
const BELOW_ZERO_BIT = (1 << ZERO_BIT) - 1;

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

export function writeByte(table: i32, index: i32, value: i32): void {
  machine.bytes[4 * table + index] = value;
}

export function copy(to: i32, from: i32, count: i32): void {
  words.copyWithin(to, from, from + count);
}

/** Where the greatest of so many words is. The four words after them may be overwritten. */
export function placeOfGreatest(first: i32, count: i32): i32 {
  let best = 0;
  for (let place = 1; place < count; place++) if (words[first + place] > words[first + best]) best = place;
  return best;
}

/** Adds one view's worth of an embedding to another. */
export function addEmbedding(to: i32, from: i32): void {
  const all = words;
  for (let word = 0; word < EMBEDDING_LANES / 2; word++) all[to + word] += all[from + word];
}

/**
 * Sets a cell's features from the embeddings of its four lines, and adds what they gain on the `older` ones to the sums
 * over the board and along `lines`. It works on both lanes of a word at once: a lane that has its ZERO_BIT keeps what is
 * below it.
 */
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
  const all = words;
  const toOlder = older - features;
  for (let view = 0; view < 2; view++) {
    let at = view * (EMBEDDING_LANES / 2);
    let to = features + view * (FEATURE_LANES / 2);
    for (let total = sums + view * (POOLED_LANES / 2), end = at + CELL_WORDS; at < end; at++, to++, total++) {
      const sum = all[a + at] + all[b + at] + all[c + at] + all[d + at];
      const feature = sum & (((sum >> ZERO_BIT) & BOTH_LANES) * BELOW_ZERO_BIT);
      all[total] += feature - all[to + toOlder];
      all[to] = feature;
    }
    for (let word = 0; word < LINE_WORDS; word++, at++, to++) {
      const shared = all[a + at] + all[b + at] + all[c + at] + all[d + at];
      const totals = sums + LINE_SUMS_AT + view * LINE_WORDS + word;
      for (let direction = 0; direction < 4; direction++) {
        const own = direction < 2 ? (direction === 0 ? a : b) : direction === 2 ? c : d;
        const sum = shared + all[own + at + LINE_WORDS];
        const feature = sum & (((sum >> ZERO_BIT) & BOTH_LANES) * BELOW_ZERO_BIT);
        const place = to + direction * LINE_WORDS;
        all[totals + ((lines >> (8 * direction)) & 255) * LINE_CHANNELS] += feature - all[place + toOlder];
        all[place] = feature;
      }
    }
  }
}

/** Sums, over all lines, the lesser of each channel and its partner. It is large only where a line has both. */
export function poolLines(sums: i32, count: i32): void {
  const all = lanes;
  const start = 2 * (sums + LINE_SUMS_AT);
  const end = start + 2 * count * LINE_CHANNELS;
  for (let view = 0; view < 2; view++) {
    for (let channel = 0; channel < PARTNER; channel++) {
      let sum = 0;
      for (let at = start + view * LINE_CHANNELS + channel; at < end; at += 2 * LINE_CHANNELS) {
        const one = all[at];
        const other = all[at + PARTNER];
        if ((one | other) !== 0) sum += Math.min(one, other);
      }
      const to = 2 * sums + view * POOLED_LANES + CELL_CHANNELS + channel;
      all[to] = sum << LINE_POOL_BITS;
      all[to + PARTNER] = sum << LINE_POOL_BITS;
    }
  }
}

/**
 * Works out BLOCK_UNITS units of a layer, none below `least`, from so many words of inputs.
 * The weights have a word for each word of inputs and each unit, the units side by side.
 */
export function applyBlock(
  to: i32,
  from: i32,
  count: i32,
  weights: i32,
  biases: i32,
  shift: i32,
  least: i32,
): void {
  const all = lanes;
  const end = 2 * (from + count);
  for (let unit = 0; unit < BLOCK_UNITS; unit++) {
    let sum = words[biases + unit];
    for (let at = 2 * from, weight = 2 * (weights + unit); at < end; at += 2, weight += 2 * BLOCK_UNITS)
      sum = (sum + all[at] * all[weight] + all[at + 1] * all[weight + 1]) | 0;
    all[2 * to + unit] = Math.max(least, Math.min(sum >> shift, 0x7fff));
  }
}

export function dotHidden(weights: i32): i32 {
  let sum = 0;
  for (let unit = 0; unit < HIDDEN_UNITS; unit++)
    sum = (sum + lanes[2 * HIDDEN + unit] * lanes[2 * weights + unit]) | 0;
  return sum;
}

/** Gives each line the weights by which the policy reads its cells: those of POLICY, times the partners' sums. */
export function weighLines(sums: i32, count: i32): void {
  const all = lanes;
  const end = 2 * count * LINE_CHANNELS;
  for (let lane = 0; lane < 2 * LINE_CHANNELS; lane++) {
    const view = lane < LINE_CHANNELS ? 0 : 1;
    const gain = all[2 * POLICY + view * POOLED_LANES + CELL_CHANNELS + (lane % LINE_CHANNELS)];
    for (let at = lane; at < end; at += 2 * LINE_CHANNELS) {
      const weight = (gain * all[2 * (sums + LINE_SUMS_AT) + (at ^ PARTNER)]) >> FEATURE_BITS;
      const fits = weight >= -0x8000 && weight <= 0x7fff;
      all[2 * LINE_POLICIES + at] = fits ? weight : 0x7fff ^ (weight >> 31);
    }
  }
}

/** Adds up the products of the lanes of so many words. Most features are zero. */
function dot(features: i32, weights: i32, count: i32): i32 {
  const all = words;
  let sum = 0;
  for (const end = features + count; features < end; features++, weights++) {
    const pair = all[features];
    if (pair === 0) continue;
    const weight = all[weights];
    sum = (sum + (pair & 0xffff) * ((weight << 16) >> 16) + (pair >> 16) * (weight >> 16)) | 0;
  }
  return sum;
}

/** A cell's features, times the policy's weights for the board and for the cell's lines. */
export function rate(features: i32, lines: i32): i32 {
  let sum = 0;
  for (let view = 0; view < 2; view++) {
    const first = features + view * (FEATURE_LANES / 2);
    sum += dot(first, POLICY + view * (POOLED_LANES / 2), CELL_WORDS);
    for (let direction = 0; direction < 4; direction++) {
      const weights = LINE_POLICIES + ((lines >> (8 * direction)) & 255) * LINE_CHANNELS + view * LINE_WORDS;
      sum += dot(first + CELL_WORDS + direction * LINE_WORDS, weights, LINE_WORDS);
    }
  }
  return sum | 0;
}

export function learnLine(code: i32): i32 {
  return machine.learnLine(code);
}

export function isFoul(index: i32): i32 {
  return machine.isFoul(index);
}
