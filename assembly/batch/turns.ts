// The mark counter for groups: in which boards do the counts let X, or O, have moved last?
// The empty board counts for one of them; a board that counts for neither has bad counts.
import { GROUP, MASKS, PLANE_O, PLANE_X, SCRATCH, TURNS } from '../../src/kernel/layout';
import { lastMoversAt, lastMoversByLead, size } from '../rules';
import { all, none } from '../vectors';
import { addBoard } from './planes';

export const X_LAST: usize = MASKS + 16;
export const O_LAST: usize = MASKS + 32;

export function findLastMovers(group: usize): void {
  if (lastMoversByLead) compareCounts();
  else lookUpCounts(group);
}

/**
 * With one mark a turn only X's lead matters. Cells with an X plus cells without an O make size + lead.
 * That sum is added up one binary digit at a time, and compared with size - 1, size and size + 1.
 */
function compareCounts(): void {
  let digit = none();
  for (let at: u32 = 0, end = size * 16; at < end; at += 16) {
    digit = inline.always(add(digit, v128.load(at, PLANE_X), v128.not(v128.load(at, PLANE_O)), at));
  }
  let behind = all();
  let level = all();
  let ahead = all();
  for (let carries = size, place: u32 = 0; ; carries >>= 1, place++) {
    behind = v128.and(behind, inline.always(equals(digit, (size - 1) >> place)));
    level = v128.and(level, inline.always(equals(digit, size >> place)));
    ahead = v128.and(ahead, inline.always(equals(digit, (size + 1) >> place)));
    if (carries === 0) break;
    digit = carries & 1 ? v128.load((carries - 1) * 16, SCRATCH) : none();
    for (let at: u32 = 0, end = (carries >> 1) * 16; at < end; at += 16) {
      digit = inline.always(add(digit, v128.load(2 * at, SCRATCH), v128.load(2 * at, SCRATCH + 16), at));
    }
  }
  v128.store(X_LAST, v128.or(inline.always(ifMover(ahead, 1, 1)), inline.always(ifMover(level, 0, 1))));
  v128.store(O_LAST, v128.or(inline.always(ifMover(behind, -1, 2)), inline.always(ifMover(level, 0, 2))));
}

function ifMover(boards: v128, lead: i32, mark: u32): v128 {
  return inline.always(lastMoversAt(lead)) & mark ? boards : none();
}

/** A full adder: returns the sum bits and stores the carries. */
function add(digit: v128, a: v128, b: v128, carryAt: u32): v128 {
  const differ = v128.xor(a, b);
  v128.store(carryAt, v128.bitselect(digit, a, differ), SCRATCH);
  return v128.xor(digit, differ);
}

function equals(digit: v128, wanted: u32): v128 {
  return v128.xor(digit, i32x4.splat((wanted & 1) - 1));
}

/** Any other schedule needs both counts, so each board is counted and looked up in the turn table. */
function lookUpCounts(group: usize): void {
  v128.store(X_LAST, none());
  v128.store(O_LAST, none());
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const tail = i8x16.lt_u(lanes, i8x16.splat(<i8>(size & 15)));
  const wholeVectors = size & ~15;
  for (let board: u32 = 0; board < <u32>GROUP; board++) {
    const start = group + board * size;
    let values = v128.and(v128.load(start + wholeVectors), tail);
    let xs = v128.and(values, i8x16.splat(1));
    for (let at: u32 = 0; at < wholeVectors; at += 16) {
      const cells = v128.load(start + at);
      values = i8x16.add(values, cells);
      xs = i8x16.add(xs, v128.and(cells, i8x16.splat(1)));
    }
    const x = sumOfBytes(xs);
    const o = (sumOfBytes(values) - x) >> 1;
    const turn = <u32>load<u16>((x + o) * 2, TURNS);
    const firstMovedLast = turn & 1;
    if (turn & 2 && x === turn >> 3) addBoard(firstMovedLast ? X_LAST : O_LAST, board);
    if (turn & 4 && o === turn >> 3) addBoard(firstMovedLast ? O_LAST : X_LAST, board);
  }
}

function sumOfBytes(bytes: v128): u32 {
  const pairs = i16x8.add(i16x8.extend_low_i8x16_u(bytes), i16x8.extend_high_i8x16_u(bytes));
  // The product gathers four 16-bit sums in its top 16 bits.
  return <u32>(((i64x2.extract_lane(pairs, 0) + i64x2.extract_lane(pairs, 1)) * 0x0001000100010001) >>> 48);
}
