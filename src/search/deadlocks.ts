// Deadlock detection, as in Sokoban: proofs that a few marks can never all be taken back. Each solves a relaxed problem,
// in which turns are ignored and every other mark is optional, there or gone as suits the move. What fails even then
// fails in the real game.
import { EMPTY } from '../board/board.js';
import { Budget, unlessLimited } from '../budget.js';
import { cellBeyond } from '../geometry/grid.js';
import { markBeyond, type Run } from '../geometry/runs.js';
import { KeySet } from '../key-set.js';
import { hasLineBeside } from '../rules/referee.js';
import { has } from '../rules/ruleset.js';
import { Backtracking, NO_MOVE, type Puzzle } from './backtracking.js';
import { legalityOf, MAY_BE_LEGAL, OPTIONAL } from './renju-relaxation.js';
import { isAdded, type Task } from './task.js';

/** Its state is one word. */
const MOST_MARKS_IN_A_SUBPROBLEM = 31;
const STEPS_A_SUBPROBLEM = 300_000;

/** The board at some earlier time, when any of the marks to be ordered may be missing, except `certain`. */
export function relaxed(task: Task, cells: Uint8Array, certain: readonly number[] = []): Uint8Array {
  task.budget.spend(cells.length >> 4);
  const board = cells.map((value, index) =>
    value !== EMPTY && isAdded(task, index) ? value | OPTIONAL : value,
  );
  for (const index of certain) board[index] &= ~OPTIONAL;
  return board;
}

function mayTakeBack({ ruleset }: Task, board: Uint8Array, index: number, budget: Budget): boolean {
  const mark = board[index];
  if (mark === ruleset.starter && has(ruleset, 'renju'))
    return (legalityOf(ruleset, board, index, budget) & MAY_BE_LEGAL) !== 0;
  // A line that an optional mark would lengthen may be dead after all.
  const isCertain = (run: Run): boolean =>
    [-1, run.length].every(
      (place) => markBeyond(ruleset, board, run.start, run.direction, place) !== (run.mark | OPTIONAL),
    );
  budget.spend(1 + ((ruleset.directions.length * ruleset.k) >> 4));
  board[index] = EMPTY;
  const leavesLine = hasLineBeside(ruleset, board, index, isCertain);
  board[index] = mark;
  return !leavesLine;
}

/** The suspects of which none can go first. It drops each one that could, until it reaches a fixed point. */
export function frozenMarks(task: Task, cells: Uint8Array, suspects: readonly number[]): number[] {
  const board = relaxed(task, cells, suspects);
  let frozen = [...suspects];
  for (let before = -1; frozen.length !== before; ) {
    before = frozen.length;
    frozen = frozen.filter((index) => {
      if (mayTakeBack(task, board, index, task.budget)) board[index] |= OPTIONAL;
      return !(board[index] & OPTIONAL);
    });
  }
  return frozen;
}

/** The relaxed puzzle of a few marks. It finds those that can each go first, but never all go. A move is a place among them. */
class Subproblem implements Puzzle {
  private readonly present: Int32Array;
  private readonly board: Uint8Array;

  constructor(
    private readonly task: Task,
    private readonly cells: Uint8Array,
    private readonly marks: readonly number[],
  ) {
    this.present = Int32Array.of(2 ** marks.length - 1);
    this.board = relaxed(task, cells, marks);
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
}

/** The seeds and the same player's marks within two cells of them, if those cannot all be taken back in any order; else none. */
export function deadlockedMarks(task: Task, cells: Uint8Array, seeds: readonly number[]): number[] {
  const { ruleset } = task;
  if (seeds.length > MOST_MARKS_IN_A_SUBPROBLEM) return [];
  const near = [1, 2].flatMap((distance) =>
    seeds.flatMap((seed) =>
      ruleset.directions
        .flatMap((direction) =>
          [-distance, distance].map((steps) => cellBeyond(ruleset, seed, direction, steps)),
        )
        .filter((cell) => cells[cell] === cells[seed] && isAdded(task, cell)),
    ),
  );
  const marks = [...new Set(seeds.concat(near))].slice(0, MOST_MARKS_IN_A_SUBPROBLEM);
  const allowance = new Budget(STEPS_A_SUBPROBLEM);
  const isSolvable = unlessLimited(
    () => new Backtracking(new Subproblem(task, cells, marks), new KeySet(1), allowance).run(),
    true,
  );
  task.budget.spend(allowance.spent + seeds.length * ruleset.directions.length);
  return isSolvable ? [] : marks;
}
