// A short search for an order of drops. It settles nearly every real position in a fraction of the time that the
// general search takes to set up, and leaves the rest to that search.
// The marks are a bitboard of as many words as it takes. A row of it runs through all the layers, so that on a board
// of any shape the cell above is a fixed number of bits back, and the lowest bit is on the tallest column.
import { GAVE_UP, NO_CELL, NO_ORDER, ORDER_FOUND } from '../src/kernel/codes';
import {
  DEAD_END_BITS,
  DEAD_ENDS,
  DROP_CELLS,
  DROP_MARKS,
  DROP_MAX_CELLS,
  DROP_OWNERS,
  DROP_STACK,
  INPUT,
  QUICK_STEPS,
  TURN_STARTS,
} from '../src/kernel/layout';
import { columns, rows, size } from './rules';
import { copyBytes } from './vectors';

// biome-ignore lint/correctness/noPrecisionLoss: AssemblyScript reads this as a u64.
const HASH_FACTOR: u64 = 0x9e3779b97f4a7c15;

/** Marks the entries of DEAD_ENDS that belong to the current search, so that the table is never cleared. */
let searchNumber: u64 = 0;

/** For the board at `INPUT + offset`. `last` is the cell of the mark that ended the game, or NO_CELL. */
export function findDropOrder(offset: u32, lastMover: u32, last: i32): i32 {
  if (size > <u32>DROP_MAX_CELLS) return GAVE_UP;
  const board = INPUT + offset;
  if (last === NO_CELL) return takeApart(layOut(board, lastMover), 0);
  if ((<u32>last / columns) % rows && load<u8>(board + last - columns)) return NO_ORDER;
  store<u8>(board + last, 0);
  const count = layOut(board, lastMover);
  store<u8>(board + last, lastMover);
  return takeApart(count, turnChangeAt(count + 1));
}

/** All ones if the mark before this one is the other player's. */
function turnChangeAt(ply: u32): u64 {
  return <i64>load<i8>(ply, TURN_STARTS);
}

/** Fills DROP_MARKS, and DROP_OWNERS with the marks of this player. Returns their number. */
function layOut(board: usize, mover: u32): u32 {
  const cells = size === rows * columns ? board : joinLayers(board);
  let count: u64 = 0;
  for (let start: u32 = 0; start < size; start += 64) {
    let marks: u64 = 0;
    let own: u64 = 0;
    for (let at: u32 = 0; at < 64; at += 16) {
      const some = v128.load(cells + start + at);
      marks |= (<u64>i8x16.bitmask(i8x16.neg(some))) << at;
      own |= (<u64>i8x16.bitmask(i16x8.shl(some, 8 - mover))) << at;
    }
    marks &= u64.MAX_VALUE >> (64 - min<u32>(64, size - start));
    store<u64>(start >> 3, marks, DROP_MARKS);
    store<u64>(start >> 3, own, DROP_OWNERS);
    count += popcnt(marks);
  }
  return <u32>count;
}

/** Copies the top rows of all the layers, then their second rows, and so on. */
function joinLayers(board: usize): usize {
  const layer = rows * columns;
  let to: usize = DROP_CELLS;
  for (let row: u32 = 0; row < layer; row += columns)
    for (let from = row; from < size; from += layer, to += columns) copyBytes(to, board + from, columns);
  return DROP_CELLS;
}

/**
 * A depth-first search that takes marks back by turns, tallest column first. `word` is the byte offset of the word
 * that is being looked through, and `top` that of the first with a mark. `turn` is all ones while the marks that
 * DROP_OWNERS lacks are to go, and otherwise 0.
 */
function takeApart(count: u32, turn: u64): i32 {
  const width = size / rows;
  const end = (size + 7) >> 3;
  searchNumber++;
  let top: u32 = 0;
  while (top < end && !load<u64>(top, DROP_MARKS)) top += 8;
  let word = top;
  let untried = u64.MAX_VALUE;
  let backtracks = 0;
  // The key of several words is a hash. One that collides may hide an order, so then failure proves nothing.
  const ifPruned = top + 8 < end ? GAVE_UP : NO_ORDER;
  let failure = NO_ORDER;
  for (let ply = count; ply; ) {
    const marks = load<u64>(word, DROP_MARKS);
    const covered = word === top && width < 64 ? marks << width : coveredIn(word, width);
    const choices = marks & ~covered & (load<u64>(word, DROP_OWNERS) ^ turn) & untried;
    untried = u64.MAX_VALUE;
    if (choices) {
      store<u32>(4 * ply, 8 * word + <u32>ctz(choices), DROP_STACK);
      const left = marks ^ (choices & -choices);
      store<u64>(word, left, DROP_MARKS);
      turn ^= turnChangeAt(ply--);
      if (!left && word === top) top += 8;
      word = top;
      if (!backtracks || !isDeadEnd(keyOf(top, end))) continue;
      failure = ifPruned;
    } else {
      word += 8;
      if (word < end) continue;
    }
    if (ply === count) return failure;
    backtracks += (end - top + 7) >> 3;
    if (2 * backtracks > QUICK_STEPS) return GAVE_UP;
    addDeadEnd(keyOf(top, end));
    turn ^= turnChangeAt(++ply);
    const place = load<u32>(4 * ply, DROP_STACK);
    const bit = (<u64>1) << place;
    word = (place >> 6) * 8;
    store<u64>(word, load<u64>(word, DROP_MARKS) ^ bit, DROP_MARKS);
    top = min(top, word);
    untried = -(bit << 1);
  }
  return ORDER_FOUND;
}

/** The cells of a word that have a mark above them. Shifts count modulo 64. */
function coveredIn(word: u32, width: u32): u64 {
  const above = DROP_MARKS + word - (width >> 6) * 8;
  return (load<u64>(above) << width) | ((load<u64>(above - 8) >> 1) >> ~width);
}

function keyOf(top: u32, end: u32): u64 {
  let key: u64 = 0;
  for (let word = top; word < end; word += 8) key = rotl(key * HASH_FACTOR, 32) ^ load<u64>(word, DROP_MARKS);
  return key;
}

function slotOf(key: u64): usize {
  return <usize>((key * HASH_FACTOR) >> (64 - DEAD_END_BITS)) * 16;
}

function isDeadEnd(key: u64): bool {
  const slot = slotOf(key);
  return load<u64>(slot, DEAD_ENDS) === key && load<u64>(slot, DEAD_ENDS + 8) === searchNumber;
}

function addDeadEnd(key: u64): void {
  store<u64>(slotOf(key), key, DEAD_ENDS);
  store<u64>(slotOf(key), searchNumber, DEAD_ENDS + 8);
}
