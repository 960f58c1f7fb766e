// The line scanner for groups. It follows the tables of group-tables.ts, so it knows nothing of shapes.
import {
  DIRECTION_BYTES,
  DIRECTIONS,
  HITS,
  HITS_AFTER,
  HITS_BEFORE,
  PLANE_O,
  PLANE_X,
  SCRATCH,
  SPANS,
  STARTS,
} from '../../src/kernel/layout';
import { directionsEnd, k, size, strideOf, windowCountOf } from '../rules';
import { all, none } from '../vectors';

// The boards in which X has a window, O has one, and there are two or more.
export let xWindow: v128 = i64x2(0, 0);
export let oWindow: v128 = i64x2(0, 0);
export let severalWindows: v128 = i64x2(0, 0);

export function findWindows(): void {
  if (k === 3) inline.always(findWindowsOf(3));
  else if (k === 4) inline.always(findWindowsOf(4));
  else if (k === 5) inline.always(findWindowsOf(5));
  else inline.always(findWindowsOf(k));
}

/** Also leaves in HITS, window by window, the boards that hold it. */
function findWindowsOf(length: u32): void {
  let anyX = none();
  let anyO = none();
  let several = none();
  let window: u32 = 0;
  for (let direction: usize = DIRECTIONS; direction < directionsEnd; direction += DIRECTION_BYTES) {
    const gap = strideOf(direction) * 16;
    for (const end = window + windowCountOf(direction) * 2; window < end; window += 2) {
      const start = <u32>load<u16>(window, STARTS);
      let x = v128.load(start, PLANE_X);
      let o = v128.load(start, PLANE_O);
      // The first five cells are spelled out: with a constant length, no loop and no test is left.
      if (length > 1) {
        x = v128.and(x, v128.load(start + gap, PLANE_X));
        o = v128.and(o, v128.load(start + gap, PLANE_O));
      }
      if (length > 2) {
        x = v128.and(x, v128.load(start + 2 * gap, PLANE_X));
        o = v128.and(o, v128.load(start + 2 * gap, PLANE_O));
      }
      if (length > 3) {
        x = v128.and(x, v128.load(start + 3 * gap, PLANE_X));
        o = v128.and(o, v128.load(start + 3 * gap, PLANE_O));
      }
      if (length > 4) {
        x = v128.and(x, v128.load(start + 4 * gap, PLANE_X));
        o = v128.and(o, v128.load(start + 4 * gap, PLANE_O));
      }
      for (let i: u32 = 5; i < length; i++) {
        x = v128.and(x, v128.load(start + i * gap, PLANE_X));
        o = v128.and(o, v128.load(start + i * gap, PLANE_O));
      }
      const hit = v128.or(x, o);
      v128.store(window * 8, hit, HITS);
      several = v128.or(several, v128.and(hit, v128.or(anyX, anyO)));
      anyX = v128.or(anyX, x);
      anyO = v128.or(anyO, o);
    }
  }
  setWindows(anyX, anyO, several);
}

export function setWindows(ofX: v128, ofO: v128, several: v128): void {
  xWindow = ofX;
  oWindow = ofO;
  severalWindows = several;
}

/**
 * The boards whose windows share no cell. In one direction the windows through a cell are a span of the list,
 * so some window misses the cell if there is a hit before that span or after it.
 */
export function findNoCommonCell(): v128 {
  const planeEnd = size * 16;
  for (let cell: u32 = 0; cell < planeEnd; cell += 16) v128.store(cell, none(), SCRATCH);
  let hits: usize = HITS;
  let span: usize = SPANS;
  for (let direction: usize = DIRECTIONS; direction < directionsEnd; direction += DIRECTION_BYTES) {
    const end = windowCountOf(direction) * 16;
    let before = none();
    let after = none();
    for (let up: u32 = 0, down = end; ; up += 16, down -= 16) {
      v128.store(up, before, HITS_BEFORE);
      v128.store(down, after, HITS_AFTER);
      if (down === 0) break;
      before = v128.or(before, v128.load(hits + up));
      after = v128.or(after, v128.load(hits + down - 16));
    }
    for (let cell: u32 = 0; cell < planeEnd; cell += 16, span += 4) {
      const missed = v128.or(
        v128.load(load<u16>(span), HITS_BEFORE),
        v128.load(load<u16>(span, 2), HITS_AFTER),
      );
      v128.store(cell, v128.or(missed, v128.load(cell, SCRATCH)), SCRATCH);
    }
    hits += end;
  }
  let everyCellMissed = all();
  for (let cell: u32 = 0; cell < planeEnd; cell += 16) {
    everyCellMissed = v128.and(everyCellMissed, v128.load(cell, SCRATCH));
  }
  return everyCellMissed;
}
