// The transposition table. An entry is two words: a check with the depth, and a score with its bound and move.
import { get, set } from './board.js';
import {
  CELL_BITS,
  CELL_MASK,
  DECIDED,
  HASH,
  MOST_ENTRIES,
  MOVER,
  NO_CELL,
  PLY,
  TABLE,
  TABLE_SIZE,
  TABLE_WRITES,
} from './layout.js';
import { copy, read, write } from './machine.js';

// A score that is both is exact.
export const LOWER_BOUND: i32 = 1 << CELL_BITS;
export const UPPER_BOUND: i32 = 2 << CELL_BITS;

const DEPTH_MASK: i32 = 1023;
/** Past the slots that the same marks have with the other player to move, but in the same cache line. */
const SECOND_SLOT: i32 = 8;

function holdsPosition(slot: i32): boolean {
  return ((read(TABLE, slot) ^ read(HASH, 1)) & ~DEPTH_MASK) === 0;
}

/** A position has two slots side by side. This is the one that holds it, or else the one that was searched less. */
function slot(): i32 {
  const first = 2 * ((read(HASH, 0) ^ get(MOVER)) & (get(TABLE_SIZE) - 1));
  const second = first ^ SECOND_SLOT;
  if (holdsPosition(first)) return first;
  if (holdsPosition(second)) return second;
  return (read(TABLE, second) & DEPTH_MASK) < (read(TABLE, first) & DEPTH_MASK) ? second : first;
}

/** The position's score, bound and move, or 0. */
export function probe(): i32 {
  const at = slot();
  return holdsPosition(at) ? read(TABLE, at + 1) : 0;
}

export function probedDepth(): i32 {
  return read(TABLE, slot()) & DEPTH_MASK;
}

export function tableMove(): i32 {
  return probe() & CELL_MASK;
}

/** A win is stored by its distance from the position, and used by its distance from the root. */
function shifted(score: i32, plies: i32): i32 {
  if (score > DECIDED) return score + plies;
  return score < -DECIDED ? score - plies : score;
}

export function scoreIn(entry: i32): i32 {
  return shifted(entry >> 16, -get(PLY));
}

/** An entry's new slot is its old one in either half, so a copy keeps them all. */
function growIfCrowded(): void {
  const size = get(TABLE_SIZE);
  if (size === MOST_ENTRIES) return;
  set(TABLE_WRITES, get(TABLE_WRITES) + 1);
  if (get(TABLE_WRITES) < size >> 3) return;
  copy(TABLE + 2 * size, TABLE, 2 * size);
  set(TABLE_SIZE, 2 * size);
  set(TABLE_WRITES, 0);
}

/** `depth` is 0 or more. The newest entry always gets a slot, but keeps the position's move if it has none. */
export function record(score: i32, bound: i32, depth: i32, move: i32): void {
  growIfCrowded();
  const kept = move === NO_CELL ? tableMove() : move;
  const at = slot();
  write(TABLE, at, (read(HASH, 1) & ~DEPTH_MASK) | (depth < DEPTH_MASK ? depth : DEPTH_MASK));
  write(TABLE, at + 1, (shifted(score, get(PLY)) << 16) | bound | kept);
}
