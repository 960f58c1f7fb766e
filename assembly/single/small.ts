// The scanner for a board of up to 64 cells, which is a u64 for each player.
import {
  BAD_BYTE,
  GAP_BELOW_MARK,
  NO_COMMON_CELL,
  O_WINDOW,
  SEVERAL_WINDOWS,
  X_WINDOW,
} from '../../src/kernel/codes';
import { COUNTS, DIRECTION_BYTES, DIRECTIONS, INPUT, UPPER_CELLS } from '../../src/kernel/layout';
import { columns, directionsEnd, gravity, k, size, startsOf, strideOf } from '../rules';

/** The marks of the player who had a window in the last scan. */
export let windowOwnerMarks: u64 = 0;

/** The cells that are in every window of these marks. */
export function commonCells(marks: u64): u64 {
  let common = marks;
  for (let direction: usize = DIRECTIONS; direction < directionsEnd; direction += DIRECTION_BYTES) {
    const stride = <u64>strideOf(direction);
    let starts = marks & startsOf(direction);
    let window: u64 = 1;
    for (let i: u64 = 1; i < k; i++) {
      starts &= marks >> (i * stride);
      window |= window << stride;
    }
    for (; starts; starts &= starts - 1) common &= window << ctz(starts);
  }
  return common;
}

/** Scans the board at INPUT. Returns the findings as the bits of codes.ts. */
export function scanSmall(): u32 {
  let xs: u64 = 0;
  let os: u64 = 0;
  let bad: u64 = 0;
  for (let at: u32 = 0; at < size; at += 16) {
    const cells = v128.load(at, INPUT);
    xs |= (<u64>i8x16.bitmask(i16x8.shl(cells, 7))) << at;
    os |= (<u64>i8x16.bitmask(i16x8.shl(cells, 6))) << at;
    bad |= (<u64>i8x16.bitmask(i8x16.add_sat_u(cells, i8x16.splat(125)))) << at;
  }
  const board = u64.MAX_VALUE >> (64 - size);
  if (bad & board) return BAD_BYTE;
  xs &= board;
  os &= board;
  store<u32>(COUNTS, <u32>popcnt(xs));
  store<u32>(COUNTS, <u32>popcnt(os), 4);
  if (gravity && (xs | os) & load<u64>(UPPER_CELLS) & ~((xs | os) >> columns)) return GAP_BELOW_MARK;
  let xStarts: u64 = 0;
  let oStarts: u64 = 0;
  let windows: u64 = 0;
  for (let direction: usize = DIRECTIONS; direction < directionsEnd; direction += DIRECTION_BYTES) {
    const stride = <u64>strideOf(direction);
    let x = xs;
    let o = os;
    // Each pass doubles the length of the runs, and the last step makes up the rest.
    let length: u64 = 1;
    for (; 2 * length < k; length *= 2) {
      x &= x >> (length * stride);
      o &= o >> (length * stride);
    }
    x &= (x >> ((k - length) * stride)) & startsOf(direction);
    o &= (o >> ((k - length) * stride)) & startsOf(direction);
    xStarts |= x;
    oStarts |= o;
    windows += popcnt(x | o);
  }
  const owners = select<u32>(X_WINDOW, 0, xStarts !== 0) | select<u32>(O_WINDOW, 0, oStarts !== 0);
  windowOwnerMarks = select<u64>(xs, os, xStarts !== 0);
  if (windows < 2) return owners;
  // If both have a window, the verdict is settled whatever they share.
  const isApart = !(xStarts !== 0 && oStarts !== 0) && commonCells(windowOwnerMarks) === 0;
  return owners | SEVERAL_WINDOWS | (isApart ? NO_COMMON_CELL : 0);
}
