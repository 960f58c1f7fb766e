// Move orders under any ruleset. Without short cuts this uses nothing but the referee.
import { EMPTY, X } from '../board/board.js';
import { KeySet } from '../key-set.js';
import { canTakeBack } from '../rules/referee.js';
import { type Freeing, type Hand, Lifts } from './lifts.js';
import { countSolutions, Search } from './search.js';
import { isAdded, NO_CELL, type Orders, type Task } from './task.js';

/** What is known of some rulesets. Each takes a board with no line, and none changes an answer. */
export interface ShortCuts {
  /** The marks that may hinder or help another, or undefined for all. A count repays more effort than a search. */
  boundMarks?(cells: Uint8Array, isCounting: boolean): ReadonlySet<number> | undefined;
  freeing?: Freeing;
  /** Sorts one player's marks into the order in which to try them. */
  sorter?(cells: Uint8Array): (marks: number[]) => number[];
  /** Marks, sought around `suspects`, that can never all be taken back; none if that is not proved. */
  doomedAmong?(cells: Uint8Array, suspects: readonly number[]): number[];
}

/** Pays for a mark's place in the lists. */
const STEPS_A_MARK = 1;

export class LiftOrders implements Orders {
  constructor(
    private readonly task: Task,
    private readonly shortCuts: ShortCuts = {},
  ) {}

  /** Undefined if `last` cannot have been the last mark. */
  private begin(last: number, isCounting: boolean): Lifts | undefined {
    const { task, shortCuts } = this;
    const { ruleset, budget, plies } = task;
    budget.spend((ruleset.size >> 5) + plies * STEPS_A_MARK);
    const cells = task.cells.slice();
    if (last !== NO_CELL) {
      if (!canTakeBack(ruleset, cells, last, budget)) return undefined;
      cells[last] = EMPTY;
    }
    const bound = shortCuts.boundMarks?.(cells, isCounting);
    const hands: [Hand, Hand] = [
      { bound: [], free: [] },
      { bound: [], free: [] },
    ];
    for (let index = 0; index < cells.length; index++) {
      if (cells[index] === EMPTY || !isAdded(task, index)) continue;
      const hand = hands[cells[index] === X ? 0 : 1];
      (bound === undefined || bound.has(index) ? hand.bound : hand.free).push(index);
    }
    const sort = isCounting ? undefined : shortCuts.sorter?.(cells);
    if (sort) for (const hand of hands) hand.bound = sort(hand.bound);
    return new Lifts(task, cells, last === NO_CELL ? plies : plies - 1, hands, shortCuts.freeing);
  }

  /**
   * After a dead end, backs out of every state in which some of its marks are already stuck. Otherwise the search
   * would try each way to lift the marks that have nothing to do with them.
   */
  private doomOf(lifts: Lifts): ((isAfterDeadEnd: boolean) => boolean) | undefined {
    const { doomedAmong } = this.shortCuts;
    let suspects: number[] = [];
    // Where the test keeps proving nothing, it is tried ever more seldom.
    let [pause, waited] = [0, 0];
    return (
      doomedAmong &&
      ((isAfterDeadEnd) => {
        const isFirst = isAfterDeadEnd && waited++ >= pause;
        if (isFirst) suspects = lifts.remaining();
        if (suspects.length > 0) suspects = doomedAmong(lifts.cells, suspects);
        if (isFirst) [pause, waited] = [suspects.length > 0 ? 0 : pause + 1, 0];
        return suspects.length > 0;
      })
    );
  }

  exists(last: number): boolean {
    return this.find(last) !== null;
  }

  find(last: number): number[] | null {
    const lifts = this.begin(last, false);
    if (!lifts || !new Search(lifts, new KeySet(lifts.words), this.task.budget, this.doomOf(lifts)).run())
      return null;
    return lifts.trail.reverse().concat(last === NO_CELL ? [] : last);
  }

  count(lasts: readonly number[]): bigint {
    const { plies, budget } = this.task;
    let total = 0n;
    for (const last of lasts) {
      // A search can prove that there is none far sooner than a count can.
      const lifts = this.exists(last) && this.begin(last, true);
      if (lifts)
        total += countSolutions(
          lifts,
          { states: new KeySet(lifts.words), counts: [] },
          budget,
          plies * Math.log2(plies + 1),
        );
    }
    return total;
  }
}
