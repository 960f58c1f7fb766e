// Verdicts for groups of boards, short of the searches that gravity and exact k call for.

import { NEEDS_RUNS } from '../../src/kernel/codes';
import { GROUP, INPUT, PLANE_O, PLANE_X, VERDICTS } from '../../src/kernel/layout';
import {
  BAD_CELL,
  BAD_COUNTS,
  BOTH_WON,
  DRAW,
  FLOATING_MARK,
  MOVED_AFTER_WIN,
  NO_LAST_MOVE,
  O_WON,
  X_WON,
} from '../../src/rules/codes';
import { columns, exact, gravity, rows, size } from '../rules';
import { all, none } from '../vectors';
import { dropLongRuns, longRun, severalLongRuns } from './exact';
import { findNoCommonCell, findWindows, oWindow, severalWindows, xWindow } from './lines';
import { loadPlanes } from './planes';
import { findLastMovers, O_LAST, X_LAST } from './turns';

/** Judges `count` boards at INPUT into VERDICTS. The rest of the last group is judged too, and means nothing. */
export function screen(count: u32): void {
  for (let board: u32 = 0; board < count; board += GROUP) screenGroup(INPUT + board * size, VERDICTS + board);
}

function screenGroup(group: usize, out: usize): void {
  const bad = loadPlanes(group);
  findLastMovers(group);
  findWindows();
  const mayHaveLongRuns = exact && v128.any_true(severalWindows);
  if (mayHaveLongRuns) dropLongRuns();
  const xLast = v128.load(X_LAST);
  const oLast = v128.load(O_LAST);
  const both = v128.and(xWindow, oWindow);
  const late = v128.or(v128.andnot(xWindow, xLast), v128.andnot(oWindow, oLast));
  const doubtful = v128.andnot(severalWindows, v128.or(both, late));
  const apart = v128.any_true(doubtful) ? findNoCommonCell() : none();
  const full = fullBoards();
  const floating = gravity ? floatingBoards() : none();
  const needsRuns = mayHaveLongRuns ? boardsWithKnots() : none();
  const miscounted = v128.not(v128.or(xLast, oLast));
  writeCodes(
    out,
    inline.always(codeBit(1, full, apart, late, both, needsRuns, miscounted, floating, bad)),
    inline.always(codeBit(2, full, apart, late, both, needsRuns, miscounted, floating, bad)),
    inline.always(codeBit(4, full, apart, late, both, needsRuns, miscounted, floating, bad)),
    inline.always(codeBit(8, full, apart, late, both, needsRuns, miscounted, floating, bad)),
  );
}

/**
 * The boards whose long runs need a search. Without gravity one long run can always be built, and it crosses one
 * winning line in one cell at most, so that another cell can be the last.
 */
function boardsWithKnots(): v128 {
  return gravity ? longRun : v128.or(severalLongRuns, v128.and(longRun, severalWindows));
}

/** One bit of every board's verdict code. Each line overrules those above it. */
function codeBit(
  bit: u32,
  full: v128,
  apart: v128,
  late: v128,
  both: v128,
  needsRuns: v128,
  miscounted: v128,
  floating: v128,
  bad: v128,
): v128 {
  let bits = inline.always(overrule(none(), full, DRAW & bit));
  bits = inline.always(overrule(bits, xWindow, X_WON & bit));
  bits = inline.always(overrule(bits, oWindow, O_WON & bit));
  bits = inline.always(overrule(bits, needsRuns, NEEDS_RUNS & bit));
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
