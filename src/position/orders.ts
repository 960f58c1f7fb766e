import { DropOrders } from './drop-orders.js';
import { FreeOrders } from './free-orders.js';
import { LongRuns, STEPS_A_LONG_RUN_CELL } from './long-runs.js';
import type { Ending, Position } from './position.js';

/** The orders of moves that build a position. */
export interface Orders {
  exists(ending: Ending): boolean;
  /** The cells of one order. */
  find(ending: Ending): number[] | null;
  count(endings: readonly Ending[]): bigint;
}

export function ordersOf(position: Position): Orders {
  const { ruleset, budget, longRuns, longRunCells } = position;
  budget.spend(longRunCells * STEPS_A_LONG_RUN_CELL);
  const runs = longRunCells > 0 ? new LongRuns(longRuns, longRunCells, ruleset.k, budget) : undefined;
  return ruleset.gravity ? new DropOrders(position, runs) : new FreeOrders(position, runs);
}
