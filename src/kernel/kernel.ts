import {
  BAD_CELL,
  BAD_COUNTS,
  BOTH_WON,
  DRAW,
  FLOATING_MARK,
  MOVED_AFTER_WIN,
  NO_LAST_MOVE,
  O_WON,
  ONGOING,
  X_WON,
} from '../rules/codes.js';
import { has, hasOnly, perRuleset, type Ruleset } from '../rules/ruleset.js';
import { lastMovers } from '../rules/turns.js';
import {
  BAD_BYTE,
  GAP_BELOW_MARK,
  NEEDS_RUNS,
  NO_COMMON_CELL,
  O_WINDOW,
  SEVERAL_WINDOWS,
  X_WINDOW,
} from './codes.js';

/**
 * Counts marks and scans for windows. Its code is the verdict of plain k in a row with no regard to the order of
 * moves, or one of those in codes.ts. judge/decide.ts knows how far that holds under each variant.
 */
export interface Kernel {
  /** One board. */
  scan(ruleset: Ruleset, cells: Uint8Array): number;
  /** One board as its user holds it, read straight into the kernel's memory; or NEEDS_PARSER. See `readQuickly`. */
  scanInput(ruleset: Ruleset, input: unknown, mayBeFlat: boolean): number;
}

export function kernelSupports(ruleset: Ruleset): boolean {
  return hasOnly(ruleset, 'gravity', 'exact', 'caro', 'renju', 'misere');
}

/** Boards this small have so few states that a table beats a call into WebAssembly. */
export const TINY_CELLS = 9;

export const isExact = /* @__PURE__ */ perRuleset((ruleset) => has(ruleset, 'exact'));

/** The code for a board's counts and the findings of a scan, the first fault first. */
export function codeFor(ruleset: Ruleset, x: number, o: number, findings: number): number {
  if (findings & BAD_BYTE) return BAD_CELL;
  if (findings & GAP_BELOW_MARK) return FLOATING_MARK;
  const movers = lastMovers(ruleset, x, o);
  if (movers === 0) return BAD_COUNTS;
  const owners = findings & (X_WINDOW | O_WINDOW);
  if (owners === 0) return x + o === ruleset.size ? DRAW : ONGOING;
  if (findings & SEVERAL_WINDOWS && isExact(ruleset)) return NEEDS_RUNS;
  if (owners === (X_WINDOW | O_WINDOW)) return BOTH_WON;
  if (!(owners & movers)) return MOVED_AFTER_WIN;
  if (findings & NO_COMMON_CELL) return NO_LAST_MOVE;
  return owners === X_WINDOW ? X_WON : O_WON;
}
