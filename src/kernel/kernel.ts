import type { Ruleset } from '../rules/ruleset.js';
import { lastMovers } from '../rules/turns.js';
import {
  BAD_BYTE,
  BAD_CELL,
  BAD_COUNTS,
  BOTH_WON,
  DRAW,
  FLOATING_MARK,
  GAP_BELOW_MARK,
  MOVED_AFTER_WIN,
  NEEDS_RUNS,
  NO_COMMON_CELL,
  NO_LAST_MOVE,
  O_WINDOW,
  ONGOING,
  SEVERAL_WINDOWS,
  X_WINDOW,
} from './codes.js';

/**
 * Counts marks and scans for lines. A kernel's answer is a verdict code that ignores the order of moves: under
 * gravity a reachable code still awaits a search unless it has ORDER_FOUND, and under exact k the code may be NEEDS_RUNS.
 */
export interface Kernel {
  /** One board. */
  scan(ruleset: Ruleset, cells: Uint8Array): number;
  /** A short cut for a flat board's row strings, one for each row. It may answer NEEDS_PARSER. */
  scanRows(ruleset: Ruleset, rows: readonly unknown[]): number;
  /** The `count` boards in `cells`. */
  scanBatch(ruleset: Ruleset, cells: Uint8Array, count: number, out: Uint8Array): void;
}

/** Boards this small have so few states that a table beats a call into WebAssembly. */
export const TINY_CELLS = 9;

/** The verdict code for a board's counts and the findings of a scan, the first fault first. */
export function codeFor(ruleset: Ruleset, x: number, o: number, findings: number): number {
  if (findings & BAD_BYTE) return BAD_CELL;
  if (findings & GAP_BELOW_MARK) return FLOATING_MARK;
  const movers = lastMovers(ruleset, x, o);
  if (movers === 0) return BAD_COUNTS;
  if (ruleset.exact && findings & SEVERAL_WINDOWS) return NEEDS_RUNS;
  const winners = findings & (X_WINDOW | O_WINDOW);
  if (winners === 0) return x + o === ruleset.size ? DRAW : ONGOING;
  if (winners === (X_WINDOW | O_WINDOW)) return BOTH_WON;
  if (!(winners & movers)) return MOVED_AFTER_WIN;
  // X_WON and O_WON equal the winner's cell value.
  return findings & NO_COMMON_CELL ? NO_LAST_MOVE : winners;
}
