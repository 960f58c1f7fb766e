import type { Mark } from '../../board/board.js';

export interface SureWin {
  /** An upper bound against every defence, counted from the root. */
  plies: number;
  /** Cells' indexes, from the root to the end of the game. */
  variation: number[];
}

/** Asks, a slice at a time, whether a player wins by threats. It may miss a win, but never claims a false one. */
export interface ThreatProver {
  readonly isFinished: boolean;
  readonly win: SureWin | undefined;
  /** Starts a question about the position, after the mover's legal `firstMove` if given. The table is kept. */
  begin(attacker: Mark, firstMove?: number): void;
  /** Searches on for a few milliseconds' worth of steps, and returns how many it spent. */
  think(): number;
  /** Gives the memory back. */
  release(): void;
}
