// `max_memory`. A search's tables grow with its steps, so a budget keeps them within what the process has left.
import { LONGEST_SIDE } from '../../solve/gomoku/core/layout.js';

/** With this much left, no table of a search can outgrow it. */
const AMPLE_BYTES = 200 * 2 ** 20;
/** Kept back for the garbage that a search makes. */
const RESERVED_BYTES = 12 * 2 ** 20;
/** What a step of a move's budget adds to its tables at the most, on a board that the Gomoku engine knows and on another. */
const BYTES_A_STEP = 2;
const BYTES_A_STEP_ON_LARGE_BOARD = 40;
/** The tables of this budget are too small to tell from the rest of the process. */
const LEAST_BUDGET = 500_000;

/** Undefined if no budget is needed. A limit of 0 is no limit. */
export function budgetWithin(limitBytes: number, usedBytes: number, longestSide: number): number | undefined {
  const left = limitBytes - usedBytes;
  if (limitBytes === 0 || left >= AMPLE_BYTES) return undefined;
  const bytesAStep = longestSide <= LONGEST_SIDE ? BYTES_A_STEP : BYTES_A_STEP_ON_LARGE_BOARD;
  return Math.max(LEAST_BUDGET, Math.floor((left - RESERVED_BYTES) / bytesAStep));
}
