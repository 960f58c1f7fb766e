// What the general search may assume under the variants that it knows.
import { EMPTY } from '../board/board.js';
import { Budget, unlessLimited } from '../budget.js';
import { cellsOfRun, endsOfRun, touchesRun } from '../geometry/runs.js';
import { has, hasOnly } from '../rules/ruleset.js';
import type { ShortCuts } from './lift-orders.js';
import { DOUBTFUL, EVERY_CELL, fateOf, MAY_BE_ILLEGAL } from './renju-doubts.js';
import { blurred, knottedMarks, stuckMarks } from './stuck.js';
import type { Task } from './task.js';

/** Past this, the marks of a Renju board are too entangled for any to be worth setting free. */
const STEPS_TO_FIND_TIES = 200_000;

/** Looking for freed marks along a longer run would cost more than it saves. */
const LONGEST_GROUP = 64;

/** Pays for its entries in the maps here and in the puzzle. */
const STEPS_A_BOUND_MARK = 24;

export function shortCutsFor(task: Task): ShortCuts {
  if (!hasOnly(task.ruleset, 'exact', 'caro', 'renju', 'wrap', 'misere')) return {};
  return has(task.ruleset, 'renju') ? forFouls(task) : forSparedRuns(task);
}

/** Any line of an earlier position is a part of a spared run, so only the marks of those, and their ends, matter. */
function forSparedRuns(task: Task): ShortCuts {
  const { ruleset, spared, budget } = task;
  const groupsByCell = new Map<number, number[][]>();
  for (const run of spared) {
    budget.spend(STEPS_A_BOUND_MARK * (run.length + 2));
    const group = cellsOfRun(ruleset, run).concat(endsOfRun(ruleset, run));
    for (const cell of group) groupsByCell.set(cell, [...(groupsByCell.get(cell) ?? []), group]);
  }
  const isFree = (cells: Uint8Array, cell: number): boolean => {
    budget.spend(1 + ((ruleset.directions.length * ruleset.k) >> 4));
    return cells[cell] !== EMPTY && !touchesRun(ruleset, cells, cell);
  };
  return {
    boundMarks: () => new Set(groupsByCell.keys()),
    doomedAmong: (cells, suspects) => doomedMarks(task, cells, suspects),
    freeing: (cells, lifted) =>
      (groupsByCell.get(lifted) ?? []).flatMap((group) =>
        group.length > LONGEST_GROUP ? [] : group.filter((cell) => isFree(cells, cell)),
      ),
  };
}

function forFouls(task: Task): ShortCuts {
  return {
    boundMarks: (cells, isCounting) =>
      isCounting ? unlessLimited(() => marksOfFouls(task, cells), undefined) : undefined,
    doomedAmong: (cells, suspects) =>
      doomedMarks(
        task,
        cells,
        suspects.filter((cell) => cells[cell] === task.ruleset.starter),
      ),
    sorter: (cells) => byCrowding(task, cells),
  };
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

function doomedMarks(task: Task, cells: Uint8Array, suspects: readonly number[]): number[] {
  const stuck = stuckMarks(task, cells, suspects);
  return stuck.length > 0 ? stuck : knottedMarks(task, cells, suspects);
}
