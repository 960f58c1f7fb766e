// A greedy search for an order of moves under Renju. It takes the marks back by turns, each of Black's only if it was
// no foul, so what it finds is a legal game. It never proves that there is none.
import { ANY_COMMON_CELL, GAVE_UP, ORDER_FOUND } from '../../src/kernel/codes';
import { INPUT, PLANE_O, PLANE_X, QUICK_STEPS, RENJU_BYTES, RENJU_WALLS } from '../../src/kernel/layout';
import { columns, rows } from '../rules';
import { BLACK, isPlain, judgements, LINES, resetLines, toggle, WHITE } from './fouls';
import { commonCell } from './scan';

// Each player's marks as a list of u16 points; see fouls.ts.
const BLACKS: usize = PLANE_X;
const WHITES: usize = PLANE_O;
/** A foul takes five marks. */
const SAFE_MARKS: u32 = 4;
const ATTEMPTS: u32 = 4;

export function setRenjuWalls(): void {
  for (let at: usize = 0; at < <usize>RENJU_BYTES; at += 8) store<u64>(at, u64.MAX_VALUE << 32, LINES);
  for (let row: u32 = 0; row < rows; row++)
    for (let column: u32 = 0; column < columns; column++) toggle(32 * row + column, WHITE);
  memory.copy(RENJU_WALLS, LINES, RENJU_BYTES);
}

/** Lists a player's marks, but for the cell `last`, and returns their number. */
function listMarks(mark: u32, last: u32, list: usize): u32 {
  const wanted = i8x16.splat(<i8>mark);
  let count: u32 = 0;
  for (let row: u32 = 0, start: u32 = 0; row < rows; row++, start += columns) {
    const low = i8x16.bitmask(i8x16.eq(v128.load(start, INPUT), wanted));
    const high = i8x16.bitmask(i8x16.eq(v128.load(start, INPUT + 16), wanted));
    for (let bits = <u32>(low | (high << 16)) & ((1 << columns) - 1); bits; bits &= bits - 1) {
      store<u16>(list + 2 * count, 32 * row + ctz(bits));
      count += u32(start + ctz(bits) !== last);
    }
  }
  return count;
}

/** Takes marks from the ends of the lists. If it fails, those of Black's that were stuck are first in theirs. */
function takeApart(blacks: u32, whites: u32): bool {
  resetLines();
  for (let i: u32 = 0; i < blacks; i++) inline.always(toggle(load<u16>(2 * i, BLACKS), BLACK));
  for (let i: u32 = 0; i < whites; i++) inline.always(toggle(load<u16>(2 * i, WHITES), WHITE));
  for (let left = blacks, whitesLeft = whites; left > SAFE_MARKS; left--) {
    if (whitesLeft === left) inline.always(toggle(load<u16>(2 * --whitesLeft, WHITES), WHITE));
    // The marks that are fouls for now keep their order, and so are the first to be tried again.
    let point = <u32>load<u16>(2 * (left - 1), BLACKS);
    for (let i = left - 1; !isPlain(point); ) {
      if (i-- === 0) {
        store<u16>(2 * (left - 1), point, BLACKS);
        return false;
      }
      const next = <u32>load<u16>(2 * i, BLACKS);
      store<u16>(2 * i, point, BLACKS);
      point = next;
    }
    store<u16>(2 * (left - 1), point, BLACKS);
    inline.always(toggle(point, BLACK));
  }
  return judgements <= <u32>QUICK_STEPS;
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
  const lastCell = last === ANY_COMMON_CELL ? commonCell() : <u32>last;
  const blacks = listMarks(black, lastCell, BLACKS);
  const whites = listMarks(3 - black, lastCell, WHITES);
  for (let attempt: u32 = 0; attempt < ATTEMPTS; attempt++) {
    if (takeApart(blacks, whites)) return ORDER_FOUND;
    reverse(BLACKS, blacks);
    if (attempt & 1) reverse(WHITES, whites);
  }
  return GAVE_UP;
}
