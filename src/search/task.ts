import { EMPTY } from '../board/board.js';
import type { Budget } from '../budget.js';
import type { Run } from '../geometry/runs.js';
import type { Ruleset } from '../rules/ruleset.js';

/** A board to build. Its counts fit the turns, and any lines on it are the last mover's. */
export interface Task {
  /** With one starter. */
  readonly ruleset: Ruleset;
  readonly cells: Uint8Array;
  readonly plies: number;
  /** An earlier position of the same game, to build on in place of the empty board, and its number of marks. */
  readonly from: Uint8Array | undefined;
  readonly fromPlies: number;
  /** The runs of k or more that do not end the game, such as overlines under exact k. */
  readonly deadRuns: readonly Run[];
  readonly budget: Budget;
}

/** The orders of moves that build a task's board. `last` is a cell on every line, or NO_CELL if there is no line. */
export interface Orders {
  exists(last: number): boolean;
}

/** Whether a cell's mark is one of those to put in order. */
export function isAdded({ cells, from }: Task, index: number): boolean {
  return cells[index] !== EMPTY && (from === undefined || from[index] === EMPTY);
}
