// How the root, which is in engine.ts, prunes and reduces. It is here so that the tuner reaches it.
import {
  ASPIRATION_MARGIN,
  ROOT_LATE_DOUBT,
  ROOT_LATE_DOUBT_A_PLY,
  ROOT_REDUCTION_A_DOUBT,
} from './tuning.js';

export function aspirationMargin(): i32 {
  return ASPIRATION_MARGIN;
}

/** The most doubt of a move that an iteration of so many plies looks at. */
export function mostRootDoubt(plies: i32): i32 {
  return ROOT_LATE_DOUBT + plies * ROOT_LATE_DOUBT_A_PLY;
}

export function rootReduction(doubt: i32): i32 {
  return 1 + ((doubt * ROOT_REDUCTION_A_DOUBT) >> 12);
}
