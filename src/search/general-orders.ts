// Move orders under any ruleset. Without short cuts this uses nothing but the referee.
import { EMPTY, X } from '../board/board.js';
import { NO_CELL } from '../kernel/codes.js';
import { KeySet } from '../key-set.js';
import { canTakeBack } from '../rules/referee.js';
import { Backtracking } from './backtracking.js';
import { type Freeing, type PlayerMarks, Retraction } from './retraction.js';
import { isAdded, type Orders, type Task } from './task.js';

/** Pruning and move ordering for the rulesets that have any. `cells` is a board with no line. None changes an answer. */
export interface ShortCuts {
  /** False proves that no game ends on this cell, or for NO_CELL with no line. */
  mayBeLast?(last: number): boolean;
  /** The marks whose order can matter, or undefined for all. */
  constrainedMarks?(cells: Uint8Array): ReadonlySet<number> | undefined;
  /** Whether Renju's fouls are all that constrains the marks. */
  knowsFouls?: boolean;
  freeing?: Freeing;
  /** Sorts one player's marks into the order in which to try them. */
  sorter?(cells: Uint8Array): (marks: number[]) => number[];
  /** Marks, sought around `suspects`, that can never all be taken back; none if that is not proved. */
  deadlockAmong?(cells: Uint8Array, suspects: readonly number[]): number[];
}

/** Pays for a mark's place in the lists. */
const STEPS_A_MARK = 1;

/** The puzzle that is left once `last` is taken back; undefined if that cannot have been the last mark. */
export function retractionAfter(task: Task, last: number, shortCuts: ShortCuts): Retraction | undefined {
  if (shortCuts.mayBeLast?.(last) === false) return undefined;
  const { ruleset, budget, plies } = task;
  budget.spend((ruleset.size >> 5) + plies * STEPS_A_MARK);
  const cells = task.cells.slice();
  if (last !== NO_CELL) {
    if (!canTakeBack(ruleset, cells, last, budget)) return undefined;
    cells[last] = EMPTY;
  }
  const constrained = shortCuts.constrainedMarks?.(cells);
  const players: [PlayerMarks, PlayerMarks] = [
    { constrained: [], free: [] },
    { constrained: [], free: [] },
  ];
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === EMPTY || !isAdded(task, index)) continue;
    const player = players[cells[index] === X ? 0 : 1];
    (constrained === undefined || constrained.has(index) ? player.constrained : player.free).push(index);
  }
  const sort = shortCuts.sorter?.(cells);
  if (sort) for (const player of players) player.constrained = sort(player.constrained);
  return new Retraction(task, cells, last === NO_CELL ? plies : plies - 1, players, shortCuts.freeing);
}

export class GeneralOrders implements Orders {
  constructor(
    readonly task: Task,
    readonly shortCuts: ShortCuts = {},
  ) {}

  /**
   * Backjumping. If a dead end is due to a deadlock among a few marks, every earlier state with the same deadlock is
   * left at once. Otherwise the search would try each order of the marks that have nothing to do with it.
   */
  private deadlockTestFor(retraction: Retraction): ((isAfterDeadEnd: boolean) => boolean) | undefined {
    const { deadlockAmong } = this.shortCuts;
    let suspects: number[] = [];
    // Each test that finds no deadlock makes the next one wait for one more dead end.
    let [pause, waited] = [0, 0];
    return (
      deadlockAmong &&
      ((isAfterDeadEnd) => {
        const isFirst = isAfterDeadEnd && waited++ >= pause;
        if (isFirst) suspects = retraction.remaining();
        if (suspects.length > 0) suspects = deadlockAmong(retraction.cells, suspects);
        if (isFirst) [pause, waited] = [suspects.length > 0 ? 0 : pause + 1, 0];
        return suspects.length > 0;
      })
    );
  }

  exists(last: number): boolean {
    return this.solve(last) !== undefined;
  }

  /** The puzzle, emptied, if it can be. */
  solve(last: number): Retraction | undefined {
    const retraction = retractionAfter(this.task, last, this.shortCuts);
    if (!retraction) return undefined;
    const search = new Backtracking(
      retraction,
      new KeySet(retraction.words),
      this.task.budget,
      this.deadlockTestFor(retraction),
    );
    return search.run() ? retraction : undefined;
  }
}
