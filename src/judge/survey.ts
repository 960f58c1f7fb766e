// The plain statement of every verdict but the last: what a board's cells, counts and lines say about it.
import { countMarks, EMPTY, type Mark } from '../board/board.js';
import { type Budget, STEPS_A_LISTED_CELL } from '../budget.js';
import { coreOfRun, forEachRun, type Run } from '../geometry/runs.js';
import { BAD_COUNTS, BOTH_WON, FLOATING_MARK, MOVED_AFTER_WIN, NO_LAST_MOVE } from '../rules/codes.js';
import { codeOfLine, codeWithoutLine, isLine } from '../rules/referee.js';
import type { Ruleset } from '../rules/ruleset.js';
import { countsFit, moverAt } from '../rules/turns.js';
import { isSupported } from '../rules/variants/gravity.js';
import { NO_CELL, type Task } from '../search/task.js';

/** Pays for what the searches build on a spared run. */
const STEPS_A_SPARED_CELL = 4;

/** A board as it looks if one given player started. */
export interface Survey extends Task {
  /** The verdict code, if some order of moves builds the board. */
  readonly code: number;
  /** The cells on every line, or only NO_CELL if there is no line. */
  readonly lasts: readonly number[];
}

export function isFloating(ruleset: Ruleset, cells: Uint8Array, index: number): boolean {
  return ruleset.gravity && cells[index] !== EMPTY && !isSupported(ruleset, cells, index);
}

/** Narrows `common`, which starts undefined, to the cells without which a line would not be one. */
export function narrowed(ruleset: Ruleset, common: number[] | undefined, line: Run): number[] {
  if (common?.length === 0) return common;
  const core = coreOfRun(ruleset, line);
  const inCore = new Set(core);
  return common ? common.filter((cell) => inCore.has(cell)) : core;
}

interface Runs {
  owners: Set<Mark>;
  common: number[] | undefined;
  spared: Run[];
  sparedCells: number;
}

function readRuns(ruleset: Ruleset, cells: Uint8Array, budget: Budget): Runs {
  const runs: Runs = { owners: new Set(), common: undefined, spared: [], sparedCells: 0 };
  forEachRun(ruleset, cells, budget, (run) => {
    if (isLine(ruleset, cells, run)) {
      runs.owners.add(run.mark);
      if (runs.common?.length !== 0) budget.spend(ruleset.k >> 3);
      runs.common = narrowed(ruleset, runs.common, run);
    } else {
      runs.sparedCells += run.length;
      // Past this no search could afford them, but the lines may yet settle the verdict.
      if (runs.sparedCells * STEPS_A_SPARED_CELL <= ruleset.budget) runs.spared.push(run);
    }
  });
  return runs;
}

/** `ruleset` has one starter. With `isQuiet`, a kernel has found no floating mark and no run of k. */
export function survey(ruleset: Ruleset, cells: Uint8Array, budget: Budget, isQuiet = false): Survey {
  const counts = countMarks(cells);
  const plies = counts.X + counts.O;
  const result = (code: number, lasts: number[] = [], spared: Run[] = []): Survey => ({
    ruleset,
    cells,
    plies,
    from: undefined,
    fromPlies: 0,
    spared,
    budget,
    code,
    lasts,
  });

  if (!isQuiet && ruleset.gravity && cells.some((_, index) => isFloating(ruleset, cells, index)))
    return result(FLOATING_MARK);
  if (!countsFit(ruleset, counts.X, counts.O)) return result(BAD_COUNTS);
  if (isQuiet) return result(codeWithoutLine(ruleset, plies), [NO_CELL]);
  const { owners, common, spared, sparedCells } = readRuns(ruleset, cells, budget);
  const lastMover = moverAt(ruleset, plies);
  if (owners.size > 1) return result(BOTH_WON);
  if (owners.size > 0 && !owners.has(lastMover)) return result(MOVED_AFTER_WIN);
  if (common?.length === 0) return result(NO_LAST_MOVE);
  budget.spend(sparedCells * STEPS_A_SPARED_CELL);
  return result(
    common ? codeOfLine(ruleset, lastMover) : codeWithoutLine(ruleset, plies),
    common ?? [NO_CELL],
    spared,
  );
}

/** The lines on a board, for people to see. */
export function linesOf(ruleset: Ruleset, cells: Uint8Array, budget: Budget): Run[] {
  const lines: Run[] = [];
  forEachRun(ruleset, cells, budget, (run) => {
    if (!isLine(ruleset, cells, run)) return;
    budget.spend(run.length * STEPS_A_LISTED_CELL);
    lines.push(run);
  });
  return lines;
}
