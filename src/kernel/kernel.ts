import type { Mark } from '../board/board.js';
import type { Ruleset } from '../rules/ruleset.js';

/**
 * One board, read and scanned. A kernel reuses this object and the memory of its cells, so a scan is good only until
 * the next one, and any call of a user's code may start one.
 */
export interface Scan {
  readonly ruleset: Ruleset;
  /** To be read only, as those of a large board may be the caller's own. */
  readonly cells: Uint8Array;
  /** The numbers of marks. */
  readonly x: number;
  readonly o: number;
  /** The bits of codes.ts. */
  readonly findings: number;
  /** The verdict code, if the counts and findings settle it; see screen.ts. */
  readonly code: number;
  /** A cell that is in every window, where the findings say that there is one. */
  commonCell(): number;
  /**
   * A short search for an order of moves that ends on `last`, on a board with no dead run. It gives ORDER_FOUND,
   * NO_ORDER or GAVE_UP. `started` is the ruleset with one starter.
   */
  findOrder(started: Ruleset, last: number): number;
  /** Under Renju, Black's fouls in order, as codes.ts packs them; undefined if this kernel cannot list them. */
  fouls?(black: Mark): number[] | undefined;
}

/** Counts marks and scans for windows. */
export interface Kernel {
  scan(ruleset: Ruleset, cells: Uint8Array): Scan;
  /**
   * Reads a board as its user holds it straight into the kernel's memory, and scans it. It declines, with undefined,
   * whatever the fast readers do not know or find fault with. A flat list fits only if `mayBeFlat`.
   */
  scanInput(ruleset: Ruleset, input: unknown, mayBeFlat: boolean): Scan | undefined;
}
