// A greedy try at an order of moves where only dead runs constrain it. Each player breaks up their own dead runs as
// soon as it is their turn, and otherwise takes back a mark that is in no dead run and next to none.
import { EMPTY } from '../board/board.js';
import { OFF_BOARD } from '../geometry/grid.js';
import { cellsOfRun, type Run } from '../geometry/runs.js';
import { NO_CELL } from '../kernel/codes.js';
import { canTakeBack } from '../rules/referee.js';
import { marksOfX, moverAt } from '../rules/turns.js';
import type { Task } from './task.js';

/** Real games have a few short dead runs. The search takes the rest. */
const MOST_RUNS = 8;
const LONGEST_RUN = 32;

/** The cells of some runs that still lie among k marks in a row. */
function inWindows(cells: Uint8Array, runs: readonly number[][], k: number): number[] {
  const found: number[] = [];
  for (const run of runs) {
    for (let place = 0, start = 0; place <= run.length; place++) {
      if (place < run.length && cells[run[place]] !== EMPTY) continue;
      if (place - start >= k) while (start < place) found.push(run[start++]);
      start = place + 1;
    }
  }
  return found;
}

export function takesApartGreedily(task: Task, last: number): boolean {
  const { ruleset, deadRuns, budget } = task;
  // A closed ring has no ends for `inWindows` to start from.
  const isTooLong = ({ length, direction }: Run): boolean =>
    length > LONGEST_RUN || (direction.isRing && length === direction.longest);
  if (deadRuns.length > MOST_RUNS || deadRuns.some(isTooLong)) return false;
  budget.spend(ruleset.size >> 5);
  const cells = task.cells.slice();
  let { plies } = task;
  if (last !== NO_CELL) {
    if (!canTakeBack(ruleset, cells, last, budget)) return false;
    cells[last] = EMPTY;
    plies--;
  }
  const runs = deadRuns.map((run) => cellsOfRun(ruleset, run));
  // By cell value, how many marks are free.
  const free = [0, marksOfX(ruleset, plies), plies - marksOfX(ruleset, plies)];
  const tied: number[] = [];
  for (const run of deadRuns) {
    for (const cell of cellsOfRun(ruleset, run, -1, run.length + 1)) {
      if (cell === OFF_BOARD || tied.includes(cell)) continue;
      tied.push(cell);
      free[cells[cell]]--;
    }
  }
  for (; ; plies--) {
    const left = inWindows(cells, runs, ruleset.k);
    // With no k in a row, the rest can go in any order.
    if (left.length === 0) return true;
    const mover = moverAt(ruleset, plies);
    budget.spend(1 + ((left.length * ruleset.directions.length) >> 3));
    const cell = left.find((index) => cells[index] === mover && canTakeBack(ruleset, cells, index, budget));
    if (cell !== undefined) cells[cell] = EMPTY;
    else if (free[mover]-- <= 0) return false;
  }
}
