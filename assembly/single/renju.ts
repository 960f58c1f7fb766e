// A greedy search for an order of moves under Renju. It takes the marks back by turns, each of Black's only if it was
// no foul, so what it finds is a legal game. It never proves that there is none.
import { ANY_COMMON_CELL, GAVE_UP, ORDER_FOUND } from '../../src/kernel/codes';
import { INPUT, MAILBOX, PLANE_O, PLANE_X } from '../../src/kernel/layout';
import { size } from '../rules';
import { BLACK, fillMailbox, gaveUp, judge, pointOf } from './fouls';
import { commonCell } from './scan';

// Each player's marks as a list of u16 points; see fouls.ts.
const BLACKS: usize = PLANE_X;
const WHITES: usize = PLANE_O;
/** A foul takes five marks. */
const SAFE_MARKS: u32 = 4;
const ATTEMPTS: u32 = 4;

/** Lists a player's marks, but for the cell `last`, and returns their number. */
function listMarks(mark: u32, last: u32, list: usize): u32 {
  let count: u32 = 0;
  for (let start: u32 = 0; start < size; start += 64) {
    let bits: u64 = 0;
    for (let at: u32 = 0; at < 64; at += 16)
      bits |= (<u64>i8x16.bitmask(i8x16.eq(v128.load(start + at, INPUT), i8x16.splat(<i8>mark)))) << at;
    for (; bits; bits &= bits - 1) {
      const cell = start + <u32>ctz(bits);
      store<u16>(list + 2 * count, pointOf(cell));
      count += u32(cell !== last) & u32(cell < size);
    }
  }
  return count;
}

/** Lifts the mark of Black's at a point, unless it makes a foul or five. */
function lift(point: u32): bool {
  const isPlain = judge(point) === 0;
  store<u8>(point, isPlain ? 0 : BLACK, MAILBOX);
  return isPlain;
}

/** Takes marks from the ends of the lists. If it fails, those of Black's that were stuck are first in theirs. */
function takeApart(blacks: u32, whites: u32): bool {
  for (let left = blacks, whitesLeft = whites; left > SAFE_MARKS; left--) {
    if (whitesLeft === left) store<u8>(load<u16>(2 * --whitesLeft, WHITES), 0, MAILBOX);
    // The marks that are fouls for now keep their order, and so are the first to be tried again.
    let point = <u32>load<u16>(2 * (left - 1), BLACKS);
    for (let i = left - 1; !lift(point); ) {
      if (i-- === 0) {
        store<u16>(2 * (left - 1), point, BLACKS);
        return false;
      }
      const next = <u32>load<u16>(2 * i, BLACKS);
      store<u16>(2 * i, point, BLACKS);
      point = next;
    }
    store<u16>(2 * (left - 1), point, BLACKS);
  }
  return !gaveUp();
}

function reverse(list: usize, count: u32): void {
  for (let low = list, high = list + 2 * count - 2; low < high; low += 2, high -= 2) {
    const point = load<u16>(low);
    store<u16>(low, load<u16>(high));
    store<u16>(high, point);
  }
}

/** For the board at INPUT, which has no overline of Black's. `last` is a cell, NO_CELL or ANY_COMMON_CELL. */
export function findRenjuOrder(black: u32, last: i32): i32 {
  // A mark that makes five is never a foul.
  const lastCell = <u32>(last === ANY_COMMON_CELL ? commonCell(0) : last);
  const blacks = listMarks(black, lastCell, BLACKS);
  const whites = listMarks(3 - black, lastCell, WHITES);
  for (let attempt: u32 = 0; attempt < ATTEMPTS; attempt++) {
    fillMailbox(black);
    if (lastCell < size) store<u8>(pointOf(lastCell), 0, MAILBOX);
    if (takeApart(blacks, whites)) return ORDER_FOUND;
    reverse(BLACKS, blacks);
    if (attempt & 1) reverse(WHITES, whites);
  }
  return GAVE_UP;
}
