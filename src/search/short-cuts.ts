// What the general search may assume under the variants that it knows.
import { Budget, unlessLimited } from '../budget.js';
import { cellsOfRun, endsOfRun, markBeyond, type Run } from '../geometry/runs.js';
import { hasLineBeside } from '../rules/referee.js';
import { has, hasOnly } from '../rules/ruleset.js';
import type { ShortCuts } from './lift-orders.js';
import { DOUBTFUL, EVERY_CELL, fateOf, MAY_BE_ILLEGAL, MAY_BE_LEGAL } from './renju-doubts.js';
import { isAdded, type Task } from './task.js';

/** Past this, the marks of a Renju board are too entangled for any to be worth setting free. */
const STEPS_TO_FIND_TIES = 200_000;

export function shortCutsFor(task: Task): ShortCuts {
  if (!hasOnly(task.ruleset, 'exact', 'caro', 'renju', 'wrap', 'misere')) return {};
  const stuckAmong: ShortCuts['stuckAmong'] = (cells, suspects) => stuckMarks(task, cells, suspects);
  if (!has(task.ruleset, 'renju')) return { stuckAmong, boundMarks: () => marksOfSparedRuns(task) };
  return {
    stuckAmong,
    boundMarks: (cells, isCounting) =>
      isCounting ? unlessLimited(() => marksOfFouls(task, cells), undefined) : undefined,
    sorter: (cells) => byCrowding(task, cells),
  };
}

/** Any line of an earlier position is a part of one of these runs, so only their marks and their ends matter. */
function marksOfSparedRuns({ ruleset, spared }: Task): Set<number> {
  return new Set(spared.flatMap((run) => cellsOfRun(ruleset, run).concat(endsOfRun(ruleset, run))));
}

/** The board at some earlier time, when any of the marks to be ordered may be missing. */
function blurred(task: Task, cells: Uint8Array): Uint8Array {
  task.budget.spend(cells.length >> 4);
  return cells.map((value, index) => (value !== 0 && isAdded(task, index) ? value | DOUBTFUL : value));
}

/** Black's marks that can ever be a foul, and all that can decide whether they are. */
function marksOfFouls(task: Task, cells: Uint8Array): Set<number> | undefined {
  const board = blurred(task, cells);
  const budget = new Budget(STEPS_TO_FIND_TIES + 8 * task.plies);
  const bound = new Set<number>();
  for (let index = 0; index < board.length; index++) {
    if (board[index] !== (task.ruleset.starter | DOUBTFUL)) continue;
    const deciders = [index];
    if (fateOf(task.ruleset, board, index, budget, deciders) & MAY_BE_ILLEGAL)
      for (const cell of deciders) bound.add(cell);
  }
  return bound.has(EVERY_CELL) ? undefined : bound;
}

/** Black's most crowded marks go first, while their neighbours still make fours; White's blockers stay longest. */
function byCrowding({ ruleset }: Task, cells: Uint8Array): (marks: number[]) => number[] {
  const { size, directions, starter } = ruleset;
  const crowding = new Uint8Array(size);
  for (let index = 0; index < size; index++) {
    // Edges are ignored, as this only guides the search.
    for (let d = 0; cells[index] === starter && d < directions.length; d++) {
      const { stride } = directions[d];
      for (let at = index - 2 * stride; at <= index + 2 * stride; at += stride)
        if (at >= 0 && at < size) crowding[at]++;
    }
  }
  return (marks) => {
    const sign = cells[marks[0]] === starter ? -1 : 1;
    return marks.sort((a, b) => sign * (crowding[a] - crowding[b]));
  };
}

function mayTakeBack({ ruleset, budget }: Task, board: Uint8Array, index: number): boolean {
  const mark = board[index];
  if (mark === ruleset.starter && has(ruleset, 'renju'))
    return (fateOf(ruleset, board, index, budget) & MAY_BE_LEGAL) !== 0;
  // A line that a doubtful mark would lengthen may be spared after all.
  const isCertain = (run: Run): boolean =>
    [-1, run.length].every(
      (place) => markBeyond(ruleset, board, run.start, run.direction, place) !== (run.mark | DOUBTFUL),
    );
  budget.spend(1 + ((ruleset.directions.length * ruleset.k) >> 4));
  board[index] = 0;
  const isPinned = hasLineBeside(ruleset, board, index, isCertain);
  board[index] = mark;
  return !isPinned;
}

/** Drops each suspect that could go first if the other marks came and went as it needs. Those left never can. */
export function stuckMarks(task: Task, cells: Uint8Array, suspects: readonly number[]): number[] {
  const board = blurred(task, cells);
  for (const index of suspects) board[index] &= ~DOUBTFUL;
  let stuck = [...suspects];
  for (let before = -1; stuck.length !== before; ) {
    before = stuck.length;
    stuck = stuck.filter((index) => {
      if (mayTakeBack(task, board, index)) board[index] |= DOUBTFUL;
      return !(board[index] & DOUBTFUL);
    });
  }
  return stuck;
}
