// The transposition table. A bucket has two entries: the one that took more work, and the latest.
//
// An entry is a u64: a tag, the work, and the score that each player is sure of. A short key is hashed one to one, so
// the bucket and the tag together are the whole key. Longer keys are kept in full, after the bucket's entries.
//
// Late positions are most of the probes, and are soon of no use. They have a small table of their own that stays in the
// processor's cache, and which keeps the latest two in each bucket.
import { FIRST_BUCKET_BITS, LATE_BUCKET_BITS, LATE_TABLE, TABLE } from '../../src/solve/proof/layout';
import { size, UNKNOWN } from './game';

const SCORE_BITS = 7;
const SCORE_MASK = (1 << SCORE_BITS) - 1;
/** Added to scores, so that an entry of zeros claims nothing. */
const BIAS = 64;
const WORK_SHIFT = 2 * SCORE_BITS;
const MOST_WORK = 15;
const TAG_SHIFT = WORK_SHIFT + 4;
const LONGEST_SHORT_KEY = FIRST_BUCKET_BITS + 64 - TAG_SHIFT;
/** A position with at most so many empty cells is late. */
const LATE_CELLS = 18;
// biome-ignore lint/correctness/noPrecisionLoss: AssemblyScript reads this as a u64.
const GOLDEN_RATIO: u64 = 0x9e3779b97f4a7c15;

let hasLongKeys = false;
let firstLatePly: i32 = 0;
let factor: u64 = 0;
let bucketBytes: u32 = 0;
let bucketBits: u32 = 0;
/** New entries until the table is half full. */
let room: i32 = 0;
let mostBytes: u32 = 0;
/** While the table grows, the part of it that is still as it was. */
let unsplitBytes: u32 = 0;

export function clearTable(keyBits: i32, byteLimit: u32): void {
  mostBytes = byteLimit;
  unsplitBytes = 0;
  hasLongKeys = keyBits > LONGEST_SHORT_KEY;
  const spare = hasLongKeys ? 0 : 64 - keyBits;
  factor = ((GOLDEN_RATIO >> spare) | 1) << spare;
  bucketBytes = hasLongKeys ? 48 : 16;
  bucketBits = FIRST_BUCKET_BITS;
  room = 1 << bucketBits;
  firstLatePly = hasLongKeys ? i32.MAX_VALUE : size - LATE_CELLS;
  if (!hasLongKeys) memory.fill(LATE_TABLE, 0, 16 << LATE_BUCKET_BITS);
  memory.fill(TABLE, 0, bucketBytes << bucketBits);
}

function hashOf(key: u64, more: u64): u64 {
  return (key + rotl(more * GOLDEN_RATIO, 32)) * factor;
}

/** Where a position's entry is or would be. It holds until the table grows. */
export function bucketOf(key: u64, more: u64, ply: i32): usize {
  const hash = inline.always(hashOf(key, more));
  const late = LATE_TABLE + 16 * <u32>(hash >> (64 - LATE_BUCKET_BITS));
  const main = TABLE + bucketBytes * <u32>(hash >> (64 - bucketBits));
  return select<usize>(late, main, ply >= firstLatePly);
}

function tagOf(hash: u64): u64 {
  return (hash << FIRST_BUCKET_BITS) >> TAG_SHIFT;
}

function longKeyOf(bucket: usize, slot: u32): usize {
  return bucket + 16 + 16 * slot;
}

function storeLongKey(bucket: usize, slot: u32, key: u64, more: u64): void {
  store<u64>(longKeyOf(bucket, slot), key);
  store<u64>(longKeyOf(bucket, slot), more, 8);
}

function holds(bucket: usize, slot: u32, hash: u64, key: u64, more: u64): bool {
  if (!hasLongKeys) return load<u64>(bucket + 8 * slot) >> TAG_SHIFT === tagOf(hash);
  return load<u64>(longKeyOf(bucket, slot)) === key && load<u64>(longKeyOf(bucket, slot), 8) === more;
}

/** A bound that settles whether the mover reaches the target, or UNKNOWN. */
export function lookUp(bucket: usize, key: u64, more: u64, target: i32): i32 {
  const hash = inline.always(hashOf(key, more));
  const first = select(load<i32>(bucket), 0, inline.always(holds(bucket, 0, hash, key, more)));
  const entry = select(load<i32>(bucket, 8), first, inline.always(holds(bucket, 1, hash, key, more)));
  const least = (entry & SCORE_MASK) - BIAS;
  const most = BIAS - ((entry >> SCORE_BITS) & SCORE_MASK);
  return select(least, select(most, UNKNOWN, most < target), least >= target);
}

/** Keeps the bound that a search of so many steps gave. */
export function remember(bucket: usize, key: u64, more: u64, target: i32, bound: i32, cost: i64): void {
  const hash = inline.always(hashOf(key, more));
  const work = min(MOST_WORK, (64 - <i32>clz(cost)) >> 1);
  let slot = <u32>inline.always(holds(bucket, 1, hash, key, more));
  let scores = 0;
  if (slot || inline.always(holds(bucket, 0, hash, key, more))) scores = load<i32>(bucket + 8 * slot);
  else {
    const isMain = bucket >= <usize>TABLE;
    slot = u32(isMain && work < ((load<i32>(bucket) >> WORK_SHIFT) & MOST_WORK));
    // An entry that loses the first slot takes the second.
    store<u64>(bucket, load<u64>(bucket), 8);
    if (hasLongKeys) {
      storeLongKey(bucket, 1, load<u64>(longKeyOf(bucket, 0)), load<u64>(longKeyOf(bucket, 0), 8));
      storeLongKey(bucket, slot, key, more);
    }
    room -= i32(isMain);
  }
  const bounds = select(
    (scores & (SCORE_MASK << SCORE_BITS)) | (BIAS + bound),
    (scores & SCORE_MASK) | ((BIAS - bound) << SCORE_BITS),
    bound >= target,
  );
  const mostWork = max(work, (scores >> WORK_SHIFT) & MOST_WORK);
  store<u64>(bucket + 8 * slot, (tagOf(hash) << TAG_SHIFT) | ((mostWork << WORK_SHIFT) | bounds));
}

/** Whether the table has to grow before the search goes on. */
export function isCrowded(): bool {
  return room <= 0;
}

/**
 * Splits each bucket in two, in place and from the top, until that is done or so many are split. Where the runtime has no
 * more memory, the table stays as it is.
 */
export function grow(buckets: i32): void {
  if (unsplitBytes === 0 && !reserveDouble()) {
    room = i32.MAX_VALUE;
    return;
  }
  const nextBit = 63 - (bucketBits - FIRST_BUCKET_BITS);
  for (let left = buckets; unsplitBytes > 0; left--) {
    if (left === 0) return;
    unsplitBytes -= bucketBytes;
    const from: usize = TABLE + unsplitBytes;
    const to = from + unsplitBytes;
    splitSlot(from, to, 1, nextBit);
    splitSlot(from, to, 0, nextBit);
  }
  room = 1 << bucketBits++;
}

function reserveDouble(): bool {
  const bytes = bucketBytes << (bucketBits + 1);
  const missingPages = <i32>((TABLE + bytes) >> 16) - memory.size();
  if (bytes > mostBytes || (missingPages > 0 && memory.grow(missingPages) < 0)) return false;
  unsplitBytes = bytes / 2;
  return true;
}

/** Keys go with their entries, and zeros, which are the key of the empty board, with none. */
function splitSlot(from: usize, to: usize, slot: u32, bit: u32): void {
  const goesUp = -((load<u64>(from + 8 * slot) >> bit) & 1);
  splitWord(from + 8 * slot, to + 8 * slot, goesUp);
  if (!hasLongKeys) return;
  splitWord(longKeyOf(from, slot), longKeyOf(to, slot), goesUp);
  splitWord(longKeyOf(from, slot) + 8, longKeyOf(to, slot) + 8, goesUp);
}

function splitWord(from: usize, to: usize, goesUp: u64): void {
  const word = load<u64>(from);
  store<u64>(to, word & ~goesUp);
  store<u64>(to + bucketBytes, word & goesUp);
}
