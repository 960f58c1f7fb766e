// Move orders under any ruleset. Without short cuts this uses nothing but the referee.
import { EMPTY, X } from '../board/board.js';
import { NO_CELL } from '../kernel/codes.js';
import { KeySet } from '../key-set.js';
import { canTakeBack } from '../rules/referee.js';
import { type Freeing, type PlayerMarks, Retraction } from './retraction.js';
import { countSolutions, Search } from './search.js';
import { isAdded, type Orders, type Task } from './task.js';

/** Pruning and move ordering for the rulesets that have any. Each takes a board with no line, and none changes an answer. */
export interface ShortCuts {
  /** The marks whose order can matter, or undefined for all. They are worth more effort to find for a count. */
  constrainedMarks?(cells: Uint8Array, isCounting: boolean): ReadonlySet<number> | undefined;
  freeing?: Freeing;
  /** Sorts one player's marks into the order in which to try them. */
  sorter?(cells: Uint8Array): (marks: number[]) => number[];
  /** Marks, sought around `suspects`, that can never all be taken back; none if that is not proved. */
  deadlockAmong?(cells: Uint8Array, suspects: readonly number[]): number[];
}

/** Pays for a mark's place in the lists. */
const STEPS_A_MARK = 1;

export class GeneralOrders implements Orders {
  constructor(
    private readonly task: Task,
    private readonly shortCuts: ShortCuts = {},
  ) {}

  /** Undefined if `last` cannot have been the last mark. */
  private begin(last: number, isCounting: boolean): Retraction | undefined {
    const { task, shortCuts } = this;
    const { ruleset, budget, plies } = task;
    budget.spend((ruleset.size >> 5) + plies * STEPS_A_MARK);
    const cells = task.cells.slice();
    if (last !== NO_CELL) {
      if (!canTakeBack(ruleset, cells, last, budget)) return undefined;
      cells[last] = EMPTY;
    }
    const constrained = shortCuts.constrainedMarks?.(cells, isCounting);
    const players: [PlayerMarks, PlayerMarks] = [
      { constrained: [], free: [] },
      { constrained: [], free: [] },
    ];
    for (let index = 0; index < cells.length; index++) {
      if (cells[index] === EMPTY || !isAdded(task, index)) continue;
      const player = players[cells[index] === X ? 0 : 1];
      (constrained === undefined || constrained.has(index) ? player.constrained : player.free).push(index);
    }
    const sort = isCounting ? undefined : shortCuts.sorter?.(cells);
    if (sort) for (const player of players) player.constrained = sort(player.constrained);
    return new Retraction(task, cells, last === NO_CELL ? plies : plies - 1, players, shortCuts.freeing);
  }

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
    return this.find(last) !== null;
  }

  find(last: number): number[] | null {
    const retraction = this.begin(last, false);
    if (
      !retraction ||
      !new Search(
        retraction,
        new KeySet(retraction.words),
        this.task.budget,
        this.deadlockTestFor(retraction),
      ).run()
    )
      return null;
    return retraction.trail.reverse().concat(last === NO_CELL ? [] : last);
  }

  count(lasts: readonly number[]): bigint {
    const { plies, budget } = this.task;
    let total = 0n;
    for (const last of lasts) {
      // A search can prove that there is none far sooner than a count can.
      const retraction = this.exists(last) && this.begin(last, true);
      if (retraction)
        total += countSolutions(
          retraction,
          { states: new KeySet(retraction.words), counts: [] },
          budget,
          plies * Math.log2(plies + 1),
        );
    }
    return total;
  }
}
