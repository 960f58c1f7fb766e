// Proofs that a few marks can never all be taken back, whatever happens to the others. Those others are doubtful:
// each lift may have them there or gone, as suits it. Turns are ignored too, so a failure here is a failure for good.
import { EMPTY } from '../board/board.js';
import { Budget, unlessLimited } from '../budget.js';
import { cellBeyond } from '../geometry/grid.js';
import { markBeyond, type Run } from '../geometry/runs.js';
import { KeySet } from '../key-set.js';
import { hasLineBeside } from '../rules/referee.js';
import { has } from '../rules/ruleset.js';
import { DOUBTFUL, fateOf, MAY_BE_LEGAL } from './renju-doubts.js';
import { NO_MOVE, type Puzzle, Search } from './search.js';
import { isAdded, type Task } from './task.js';

/** A knot's state is one word. */
const MOST_MARKS_IN_A_KNOT = 31;
const STEPS_A_KNOT = 300_000;

/** The board at some earlier time, when any of the marks to be ordered may be missing, except `certain`. */
export function blurred(task: Task, cells: Uint8Array, certain: readonly number[] = []): Uint8Array {
  task.budget.spend(cells.length >> 4);
  const board = cells.map((value, index) =>
    value !== EMPTY && isAdded(task, index) ? value | DOUBTFUL : value,
  );
  for (const index of certain) board[index] &= ~DOUBTFUL;
  return board;
}

function mayTakeBack({ ruleset }: Task, board: Uint8Array, index: number, budget: Budget): boolean {
  const mark = board[index];
  if (mark === ruleset.starter && has(ruleset, 'renju'))
    return (fateOf(ruleset, board, index, budget) & MAY_BE_LEGAL) !== 0;
  // A line that a doubtful mark would lengthen may be spared after all.
  const isCertain = (run: Run): boolean =>
    [-1, run.length].every(
      (place) => markBeyond(ruleset, board, run.start, run.direction, place) !== (run.mark | DOUBTFUL),
    );
  budget.spend(1 + ((ruleset.directions.length * ruleset.k) >> 4));
  board[index] = EMPTY;
  const isPinned = hasLineBeside(ruleset, board, index, isCertain);
  board[index] = mark;
  return !isPinned;
}

/** Drops each suspect that could go first, until none of those left can. */
export function stuckMarks(task: Task, cells: Uint8Array, suspects: readonly number[]): number[] {
  const board = blurred(task, cells, suspects);
  let stuck = [...suspects];
  for (let before = -1; stuck.length !== before; ) {
    before = stuck.length;
    stuck = stuck.filter((index) => {
      if (mayTakeBack(task, board, index, task.budget)) board[index] |= DOUBTFUL;
      return !(board[index] & DOUBTFUL);
    });
  }
  return stuck;
}

/** Marks that can each go only while another is still there. A move is a place among them. */
class Knot implements Puzzle {
  private readonly present: Int32Array;
  private readonly board: Uint8Array;

  constructor(
    private readonly task: Task,
    private readonly cells: Uint8Array,
    private readonly marks: readonly number[],
  ) {
    this.present = Int32Array.of(2 ** marks.length - 1);
    this.board = blurred(task, cells, marks);
  }

  isEmpty(): boolean {
    return this.present[0] === 0;
  }

  next(previous: number, budget: Budget): number {
    const { task, board, marks } = this;
    const place = marks.findIndex(
      (cell, at) => at > previous && board[cell] !== EMPTY && mayTakeBack(task, board, cell, budget),
    );
    return place < 0 ? NO_MOVE : place;
  }

  take(place: number): void {
    this.board[this.marks[place]] ^= this.cells[this.marks[place]];
    this.present[0] ^= 1 << place;
  }

  putBack(place: number): void {
    this.take(place);
  }

  key(): Int32Array {
    return this.present;
  }

  weight(): bigint {
    return 1n;
  }
}

/** Some seeds and their like within two cells, if those cannot all be taken back in any order; else none. */
export function knottedMarks(task: Task, cells: Uint8Array, seeds: readonly number[]): number[] {
  const { ruleset } = task;
  if (seeds.length > MOST_MARKS_IN_A_KNOT) return [];
  const near = [1, 2].flatMap((distance) =>
    seeds.flatMap((seed) =>
      ruleset.directions
        .flatMap((direction) =>
          [-distance, distance].map((steps) => cellBeyond(ruleset, seed, direction, steps)),
        )
        .filter((cell) => cells[cell] === cells[seed] && isAdded(task, cell)),
    ),
  );
  const marks = [...new Set(seeds.concat(near))].slice(0, MOST_MARKS_IN_A_KNOT);
  const allowance = new Budget(STEPS_A_KNOT);
  const isLoose = unlessLimited(
    () => new Search(new Knot(task, cells, marks), new KeySet(1), allowance).run(),
    true,
  );
  task.budget.spend(allowance.spent + seeds.length * ruleset.directions.length);
  return isLoose ? [] : marks;
}
