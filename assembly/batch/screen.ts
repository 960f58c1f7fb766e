// Verdicts for groups of boards. A board that needs a search of its own is left UNSETTLED.
import { NO_CELL, NO_ORDER, ORDER_FOUND, UNSETTLED } from '../../src/kernel/codes';
import { GROUP, INPUT, PLANE_O, PLANE_X, SCRATCH, VERDICTS } from '../../src/kernel/layout';
import {
  BAD_CELL,
  BAD_COUNTS,
  BOTH_WON,
  DRAW,
  FLOATING_MARK,
  MOVED_AFTER_WIN,
  NO_LAST_MOVE,
  NO_MOVE_ORDER,
  O_WON,
  X_WON,
} from '../../src/rules/codes';
import { findDropOrder } from '../drops';
import { columns, gravity, k, lastMoversByLead, rows, size } from '../rules';
import { all, none } from '../vectors';
import { deadRun, dropDeadRuns, severalDeadRuns } from './dead-runs';
import { sweepDrops } from './drop-sweep';
import { findNoCommonCell, findWindows, oWindow, severalWindows, xWindow } from './line-scanner';
import { hasBoard, loadPlanes } from './planes';
import { findLastMovers, O_LAST, X_LAST } from './turns';
import { caro, exact, findsDrops, misere, wraps } from './variants';

/** Judges `count` boards at INPUT into VERDICTS. The rest of the last group is judged too, and means nothing. */
export function screen(count: u32): void {
  for (let board: u32 = 0; board < count; board += GROUP) screenGroup(board);
}

function screenGroup(first: u32): void {
  const group = INPUT + first * size;
  const bad = loadPlanes(group);
  findLastMovers(group);
  findWindows();
  const mayHaveDeadRuns = caro || (exact && v128.any_true(severalWindows));
  if (mayHaveDeadRuns) dropDeadRuns();
  const xLast = v128.load(X_LAST);
  const oLast = v128.load(O_LAST);
  const both = v128.and(xWindow, oWindow);
  const late = v128.or(v128.andnot(xWindow, xLast), v128.andnot(oWindow, oLast));
  const doubtful = v128.andnot(severalWindows, v128.or(both, late));
  const apart = findsDrops || v128.any_true(doubtful) ? findNoCommonCell() : none();
  const full = fullBoards();
  const floating = gravity ? floatingBoards() : none();
  const unsettled = gravity && !findsDrops ? all() : mayHaveDeadRuns ? boardsToSearch() : none();
  const miscounted = v128.not(v128.or(xLast, oLast));
  writeCodes(
    VERDICTS + first,
    inline.always(codeBit(1, full, apart, late, both, unsettled, miscounted, floating, bad)),
    inline.always(codeBit(2, full, apart, late, both, unsettled, miscounted, floating, bad)),
    inline.always(codeBit(4, full, apart, late, both, unsettled, miscounted, floating, bad)),
    inline.always(codeBit(8, full, apart, late, both, unsettled, miscounted, floating, bad)),
  );
  if (!findsDrops) return;
  const won = v128.or(xWindow, oWindow);
  // A line settles who moved last.
  v128.store(X_LAST, v128.andnot(xLast, oWindow));
  v128.store(O_LAST, v128.andnot(oLast, xWindow));
  // The sweeps know only turns of one mark.
  const left = lastMoversByLead ? sweepDrops(won, v128.bitselect(oWindow, xLast, won)) : all();
  searchDrops(first, i64x2.extract_lane(left, 0));
  searchDrops(first + 8, i64x2.extract_lane(left, 1));
}

/** The boards whose dead runs need a search. docs/rules.md says when one dead run, with at most one line, does not. */
function boardsToSearch(): v128 {
  if (gravity || wraps || (caro && (k < 3 || !lastMoversByLead))) return deadRun;
  return v128.or(severalDeadRuns, v128.and(deadRun, severalWindows));
}

/** Searches some boards one by one, and corrects their codes. `boards` is half a vector; see planes.ts. */
function searchDrops(first: u32, boards: u64): void {
  for (let rest = boards; rest; rest &= rest - 1) {
    const bit = <u32>ctz(rest);
    const board = first + (bit >> 3) + 16 * (bit & 7);
    const code = <i32>load<u8>(board, VERDICTS);
    if (code > DRAW) continue;
    const isWon = code === X_WON || code === O_WON;
    let result = NO_MOVE_ORDER;
    for (let mover: u32 = 1; mover <= 2 && result === NO_MOVE_ORDER; mover++) {
      if (!hasBoard(mover === 1 ? X_LAST : O_LAST, board % GROUP)) continue;
      const found = isWon ? findWinningOrder(board, mover) : findDropOrder(board * size, mover, NO_CELL);
      if (found !== NO_ORDER) result = found === ORDER_FOUND ? code : UNSETTLED;
    }
    store<u8>(board, result, VERDICTS);
  }
}

/** Tries as the last mark each cell that no window misses, going by SCRATCH; see `findNoCommonCell`. */
function findWinningOrder(board: u32, mover: u32): i32 {
  let found = NO_ORDER;
  for (let cell: u32 = 0; cell < size && found === NO_ORDER; cell++)
    if (!inline.always(hasBoard(SCRATCH + 16 * cell, board % GROUP)))
      found = findDropOrder(board * size, mover, cell);
  return found;
}

/** One bit of every board's verdict code. Each line overrules those above it. */
function codeBit(
  bit: u32,
  full: v128,
  apart: v128,
  late: v128,
  both: v128,
  unsettled: v128,
  miscounted: v128,
  floating: v128,
  bad: v128,
): v128 {
  let bits = inline.always(overrule(none(), full, DRAW & bit));
  bits = inline.always(overrule(bits, misere ? oWindow : xWindow, X_WON & bit));
  bits = inline.always(overrule(bits, misere ? xWindow : oWindow, O_WON & bit));
  bits = inline.always(overrule(bits, unsettled, UNSETTLED & bit));
  bits = inline.always(overrule(bits, apart, NO_LAST_MOVE & bit));
  bits = inline.always(overrule(bits, late, MOVED_AFTER_WIN & bit));
  bits = inline.always(overrule(bits, both, BOTH_WON & bit));
  bits = inline.always(overrule(bits, miscounted, BAD_COUNTS & bit));
  bits = inline.always(overrule(bits, floating, FLOATING_MARK & bit));
  return inline.always(overrule(bits, bad, BAD_CELL & bit));
}

function overrule(bits: v128, boards: v128, isSet: u32): v128 {
  return isSet ? v128.or(bits, boards) : v128.andnot(bits, boards);
}

function marked(at: u32): v128 {
  return v128.or(v128.load(at, PLANE_X), v128.load(at, PLANE_O));
}

function fullBoards(): v128 {
  let full = all();
  for (let at: u32 = 0, end = size * 16; at < end && v128.any_true(full); at += 16) {
    full = v128.and(full, inline.always(marked(at)));
  }
  return full;
}

function floatingBoards(): v128 {
  const row = columns * 16;
  let floating = none();
  for (let layer: u32 = 0; layer < size * 16; layer += rows * row) {
    for (let at = layer, end = layer + (rows - 1) * row; at < end; at += 16) {
      floating = v128.or(floating, v128.andnot(inline.always(marked(at)), inline.always(marked(at + row))));
    }
  }
  return floating;
}

/** Turns four bit planes back into a byte for each board: bits into pairs, pairs into nibbles. */
function writeCodes(out: usize, ones: v128, twos: v128, fours: v128, eights: v128): void {
  const mask = i8x16.splat(0x55);
  inline.always(
    writePairs(
      out,
      v128.bitselect(ones, i16x8.shl(twos, 1), mask),
      v128.bitselect(fours, i16x8.shl(eights, 1), mask),
    ),
  );
  inline.always(
    writePairs(
      out + 16,
      v128.bitselect(i16x8.shr_u(ones, 1), twos, mask),
      v128.bitselect(i16x8.shr_u(fours, 1), eights, mask),
    ),
  );
}

function writePairs(out: usize, low: v128, high: v128): void {
  const mask = i8x16.splat(0x33);
  inline.always(writeNibbles(out, v128.bitselect(low, i16x8.shl(high, 2), mask)));
  inline.always(writeNibbles(out + 32, v128.bitselect(i16x8.shr_u(low, 2), high, mask)));
}

function writeNibbles(out: usize, codes: v128): void {
  v128.store(out, v128.and(codes, i8x16.splat(15)));
  v128.store(out, v128.and(i16x8.shr_u(codes, 4), i8x16.splat(15)), 64);
}
