// What the general search may assume under the variants that it knows.
import { EMPTY } from '../board/board.js';
import { cellsOfRun, endsOfRun, touchesRun } from '../geometry/runs.js';
import { has, hasOnly } from '../rules/ruleset.js';
import { deadlockedMarks, frozenMarks } from './deadlocks.js';
import type { ShortCuts } from './general-orders.js';
import type { Task } from './task.js';

/** Looking for freed marks along a longer run would cost more than it saves. */
const LONGEST_GROUP = 64;

/** Pays for its entries in the maps here and in the puzzle. */
const STEPS_A_CONSTRAINED_MARK = 24;

export function shortCutsFor(task: Task): ShortCuts {
  if (!hasOnly(task.ruleset, 'exact', 'caro', 'renju', 'wrap', 'misere')) return {};
  return has(task.ruleset, 'renju') ? forFouls(task) : forDeadRuns(task);
}

/** Any line of an earlier position is a part of a dead run, so only the marks of those, and their ends, matter. */
function forDeadRuns(task: Task): ShortCuts {
  const { ruleset, deadRuns, budget } = task;
  const groupsByCell = new Map<number, number[][]>();
  for (const run of deadRuns) {
    budget.spend(STEPS_A_CONSTRAINED_MARK * (run.length + 2));
    const group = cellsOfRun(ruleset, run).concat(endsOfRun(ruleset, run));
    for (const cell of group) groupsByCell.set(cell, [...(groupsByCell.get(cell) ?? []), group]);
  }
  const isFree = (cells: Uint8Array, cell: number): boolean => {
    budget.spend(1 + ((ruleset.directions.length * ruleset.k) >> 4));
    return cells[cell] !== EMPTY && !touchesRun(ruleset, cells, cell);
  };
  return {
    constrainedMarks: () => new Set(groupsByCell.keys()),
    deadlockAmong: (cells, suspects) => deadlockOf(task, cells, suspects),
    freeing: (cells, lifted) =>
      (groupsByCell.get(lifted) ?? []).flatMap((group) =>
        group.length > LONGEST_GROUP ? [] : group.filter((cell) => isFree(cells, cell)),
      ),
  };
}

function forFouls(task: Task): ShortCuts {
  return {
    knowsFouls: true,
    // The last of six Black marks in a row made an overline, which is legal only if it also made five and ended the game.
    mayBeLast: (last) =>
      task.deadRuns.every((run) => cellsOfRun(task.ruleset, run, run.length - 6, 6).includes(last)),
    deadlockAmong: (cells, suspects) =>
      deadlockOf(
        task,
        cells,
        suspects.filter((cell) => cells[cell] === task.ruleset.starter),
      ),
    sorter: (cells) => byCrowding(task, cells),
  };
}

/**
 * Move ordering. Black's most crowded marks go first: among many neighbours a mark makes a four and a three, where
 * among fewer it would make two threes. White's marks near Black's stay longest, since they block threes.
 */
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

function deadlockOf(task: Task, cells: Uint8Array, suspects: readonly number[]): number[] {
  const frozen = frozenMarks(task, cells, suspects);
  return frozen.length > 0 ? frozen : deadlockedMarks(task, cells, suspects);
}
