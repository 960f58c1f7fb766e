// Move orders under gravity. A board that is hard to take apart is often easy to build, or the other way round, so a
// backward and a forward search run by turns, and the first to finish decides.
import { Budget } from '../budget.js';
import { cellInColumn, columnCount, heightOf } from '../geometry/columns.js';
import { NO_CELL } from '../kernel/codes.js';
import { KeySet } from '../key-set.js';
import { canTakeBack } from '../rules/referee.js';
import { hasOnly } from '../rules/ruleset.js';
import { Backtracking } from './backtracking.js';
import { hasFewStates, type Pile, Stacks } from './stacks.js';
import type { Orders, Task } from './task.js';

/** Pays for the memory of a pile, beside a step for each of its marks. */
const STEPS_A_PILE = 8;
/** On a smaller board that memory does not matter. */
const MOST_CELLS_FREE = 65536;

export class DropOrders implements Orders {
  static supports({ ruleset }: Task): boolean {
    return ruleset.gravity && hasOnly(ruleset, 'gravity', 'exact', 'caro', 'wrap', 'misere');
  }

  readonly piles: Pile[] = [];
  /** Those of the backward search carry over from one last mark to the next. */
  private deadEnds: KeySet | undefined;

  constructor(readonly task: Task) {
    const { ruleset, cells, from, budget } = task;
    for (let column = 0, count = columnCount(ruleset); column < count; column++) {
      const floor = from ? heightOf(ruleset, from, column) : 0;
      const height = heightOf(ruleset, cells, column) - floor;
      if (height === 0) continue;
      if (ruleset.size > MOST_CELLS_FREE) budget.spend(STEPS_A_PILE + height);
      this.piles.push({ lowest: cellInColumn(ruleset, column, floor), height });
    }
  }

  mayBeLast(last: number): boolean {
    if (last === NO_CELL) return true;
    const { ruleset, cells, deadRuns, budget } = this.task;
    budget.spend(ruleset.size >> 6);
    const isOnTop = this.piles.some(({ lowest, height }) => lowest - (height - 1) * ruleset.columns === last);
    return isOnTop && (deadRuns.length === 0 || canTakeBack(ruleset, cells.slice(), last, budget));
  }

  /** The puzzle that was emptied first, and the search that did it. */
  solve(last: number): [Stacks, Backtracking] | undefined {
    const { task, piles } = this;
    if (!this.mayBeLast(last)) return undefined;
    const backward = new Stacks(task, piles, last, false);
    this.deadEnds ??= new KeySet(backward.words);
    const ends: [Stacks, Backtracking][] = [
      [backward, new Backtracking(backward, this.deadEnds, task.budget)],
    ];
    const turns = 2 * task.plies + 64;
    for (let end = 0; ; end = 1 - end) {
      if (end === ends.length) {
        const forward = new Stacks(task, piles, last, true);
        // The default budget just covers a backward search of 6x7. The forward one does no more work, and is free there.
        const budget = hasFewStates(task, piles) ? new Budget(Infinity) : task.budget;
        ends.push([forward, new Backtracking(forward, new KeySet(forward.words), budget)]);
      }
      const isFound = ends[end][1].run(turns);
      if (isFound !== undefined) return isFound ? ends[end] : undefined;
    }
  }

  exists(last: number): boolean {
    return this.solve(last) !== undefined;
  }
}
