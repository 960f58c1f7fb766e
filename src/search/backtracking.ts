// Where the order of moves matters, marks are taken back, last first, as the referee allows. That is retrograde
// analysis: a depth-first search with a table of dead ends. This is its loop, whose stack is an array so that depth costs
// no call stack. retraction.ts is the puzzle that is right for every ruleset. stacks.ts for gravity and cluster.ts for
// overlines are puzzles with fewer states.
import type { Budget } from '../budget.js';
import type { KeySet } from '../key-set.js';

export const NO_MOVE = -1;

/** The marks of a board as a one-player puzzle: a move removes marks, and the goal is to remove them all. */
export interface Puzzle {
  isEmpty(): boolean;
  /** The legal move to try after `previous`, or first after NO_MOVE. It charges the budget for its work. */
  next(previous: number, budget: Budget): number;
  take(move: number): void;
  putBack(move: number): void;
  /** The state, exactly: a hash could collide and give a wrong answer. Good until the next call. */
  key(): Int32Array;
}

/** A search for a way to empty a puzzle, which it then leaves empty. It can be paused. */
export class Backtracking {
  /** The moves taken so far. */
  readonly moves: number[] = [];
  private previous = NO_MOVE;
  private isAfterDeadEnd = false;

  /**
   * @param deadEnds Holds for any later search of the same puzzle.
   * @param isDeadlocked Asked on backtracking. True proves that the state has no solution, so its other moves are skipped.
   */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly deadEnds: KeySet,
    private readonly budget: Budget,
    private readonly isDeadlocked?: (isAfterDeadEnd: boolean) => boolean,
  ) {}

  /** Whether there is a way, or undefined if that is still open after so many turns of the loop. */
  run(turns = Infinity): boolean | undefined {
    const { puzzle, deadEnds, budget, moves } = this;
    for (let left = turns; !puzzle.isEmpty(); left--) {
      if (left === 0) return undefined;
      const isFresh = this.previous === NO_MOVE;
      const isKnown = isFresh && deadEnds.size > 0 && deadEnds.find(puzzle.key()) >= 0;
      const isDeadEnd = isKnown || (!isFresh && this.isDeadlocked?.(this.isAfterDeadEnd) === true);
      const move = isDeadEnd ? NO_MOVE : puzzle.next(this.previous, budget);
      if (move !== NO_MOVE) {
        puzzle.take(move);
        moves.push(move);
        this.previous = NO_MOVE;
        continue;
      }
      if (moves.length === 0) return false;
      if (!isKnown) deadEnds.add(puzzle.key());
      this.isAfterDeadEnd = isFresh && !isKnown;
      this.previous = moves.pop() as number;
      puzzle.putBack(this.previous);
    }
    return true;
  }
}
