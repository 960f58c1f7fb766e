// How the root, which is in engine.ts, prunes, reduces and ends early. It is here so that the tuner reaches it.
import { clamp } from './evaluation.js';
import {
  ASPIRATION_MARGIN,
  HURRY_EFFORT,
  HURRY_SLOPE,
  LEAST_SHARE_OF_TIME,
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

/** In 256ths. The more of the effort went into the best move, the sooner the others were refuted, and the surer it is. */
export function shareOfTimeAfter(shareOfEffort: i32): i32 {
  return clamp(256 - (((shareOfEffort - HURRY_EFFORT) * HURRY_SLOPE) >> 8), LEAST_SHARE_OF_TIME, 256);
}
